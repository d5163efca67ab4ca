"""What can be changed in a bundle with no new image: its threshold, its scale, and its rules."""

from pydantic import PositiveFloat

from flawkit.bundle.manifest import DefectArea, Manifest, Rules, SizeSettings
from flawkit.calibration import levels
from flawkit.errors import FlawkitError, ImageError
from flawkit.imaging.framing import Area, Areas
from flawkit.settings import Rate, Settings


class Adjustments(Settings):
    """What is None stays as it is. A list of areas takes the place of those that were set after training."""

    threshold: float | None = None
    false_reject_rate: Rate | None = None
    inspect: list[Area] | None = None
    ignore: list[Area] | None = None
    min_defect_area: DefectArea | None = None
    mm_per_pixel: PositiveFloat | None = None


def adjust(manifest: Manifest, wanted: Adjustments) -> list[str]:
    """Change a draft's manifest, and return a few words for each thing that was asked for."""
    details = []
    if wanted.mm_per_pixel:
        manifest.size = SizeSettings(**manifest.size.model_dump() | {"mm_per_pixel": wanted.mm_per_pixel})
        details.append(f"{wanted.mm_per_pixel:.6g} mm a pixel")
    areas, least = manifest.rules.areas, manifest.rules.min_defect_area
    if wanted.inspect is not None or wanted.ignore is not None:
        areas = _later_areas(manifest, wanted)
        details.append(f"{len(areas.inspect)} areas to inspect and {len(areas.ignore)} to ignore")
    if wanted.min_defect_area:
        least = wanted.min_defect_area if wanted.min_defect_area.value else None
        if least and least.unit == "mm2" and not manifest.size.mm_per_pixel:
            raise FlawkitError("A least defect area in mm2 needs the scale. Give mm_per_pixel too, or an area in px.")
        details.append(f"least defect area {wanted.min_defect_area}")
    manifest.rules = Rules(areas=areas, min_defect_area=least)
    if wanted.threshold is not None and wanted.false_reject_rate:
        raise FlawkitError("Give either a threshold, or the data and rate to derive one from.")
    if wanted.false_reject_rate:
        levels.set_rate(manifest, wanted.false_reject_rate)
        details.append(f"for {100 * wanted.false_reject_rate:g}% false rejects")
    if wanted.threshold is not None:
        record = manifest.calibration
        manifest.threshold, record.false_reject_rate = wanted.threshold, None
        record.notes = ["The threshold was set by hand. If test images guided that, their figures now flatter."]
        details.append("threshold by hand")
    return details


def _later_areas(manifest: Manifest, wanted: Adjustments) -> Areas:
    trained, before = manifest.areas, manifest.rules.areas
    inspect = before.inspect if wanted.inspect is None else tuple(wanted.inspect)
    ignore = (
        before.ignore if wanted.ignore is None else tuple(area for area in wanted.ignore if area not in trained.ignore)
    )
    areas = Areas(inspect=() if inspect == trained.inspect else inspect, ignore=ignore)
    if not areas:
        return areas
    right, bottom = Areas(inspect=(*areas.inspect, *trained.inspect)).bounds()[2:] if areas.inspect else (0, 0)  # type: ignore[index]
    width, height = manifest.resolution or (min(right, 8192), min(bottom, 8192))
    if manifest.resolution and (outside := areas.outside(height, width)):
        raise FlawkitError(f"The area {list(outside[0])} lies outside the {width}x{height} images.")
    if width and height:
        try:
            left_out, never_seen = (item.ignored((height, width), (height, width)) for item in (areas, trained))
        except ImageError:
            raise FlawkitError("These areas leave nothing of the image to inspect.") from None
        cut_off = Areas(inspect=trained.inspect).ignored((height, width), (height, width))
        if areas.inspect and cut_off is not None and (cut_off & ~left_out).any():  # type: ignore[operator]
            raise FlawkitError("An area to inspect reaches beyond those of the training. Train again with it.")
        if never_seen is not None and (never_seen | left_out).all():  # type: ignore[operator]
            raise FlawkitError("With those of the training, these areas leave nothing of the image to inspect.")
    return areas
