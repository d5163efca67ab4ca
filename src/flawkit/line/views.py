"""One verdict for a part that several cameras see."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from flawkit.bundle.graph import CPU
from flawkit.errors import FlawkitError
from flawkit.imaging.images import Channels, Source
from flawkit.runtime.inspector import Inspector
from flawkit.runtime.overlay import with_overlay
from flawkit.runtime.result import EXIT_STATUS, Result, Verdict


@dataclass
class PartResult:
    part: str | None
    views: dict[str, Result]

    @property
    def verdict(self) -> Verdict:
        return max((result.verdict for result in self.views.values()), key=EXIT_STATUS.__getitem__)

    @property
    def reasons(self) -> list[str]:
        return sorted({reason for result in self.views.values() for reason in result.reasons})

    def to_dict(self) -> dict[str, Any]:
        views = {name: result.to_dict() for name, result in self.views.items()}
        return {"part": self.part, "verdict": self.verdict, "reasons": self.reasons, "views": views}


class Station:
    """Takes the bundle of each view, by the view's name. Views may share a bundle."""

    def __init__(self, bundles: Mapping[str, str | Path], overlays: Path | None = None, device: str = CPU) -> None:
        if not bundles:
            raise FlawkitError("A station needs at least one view.")
        self.overlays = overlays
        loaded = {folder: Inspector(folder, device=device) for folder in set(bundles.values())}
        self.inspectors = {view: loaded[folder] for view, folder in bundles.items()}

    def inspect(self, images: Mapping[str, Source], part: str | None = None, channels: Channels = "rgb") -> PartResult:
        if unknown := images.keys() - self.inspectors.keys():
            raise FlawkitError(f"Unknown view '{min(unknown)}'. This station has: {', '.join(self.inspectors)}.")
        results = {}
        for view, inspector in self.inspectors.items():
            evidence = (
                inspector.examine(images[view], channels) if view in images else inspector.unjudged(missing(view))
            )
            results[view] = with_overlay(inspector, evidence, self.overlays)
        return PartResult(part, results)

    def group(self, paths: Iterable[Path]) -> dict[str, dict[str, Path]]:
        """Sort files into parts. They are named PART_VIEW.png, VIEW/PART.png or PART/VIEW.png."""
        parts: dict[str, dict[str, Path]] = {}
        for path in paths:
            part, view = part_and_view(path, self.inspectors)
            if (other := parts.setdefault(str(part), {}).setdefault(view, path)) != path:
                raise FlawkitError(f"{other} and {path} are both the view '{view}' of {part}.")
        return parts


def missing(view: str) -> str:
    return f"the view '{view}' is missing"


def part_and_view(path: Path, views: Collection[str]) -> tuple[Path, str]:
    for view in sorted(views, key=len, reverse=True):
        if path.stem.lower().endswith((f"_{view.lower()}", f"-{view.lower()}")):
            return path.parent / path.stem[: -len(view) - 1], view
        if path.parent.name.lower() == view.lower():
            return path.parent.parent / path.stem, view
        if path.stem.lower() == view.lower():
            return path.parent, view
    raise FlawkitError(f"{path} names none of the views {', '.join(views)}. Name it PART_VIEW{path.suffix}.")
