"""One HTML file with the evidence. It opens offline, and all of it follows the threshold that is tried."""

import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from jinja2 import Environment, PackageLoader

from flawkit.data.masks import read_mask
from flawkit.errors import ImageError
from flawkit.evaluation.judged import Evaluation, Judged
from flawkit.evaluation.wording import figure_rows, seen_warning, unjudged_warning
from flawkit.files import SIGNATURE, write_signed
from flawkit.imaging.images import base64_jpeg, read_image, to_8bit
from flawkit.runtime.inspector import Evidence, Inspector
from flawkit.runtime.overlay import OUTLINE, draw_overlay
from flawkit.text import shell_word

CLOSE_CALLS = 16
MOST_PICTURES = 200
PICTURE_SIDE = 900
PICTURE_BYTES = 6_000_000  # in all; the mistakes beyond that are listed without one
ENOUGH_FAULTY_PARTS = 30
ENOUGH_GOOD_PARTS = 100


def write_report(path: Path, inspector: Inspector, evaluation: Evaluation) -> None:
    figures, judged, manifest = evaluation.figures, evaluation.judged, inspector.manifest
    template = Environment(loader=PackageLoader("flawkit.evaluation", "."), autoescape=True).get_template("report.html")
    data = {
        "threshold": manifest.threshold,
        "command": f"flawkit calibrate {shell_word(inspector.bundle.folder)} --threshold=",
        "parts": [_part(item) for item in judged],
        "pictures": _pictures(inspector, judged),
        "sizes": _sizes(inspector, judged),
    }
    page = template.render(
        signature=SIGNATURE,
        name=inspector.bundle.folder.resolve().name,
        bundle=inspector.bundle.id,
        source=evaluation.source,
        date=f"{datetime.now(UTC):%Y-%m-%d %H:%M} UTC",
        manifest=manifest,
        figures=figures,
        rows=figure_rows(figures),
        unjudged=unjudged_warning(figures),
        cautions=[*_cautions(figures), *figures.get("notes", []), *manifest.calibration.notes],
        data=data,
    )
    write_signed(path, page)


def _part(item: Judged) -> list[Any]:
    """In the order of `FIELDS` in report.js."""
    sample, result = item.sample, item.result
    label = sample.label if sample.defective or not item.faulty else " and ".join(sample.reasons)
    failed_anyway = bool(set(result.reasons) - {"surface"})
    flags = map(int, (item.faulty, sample.defective, failed_anyway))
    return [os.path.abspath(sample.image), label, result.score, result.verdict, result.message, *flags]  # noqa: PTH100


def _sizes(inspector: Inspector, judged: Sequence[Judged]) -> list[dict[str, Any]]:
    measured = [(item.result.size, item) for item in judged if item.result.size and "shape" not in item.result.reasons]
    limits = inspector.manifest.size.model_dump()
    return [
        {
            "name": f"{name} ({measured[0][0].unit})",
            "limits": limits[name] or [],
            "values": [[vars(size)[name], int(not item.sample.size_ok)] for size, item in measured],
        }
        for name in ("length", "width")
        if measured
    ]


def _cautions(figures: dict[str, Any]) -> list[str]:
    cautions = [warning] if (warning := seen_warning(figures)) else []
    for key, kind, enough in (("escapes", "faulty", ENOUGH_FAULTY_PARTS), ("false_rejects", "good", ENOUGH_GOOD_PARTS)):
        rate, name = figures[key], key.replace("_", " ")
        if not rate:
            cautions.append(f"No {kind} part was judged here, so nothing is known about {name}.")
        elif rate["parts"] < enough:
            cautions.append(
                f"{rate['parts']} {kind} parts are too few to trust the figure for {name}: it may be as "
                f"high as {rate['high']:.0%}."
            )
    return cautions


def _pictures(inspector: Inspector, judged: Sequence[Judged]) -> dict[int, str]:
    """By the part's place. Escapes, false rejects, unjudged parts and close calls take turns, so each kind has some."""

    def distance(place: int) -> float:
        result = judged[place].result
        return float("inf") if result.score is None else abs(result.score - result.threshold)

    kinds: dict[tuple[bool, str], list[int]] = {}
    for place in sorted(range(len(judged)), key=distance):
        item = judged[place]
        kinds.setdefault((item.faulty, item.result.verdict), []).append(place)
    right = (True, "fail"), (False, "pass")
    queues = [places[: CLOSE_CALLS // 2] if kind in right else places[::-1] for kind, places in kinds.items()]
    turns = sorted((turn, place) for queue in queues for turn, place in enumerate(queue))
    pictures, size = {}, 0
    for _, place in turns[:MOST_PICTURES]:
        if size > PICTURE_BYTES:
            break
        with suppress(ImageError):  # a line PC need not have the photos
            pictures[place] = _picture(inspector, judged[place])
            size += len(pictures[place])
    return pictures


def _picture(inspector: Inspector, item: Judged) -> str:
    result, pixels = item.result, to_8bit(read_image(item.sample.image), inspector.manifest.bit_depth)
    if "surface" in result.reasons and not result.regions:  # of a stored score
        result = replace(result, regions=inspector.inspect(pixels).regions)
    picture = draw_overlay(Evidence(result, pixels), PICTURE_SIDE, banner=False)
    assert picture is not None
    if (mask := read_mask(item.sample.mask, pixels.shape)) is not None:
        cover = cv2.resize(mask.astype(np.float32), picture.shape[1::-1], interpolation=cv2.INTER_AREA)
        around = cv2.dilate((cover > 0).view(np.uint8), np.ones((7, 7)))  # so that the line does not hide the defect
        cv2.drawContours(
            picture, cv2.findContours(around, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0], -1, OUTLINE, 2
        )
    return base64_jpeg(picture)
