"""Pictures of a verdict: regions, outline and measurements, with template and difference where there is one."""

import logging
from pathlib import Path

import cv2
import numpy as np

from flawkit.bundle.folder import store
from flawkit.imaging.images import encode, resize, to_rgb
from flawkit.runtime.inspector import Evidence, Inspector
from flawkit.runtime.result import Result
from flawkit.text import printable

COLOURS = {"pass": (22, 140, 70), "fail": (214, 40, 40), "error": (190, 120, 0)}
OUTLINE, BOUNDS, WHITE = (0, 220, 255), (255, 214, 10), (255, 255, 255)

log = logging.getLogger(__name__)


def _write(picture: np.ndarray, text: str, x: int, y: int, colour: tuple[int, int, int]) -> None:
    (width, height), _ = cv2.getTextSize(text, cv2.FONT_HERSHEY_SIMPLEX, 0.45, 1)
    x, y = max(min(x, picture.shape[1] - width - 6), 0), max(y, height + 7)
    cv2.rectangle(picture, (x, y - height - 7), (x + width + 6, y), colour, cv2.FILLED)
    cv2.putText(picture, text, (x + 3, y - 5), cv2.FONT_HERSHEY_SIMPLEX, 0.45, WHITE, 1, cv2.LINE_AA)


def _headline(evidence: Evidence) -> str:
    result = evidence.result
    words = [result.verdict.upper(), ", ".join(result.reasons)]
    if "shape" in result.reasons:
        words.append(f"({result.shape})")
    if result.score is not None:
        words.append(f"score {result.score:.2f} / {result.threshold:.2f}")
    return "  ".join(filter(None, words))


def draw_overlay(
    evidence: Evidence, longest: int = 1280, banner: bool = True, panels_of: Inspector | None = None
) -> np.ndarray | None:
    """An RGB picture, or None if the image could not be read. `panels_of` adds template and difference."""
    if evidence.pixels is None:
        return None
    result, side = evidence.result, max(evidence.pixels.shape[:2])
    zoom = min(max(side, 400), longest) / side
    shape = [max(round(length * zoom), 1) for length in evidence.pixels.shape[:2]]
    plain = to_rgb(resize(evidence.pixels, *shape))
    picture = plain.copy()
    if evidence.part and result.size:
        for points, colour in ((evidence.part.corners, BOUNDS), (evidence.part.outline, OUTLINE)):
            cv2.polylines(picture, [(points * zoom * 16).astype(np.int32)], True, colour, 1, cv2.LINE_AA, 4)
        _write(
            picture, f"{result.size.length:.2f} x {result.size.width:.2f} {result.size.unit}", 0, shape[0], (50,) * 3
        )
    for region in result.regions:
        x0, y0, x1, y1 = (round(value * zoom) for value in region.box)
        cv2.rectangle(picture, (x0 - 3, y0 - 3), (x1 + 2, y1 + 2), COLOURS["fail"], 2)
        _write(picture, f"{region.type or 'defect'} {region.score:.1f}", x0 - 4, y0 - 4, COLOURS["fail"])
    for runner, detection in zip(panels_of.runners if panels_of else [], evidence.detections):
        if (template := runner.template(detection)) is not None:
            difference = cv2.absdiff(detection.working, template).max(2)
            coloured = cv2.applyColorMap(cv2.convertScaleAbs(difference, alpha=2.5), cv2.COLORMAP_INFERNO)[..., ::-1]
            if "surface" not in result.reasons:  # what is left on a good surface is nothing to look at
                coloured = to_rgb(difference // 2)
            for title, panel in (("template", template), ("difference", coloured)):
                size = shape[0], max(round(shape[0] * detection.original_shape[1] / detection.original_shape[0]), 1)
                panel = resize(np.ascontiguousarray(panel), *size).copy()
                _write(panel, title, 0, 0, (50, 50, 50))
                picture = np.hstack([picture, panel])
            break
    if not banner:
        return picture
    picture = cv2.copyMakeBorder(picture, 24, 0, 0, 0, cv2.BORDER_CONSTANT, value=COLOURS[result.verdict])
    _write(picture, _headline(evidence), 2, 21, COLOURS[result.verdict])
    return picture


def with_overlay(inspector: Inspector, evidence: Evidence, folder: Path | None) -> Result:
    """The result, after saving its picture. The name holds a digest, so no picture replaces another file."""
    if folder and (picture := draw_overlay(evidence, panels_of=inspector)) is not None:
        source = Path(evidence.result.image or "image").absolute()
        try:
            store(folder, f"{source.parent.name[:30]}-{source.stem[:40]}.png", encode(picture))
        except OSError as error:  # the verdict matters more than its picture
            log.warning("The overlay of %s was not written: %s", printable(source.name), printable(error))
    return evidence.result


def heat_over_image(inspector: Inspector, evidence: Evidence, height: int, width: int) -> np.ndarray:
    """The heat of the detector that drew the regions, laid over the whole image at this size."""
    assert evidence.pixels is not None
    runner, detection = inspector.runners[evidence.drawn_by], evidence.detections[evidence.drawn_by]
    zoom = np.divide((width, height), evidence.pixels.shape[1::-1])
    step, heat = detection.cell_size("anomaly_map") * zoom, runner.heat(detection)
    x0, y0, x1, y1 = np.multiply(runner.spec.framing.crop or (0, 0, *evidence.pixels.shape[1::-1]), [*zoom, *zoom])
    matrix = np.c_[np.diag(step), (x0, y0) + (step - 1) / 2]
    laid = cv2.warpAffine(heat, matrix, (width, height), borderMode=cv2.BORDER_REPLICATE)
    crop, whole = np.s_[int(y0) : int(np.ceil(y1)), int(x0) : int(np.ceil(x1))], np.full_like(laid, heat.min())
    whole[crop] = laid[crop]
    return whole


def heat_picture(inspector: Inspector, evidence: Evidence, longest: int = 1000) -> np.ndarray | None:
    """RGBA: clear where good parts are as warm, then yellow, and red from twice the level at which regions begin."""
    if evidence.pixels is None or not evidence.detections:
        return None
    zoom = min(longest / max(evidence.pixels.shape[:2]), 1)
    heat = heat_over_image(inspector, evidence, *(max(round(side * zoom), 1) for side in evidence.pixels.shape[:2]))
    layers = np.full_like(heat, 255), 230 * (1 - heat / 2).clip(0, 1), np.zeros_like(heat), 150 * heat.clip(0, 1)
    return np.dstack(layers).astype(np.uint8)


def contact_sheet(rows: list[list[np.ndarray]], titles: list[str] | None = None, cell: int = 200) -> np.ndarray:
    """RGB pictures in a grid, each fitted into a square."""
    step = cell + 4
    sheet = np.full((len(rows) * step, max(map(len, rows)) * step, 3), 255, np.uint8)
    for row, pictures in enumerate(rows):
        for column, picture in enumerate(pictures):
            height, width = (max(side * cell // max(picture.shape[:2]), 1) for side in picture.shape[:2])
            sheet[row * step :, column * step :][:height, :width] = resize(picture, height, width)
        if titles:
            _write(sheet, titles[row], 0, row * step + 20, (50, 50, 50))
    return sheet
