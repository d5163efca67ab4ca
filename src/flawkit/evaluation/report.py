"""One HTML file with the evidence. It opens offline."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader

from flawkit.evaluation.judged import Evaluation, Judged
from flawkit.evaluation.wording import figure_rows, seen_warning
from flawkit.files import SIGNATURE, write_signed
from flawkit.imaging.images import base64_jpeg
from flawkit.runtime.inspector import Inspector
from flawkit.runtime.overlay import draw_overlay
from flawkit.text import shell_word

GALLERY_IMAGES = 12
ENOUGH_FAULTY_PARTS = 30
ENOUGH_GOOD_PARTS = 100


def write_report(path: Path, inspector: Inspector, evaluation: Evaluation) -> None:
    figures, judged, manifest = evaluation.figures, evaluation.judged, inspector.manifest
    template = Environment(loader=PackageLoader("flawkit.evaluation", "."), autoescape=True).get_template("report.html")
    size = next((item.result.size for item in judged if item.result.size), None)
    data = {
        "threshold": manifest.threshold,
        "command": f"flawkit calibrate {shell_word(inspector.bundle.folder)} --threshold=",
        # score, faulty, rejected whatever the threshold, surface defect
        "parts": [
            [
                i.result.score,
                int(i.faulty),
                int(i.rejected and i.result.reasons != ["surface"]),
                int(i.sample.defective),
            ]
            for i in judged
        ],
        "sizes": [
            {
                "name": f"{name} ({size.unit})",
                "limits": getattr(manifest.size, name) or [],
                "values": [
                    [getattr(i.result.size, name), int(not i.sample.size_ok)]
                    for i in judged
                    if i.result.size and "shape" not in i.result.reasons
                ],
            }
            for name in ("length", "width")
            if size
        ],
    }
    page = template.render(
        signature=SIGNATURE,
        name=inspector.bundle.folder.resolve().name,
        bundle=inspector.bundle.id,
        manifest=manifest,
        figures=figures,
        rows=figure_rows(figures),
        cautions=[*_cautions(figures), *figures.get("notes", []), *manifest.calibration.notes],
        galleries=_galleries(inspector, judged),
        data=data,
    )
    write_signed(path, page)


def _cautions(figures: dict[str, Any]) -> list[str]:
    cautions = [warning] if (warning := seen_warning(figures)) else []
    for key, kind, enough in (("escapes", "faulty", ENOUGH_FAULTY_PARTS), ("false_rejects", "good", ENOUGH_GOOD_PARTS)):
        rate, name = figures[key], key.replace("_", " ")
        if not rate:
            cautions.append(f"There are no {kind} parts here, so nothing is known about {name}.")
        elif rate["parts"] < enough:
            cautions.append(
                f"{rate['parts']} {kind} parts are too few to trust the figure for {name}: it may be as "
                f"high as {rate['high']:.0%}."
            )
    return cautions


def _galleries(inspector: Inspector, judged: Sequence[Judged]) -> list[dict[str, Any]]:
    def distance(item: Judged) -> float:
        return float("inf") if item.result.score is None else abs(item.result.score - item.result.threshold)

    ordered = sorted(judged, key=distance)
    groups = {
        "Escapes": [item for item in reversed(ordered) if item.faulty and not item.rejected],
        "False rejects": [item for item in reversed(ordered) if item.rejected and not item.faulty],
        "Closest calls": [item for item in ordered if item.faulty == item.rejected][:GALLERY_IMAGES],
    }
    return [
        {
            "title": title,
            "count": len(items),
            "pictures": [_picture(inspector, item) for item in items[:GALLERY_IMAGES]],
        }
        for title, items in groups.items()
    ]


def _picture(inspector: Inspector, item: Judged) -> dict[str, Any]:
    evidence = inspector.examine(item.sample.image)
    # An image that was scored as if unseen scores lower now that the bundle knows it.
    evidence.result = replace(item.result, regions=evidence.result.regions)
    picture = draw_overlay(evidence, longest=400)
    jpeg = None if picture is None else base64_jpeg(picture)
    label = item.sample.label if item.sample.defective or not item.faulty else " and ".join(item.sample.reasons)
    return {
        "jpeg": jpeg,
        "name": "/".join(item.sample.image.parts[-2:]),
        "label": label,
        "message": item.result.message,
    }
