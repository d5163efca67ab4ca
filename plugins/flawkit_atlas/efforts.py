"""What each effort spends its time on."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Effort:
    """`pixels` is the input's budget, and `cells` that of ResNet's grid. Each head keeps a `bank` of good cells.

    DINOv2 runs once for each number of `tokens`, and the features of `blocks` count. With `neurons`, each block keeps
    only so many, which costs a little on faint defects.
    """

    pixels: int
    cells: int
    blocks: tuple[int, ...]
    tokens: tuple[int, ...]
    neurons: int | None = None
    bank: int = 1024


EFFORTS = {
    "fast": Effort(144**2, 81, (5, 7), (56,), neurons=512, bank=512),
    "default": Effort(256**2, 256, (6, 10), (128,)),
    "thorough": Effort(384**2, 576, (6, 10), (128, 320)),
}
