"""What an inspection returns."""

from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any, Literal

NORMAL_SHAPE = "normal"
Verdict = Literal["pass", "fail", "error"]
EXIT_STATUS: dict[Verdict, int] = {"pass": 0, "fail": 1, "error": 2}


@dataclass
class Region:
    """`box` is x0, y0, x1, y1 and `area` a count, both in the original image's pixels."""

    box: tuple[int, int, int, int]
    area: int
    score: float
    type: str | None = None


@dataclass
class Size:
    length: float
    width: float
    unit: Literal["mm", "px"]


def _now() -> str:
    return datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


@dataclass
class Result:
    image: str | None
    verdict: Verdict
    score: float | None
    threshold: float
    reasons: list[str] = field(default_factory=list)
    regions: list[Region] = field(default_factory=list)
    shape: str | None = None
    size: Size | None = None
    message: str | None = None
    ms: float = 0.0
    bundle: str = ""
    time: str = field(default_factory=_now)

    def to_dict(self) -> dict[str, Any]:
        values = vars(self) | {
            "regions": [vars(region) | {"box": list(region.box)} for region in self.regions],
            "size": self.size and vars(self.size),
        }
        return {key: value for key, value in values.items() if value or key not in ("shape", "size", "message")}
