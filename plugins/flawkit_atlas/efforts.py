"""What each effort spends its time on."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Effort:
    """`pixels` is the input's budget, `blocks` those of DINOv2 whose features count, and `tokens` how many it sees."""

    pixels: int
    blocks: tuple[int, ...]
    tokens: int
    with_resnet: bool = True


EFFORTS = {
    "fast": Effort(256**2, (4, 7), 80, with_resnet=False),
    "default": Effort(256**2, (6, 10), 128),
    "thorough": Effort(384**2, (6, 10), 320),
}
