"""Folders without a table: MVTec, KolektorSDD, good and defect folders, Labelme and COCO."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from flawkit.data.layouts.annotations import PART_LABELS, read_annotations
from flawkit.data.masks import read_mask
from flawkit.data.samples import BAD_NAMES, GOOD, SPLIT_NAMES, UNTYPED, Drawing, Mask, Sample, canonical_label
from flawkit.errors import FlawkitError, ImageError
from flawkit.imaging.images import SUFFIXES, read_image, visible_files

MASK_FOLDERS = frozenset({"ground_truth", "groundtruth", "mask", "masks", "gt", "labels"})
PART_FOLDERS = frozenset({"part_masks"})
IMAGE_FOLDERS = frozenset({"img", "imgs", "image", "images", "data"})
_MASK_ENDING = re.compile(r"[-_.](mask|label|gt)$", re.IGNORECASE)


def read_folders(root: Path, good_names: frozenset[str]) -> list[Sample]:
    files = visible_files(root)
    # A bundle that was written into the data's folder holds pictures too.
    bundles = {path.parent for path in files if path.name == "repeat.yaml"} - {root}
    files = [path for path in files if path.parent not in bundles]
    images, masks, parts = _sort_files(root, [path for path in files if path.suffix.lower() in SUFFIXES])
    if not images:
        raise FlawkitError(f"{root} holds no PNG, JPEG, BMP, TIFF or WebP images.")
    drawings, has_coco = read_annotations([path for path in files if path.suffix.lower() == ".json"], images)
    mask_of, part_of = _pair(root, images, masks), _pair(root, images, parts)
    samples = []
    for image in images:
        split = next((SPLIT_NAMES[name] for name in _folders(root, image) if name in SPLIT_NAMES), None)
        defects, outline = _separate(drawings.get(image, []), good_names)
        samples.append(Sample(image, "", defects or mask_of.get(image), outline or part_of.get(image), split=split))
    if any(name in good_names for image in images for name in _folders(root, image)):
        return [replace(sample, label=_label_by_folder(root, sample, good_names)) for sample in samples]
    if drawings:
        if has_coco and (unlisted := [image for image in images if image not in drawings]):
            raise FlawkitError(
                f"{unlisted[0]} is not in the COCO file, so its label is unknown. List it, or move it away."
            )
        return [replace(sample, label=_drawn_label(sample.mask) or GOOD) for sample in samples]
    if len(mask_of) == len(images):
        return _label_by_mask(root, samples)
    names = sorted({name for image in images for name in _telling_folders(root, image)[:1]})
    if not names and not mask_of:
        return [replace(sample, label=GOOD) for sample in samples]
    if names and all(name.casefold() in BAD_NAMES for name in names):
        return [replace(sample, label=_label_by_folder(root, sample, good_names)) for sample in samples]
    raise FlawkitError(_ambiguous(root, names, samples))


def _folders(root: Path, path: Path) -> list[str]:
    return [name.casefold() for name in path.parent.relative_to(root).parts]


def _telling_folders(root: Path, path: Path) -> list[str]:
    """The folder names on the way to a file that can say what it shows."""
    neutral = MASK_FOLDERS | PART_FOLDERS | IMAGE_FOLDERS | SPLIT_NAMES.keys()
    return [name for name in path.parent.relative_to(root).parts if name.casefold() not in neutral]


def _sort_files(root: Path, files: Sequence[Path]) -> tuple[list[Path], list[Path], list[Path]]:
    photos = {path.with_suffix("") for path in files if path.suffix.lower() in (".jpg", ".jpeg")}
    stems = {path.with_suffix("") for path in files}
    images, masks, parts = [], [], []
    for path in files:
        folders, ending = set(_folders(root, path)), _MASK_ENDING.search(path.stem)
        # A photo of a bottle's label may well be called 001_label.png, so a mask needs its image beside it.
        named_as_mask = ending and path.parent / path.stem[: ending.start()] in stems
        beside_photo = path.suffix.lower() in (".png", ".bmp") and path.with_suffix("") in photos
        if folders & PART_FOLDERS:
            parts.append(path)
        elif folders & MASK_FOLDERS or named_as_mask or beside_photo:
            masks.append(path)
        else:
            images.append(path)
    return images, masks, parts


def _pair(root: Path, images: Sequence[Path], masks: Iterable[Path]) -> dict[Path, Path]:
    """Give each mask to the image of its name whose folders agree with its own best."""
    by_stem = defaultdict(list)
    for image in images:
        by_stem[image.stem.casefold()].append(image)
    pairs: dict[Path, Path] = {}
    for mask in masks:
        named = by_stem[mask.stem.casefold()] or by_stem[_MASK_ENDING.sub("", mask.stem).casefold()]
        wanted = {name.casefold() for name in _telling_folders(root, mask)}
        fits = {
            image: (len(set(_folders(root, mask)) & set(_folders(root, image))), not _in_good_folder(root, image))
            for image in named
            if wanted <= set(_folders(root, image))
        }
        best = [image for image, fit in fits.items() if fit == max(fits.values())]
        if len(best) > 1:
            raise FlawkitError(f"The mask {mask} fits both {best[0]} and {best[1]}. Put it beside its image.")
        if best and pairs.setdefault(best[0], mask) != mask:
            raise FlawkitError(f"{best[0]} has two masks, {pairs[best[0]]} and {mask}. Remove one.")
    return pairs


def _in_good_folder(root: Path, image: Path) -> bool:
    return any(canonical_label(name) == GOOD for name in _folders(root, image))


def _separate(drawings: Sequence[Drawing], good_names: frozenset[str]) -> tuple[Mask, Mask]:
    outline = tuple(drawing for drawing in drawings if drawing.label.casefold() in PART_LABELS)
    defects = tuple(d for d in drawings if d not in outline and d.label.casefold() not in good_names)
    return defects or None, outline or None


def _drawn_label(mask: Mask) -> str | None:
    return canonical_label(mask[0].label) if isinstance(mask, tuple) else None


def _label_by_folder(root: Path, sample: Sample, good_names: frozenset[str]) -> str:
    names = _telling_folders(root, sample.image)
    labels = [canonical_label(name, good_names) for name in names]
    if not labels or {GOOD, UNTYPED} <= set(labels):
        raise FlawkitError(
            f"{sample.image} must lie in either a good or a defect folder. Move it, or list it in a split.csv."
        )
    if GOOD in labels:
        return GOOD
    types = labels[labels.index(UNTYPED) + 1 :] if UNTYPED in labels else labels[-1:]
    return _drawn_label(sample.mask) or (types[0] if types else UNTYPED)


def _label_by_mask(root: Path, samples: Sequence[Sample]) -> list[Sample]:
    """KolektorSDD: every image has a mask, an empty one means good, and a folder holds the views of one part."""
    labelled = []
    for sample in samples:
        assert isinstance(sample.mask, Path)
        try:
            mask = read_mask(sample.mask, read_image(sample.mask).shape)
        except ImageError as error:
            raise FlawkitError(f"{sample.mask}: {error}.") from None
        label = UNTYPED if mask is not None and mask.any() else GOOD
        labelled.append(replace(sample, label=label, group="/".join(_telling_folders(root, sample.image)) or None))
    if len({sample.group for sample in labelled}) < 5:  # too few folders to be parts
        return [replace(sample, group=None) for sample in labelled]
    return labelled


def _ambiguous(root: Path, names: Sequence[str], samples: Sequence[Sample]) -> str:
    if not names:
        return f"Only some images in {root} have a mask. Sort them into good/ and defect/, or list them in a split.csv."
    masked = {name for sample in samples if sample.mask for name in _telling_folders(root, sample.image)}
    likely = next((name for name in names if name not in masked), names[0]) if masked else "NAME"
    return (
        f"{root} has the folders {', '.join(names[:12])}, and none is named good, ok or normal. "
        f"Name the one that holds good parts: --good {likely}"
    )
