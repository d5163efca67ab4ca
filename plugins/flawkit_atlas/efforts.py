"""What each effort spends its time on."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Effort:
    """`pixels` is the input's budget. DINOv2 runs once for each number of `tokens`; the features of `blocks` count."""

    pixels: int
    blocks: tuple[int, ...]
    tokens: tuple[int, ...]
    with_resnet: bool = True


EFFORTS = {
    "fast": Effort(256**2, (4, 7), (80,), with_resnet=False),
    "default": Effort(256**2, (6, 10), (128,)),
    "thorough": Effort(384**2, (6, 10), (128, 320)),
}
