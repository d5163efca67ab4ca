"""Folders without a table. Folders, annotations, masks and file names may each say what an image shows.

An image counts as good only if none of them says otherwise.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from flawkit.bundle.folder import MANIFEST
from flawkit.data.annotations import Annotations, read_annotations
from flawkit.data.layouts.pairing import IMAGE_FOLDERS, MASK_ENDING, MASK_FOLDERS, PART_FOLDERS, Tree, all_masks
from flawkit.data.layouts.table import TABLE_SUFFIXES, is_label_table, read_table
from flawkit.data.mask_files import is_plain, on_white, read_marks
from flawkit.data.names import GOOD, UNTYPED, canonical_label, fault_in, says_defective, split_named
from flawkit.data.samples import Drawing, Mask, Problem, Reading, Sample
from flawkit.errors import FlawkitError, ImageError
from flawkit.imaging.finding import READABLE, is_picture, no_images, visible_files

PART_LABELS = ("part", "outline")
UNLABELLED_FOLDERS = frozenset({"test_private", "test_private_mixed"})  # MVTec AD 2 keeps their labels secret
LEAST_PARTS = 5  # fewer folders than this are not one for each part


def read_folders(root: Path, good_names: frozenset[str]) -> Reading:
    files = visible_files(root)
    # A bundle that was written into the data's folder holds pictures too.
    bundles = {path.parent for path in files if path.name == MANIFEST and b'"detectors"' in path.read_bytes()} - {root}
    files = [path for path in files if not bundles.intersection(path.parents)] if bundles else files
    tree = Tree.sort(root, [path for path in files if path.suffix.lower() in READABLE])
    secret = {image for image in tree.images if UNLABELLED_FOLDERS.intersection(tree.folders(image))}
    tree.images = [image for image in tree.images if image not in secret]
    if not tree.images:
        raise _only_masks(root) if tree.masks or tree.parts else no_images(root)
    others = [path for path in files if not is_picture(path)]
    labeller = _Labeller(tree, read_annotations(others, tree.images), good_names)
    tables = [path for path in others if path.suffix.lower() in TABLE_SUFFIXES and not labeller.is_sorted]
    if len(tables := [path for path in tables if is_label_table(path)]) == 1 and not labeller.annotations.by_image:
        return Reading(read_table(tables[0], good_names))
    labeller.annotations.unread += tables
    reading = labeller.read()
    if secret:
        reading.problems.append(Problem(f"{len(secret)} images such as {min(secret)} have no labels, and are left out"))
    if foreign := [path for path in files if is_picture(path) and path.suffix.lower() not in READABLE]:
        reading.problems.append(
            Problem(f"{len(foreign)} pictures such as {foreign[0]} cannot be read, and are left out")
        )
    reading.problems += [Problem(f"{copy} is a copy of the file beside it, and is left out") for copy in tree.copies]
    return reading


def _only_masks(root: Path) -> FlawkitError:
    return FlawkitError(
        f"{root} holds masks, not photos of parts. Give the folder that holds the photos too, "
        f"or if these are photos of good parts, say so: --good {root.resolve().name}"
    )


@dataclass
class _Labeller:
    tree: Tree
    annotations: Annotations
    good_names: frozenset[str]

    def __post_init__(self) -> None:
        self.masks, self.orphans = self.tree.pair(self.tree.masks)
        self.parts = self.tree.pair(self.tree.parts)[0]

    def read(self) -> Reading:
        samples = [self._sample(image) for image in self.tree.images]
        problems = [Problem(f"the mask {mask} belongs to no image") for mask in self.orphans]
        problems += [
            Problem(f"{file} seems to hold labels, but not in a form that is read") for file in self.annotations.unread
        ]
        problems += [
            Problem(f"{sample.image} counts as good, but its name says otherwise")
            for sample in samples
            if sample.label == GOOD and self.is_sorted and self._says(sample.image.stem)
        ]
        if not self.is_sorted and self._root_label not in (None, GOOD, UNTYPED):
            name = self.tree.root.resolve().name
            problems.append(Problem(f"the images in {self.tree.root} count as defective; if not: --good {name}"))
        if unsaid := [sample.image for sample in samples if not sample.label]:
            self._require_assumable(unsaid, samples)
            counted = (
                f"all {len(unsaid)} images" if len(unsaid) == len(samples) else f"{len(unsaid)} images without labels"
            )
            problems.append(
                Problem(f"{counted} in {self.tree.root} are assumed to be good, since nothing says otherwise")
            )
        return Reading(self._grouped([replace(sample, label=sample.label or GOOD) for sample in samples]), problems)

    def _says(self, name: str) -> bool | None:
        return says_defective(name, self.good_names)

    @cached_property
    def is_sorted(self) -> bool:
        """Whether there is a folder of good parts. Every other folder is then one of defects."""
        names = {name for image in self.tree.images for name in self.tree.folders(image)}
        return any(self._says(name) is False for name in names)

    @cached_property
    def _masks_label(self) -> bool:
        """As in KolektorSDD, where every image has a mask and an empty one means good."""
        return len(self.masks) == len(self.tree.images) and not self.is_sorted

    def _sample(self, image: Path) -> Sample:
        """Its label is empty if nothing says what it shows."""
        drawings = [item for annotation in self.annotations.by_image.get(image, []) for item in annotation.drawings]
        outline = tuple(item for item in drawings if item.label.casefold() in PART_LABELS)
        named = (
            replace(item, label=canonical_label(item.label, self.good_names))
            for item in drawings
            if item not in outline
        )
        defects = tuple(item for item in named if item.label != GOOD)
        mask = defects or self._mask(self.masks.get(image, []))
        by_folder, by_tags = self._label_by_folder(image), self._label_by_tags(image)
        if by_folder == GOOD and by_tags not in (None, GOOD):
            source = self.annotations.by_image[image][0].source
            raise FlawkitError(f"{image} lies in a good folder, and {source} labels it '{by_tags}'. Mend one of them.")
        if by_folder == GOOD and isinstance(mask, Path) and self._is_blank(mask):
            mask = None
        claims = [defects[0].label if defects else None, by_tags, by_folder]
        if by_folder is None:
            claims += [self._label_by_mask(mask), self._label_by_name(image)]
            claims += [GOOD if image in self.annotations.by_image else None]
        faults = sorted((claim for claim in claims if claim not in (None, GOOD)), key=lambda claim: claim == UNTYPED)
        label = GOOD if by_folder == GOOD else faults[0] if faults else GOOD if GOOD in claims else ""
        if label == GOOD and by_folder is None:
            mask = None
        splits = [*map(split_named, self.tree.folders(image)), self.annotations.splits.get(image)]
        part = outline or self._mask(self.parts.get(image, []))
        return Sample(image, label or "", mask, part, split=next(filter(None, splits), None))

    @staticmethod
    def _mask(files: Sequence[Path]) -> Mask:
        if len(files) > 1:
            return tuple(Drawing(UNTYPED, "file", file, file) for file in files)
        return files[0] if files else None

    @cached_property
    def _root_label(self) -> str | None:
        """What the folder that was given says of its images, by its name or by where it lies."""
        root = self.tree.root.resolve()
        root = root.parent if root.name.casefold() in IMAGE_FOLDERS else root
        label = canonical_label(root.name, self.good_names)
        if label == GOOD:
            return GOOD
        # Where the images have labels of their own, a name such as `cracks` is that of the study.
        if self._masks_label or self._names_label or (self.annotations.by_image and label != UNTYPED):
            return None
        in_defects = canonical_label(root.parent.name) == UNTYPED
        in_split = split_named(root.parent.name) and self._good_folder_beside(root)
        return label if self._says(root.name) or in_defects or in_split else None

    @cached_property
    def _names_label(self) -> bool:
        return any(self._says(image.stem) is False for image in self.tree.images)

    def _good_folder_beside(self, folder: Path) -> Path | None:
        beside = (path for path in sorted(folder.parent.iterdir()) if path.is_dir() and path != folder)
        return next((path for path in beside if path.name.casefold() in self.good_names), None)

    def _label_by_folder(self, image: Path) -> str | None:
        names = self.tree.telling_folders(image)
        labels = [canonical_label(name, self.good_names) for name in names]
        faults = [label for name, label in zip(names, labels) if self._says(name)]
        if self.is_sorted and (not labels or (GOOD in labels and UNTYPED in labels)):
            raise FlawkitError(
                f"{image} must lie in either a good or a defect folder. Move it, or list it in a split.csv."
            )
        if GOOD in labels and not any(map(self._says, names[labels.index(GOOD) :])):
            return GOOD
        if UNTYPED in labels:
            return next(iter(labels[labels.index(UNTYPED) + 1 :]), UNTYPED)
        if self.is_sorted or faults:
            return faults[-1] if faults else labels[-1]
        if self._root_label == GOOD:
            return None  # the whole set may be named so; whatever else is said of the image comes first
        return labels[0] if labels and self._root_label == UNTYPED else self._root_label

    def _label_by_tags(self, image: Path) -> str | None:
        annotations = self.annotations.by_image.get(image, [])
        tags = {canonical_label(tag, self.good_names) for item in annotations for tag in item.tags}
        if GOOD in tags and len(tags) > 1:
            other = min(tags - {GOOD})
            raise FlawkitError(
                f"{annotations[0].source} labels {image.name} both good and '{other}'. "
                f"Mend it, or if that is no defect, say so: --good {other}"
            )
        if tags:
            return min(tags, key=lambda tag: (tag == UNTYPED, tag))
        unticked = {self._says(tag) for item in annotations for tag in item.unticked}
        if False in unticked and not any(item.drawings for item in annotations):
            raise FlawkitError(f"{annotations[0].source} has a flag for good parts, and no flag is set. Set one.")
        return None

    @cached_property
    def _masks_on_white(self) -> bool:
        return any(on_white(files[0]) for files in self.masks.values())

    def _is_blank(self, mask: Path) -> bool:
        """A mask of one colour marks everything, unless the others show that to be the background."""
        try:
            marks = read_marks(mask)
            return not marks.any() or (bool(marks.all()) and is_plain(mask) and self._masks_on_white)
        except ImageError as error:
            raise FlawkitError(f"{error}.") from None

    def _label_by_mask(self, mask: Mask) -> str | None:
        if mask is None:
            return None
        return GOOD if isinstance(mask, Path) and self._is_blank(mask) else UNTYPED

    def _label_by_name(self, image: Path) -> str | None:
        defective = self._says(image.stem)
        # Where labels are drawn, every file may be named after the study, as in scratch_001.png.
        if defective is None or image in self.annotations.by_image or image in self.masks:
            return None
        return fault_in(image.stem) if defective else GOOD

    def _require_assumable(self, unsaid: Sequence[Path], samples: Sequence[Sample]) -> None:
        """Refuse to count unlabelled images as good where anything hints that they may not be."""
        root, first, annotations = self.tree.root, unsaid[0], self.annotations
        if annotations.unread:
            raise FlawkitError(
                f"{annotations.unread[0]} seems to hold labels, but not in a form that is read. "
                "Export COCO, YOLO or a table with the columns image and label, or move it away."
            )
        if annotations.listing:
            raise FlawkitError(f"{first} has no label in {annotations.listing}. Label it, or move it away.")
        if annotations.by_image:
            return
        names = sorted({name for image in unsaid for name in self.tree.telling_folders(image)[:1]})
        if root.resolve().name.casefold() in self.good_names:
            return
        if names:
            raise FlawkitError(self._ask_for_good_folder(names, samples))
        if self.masks or self.orphans:
            example = (
                f"{first} has no mask, and others have" if self.masks else f"{self.orphans[0]} belongs to no image"
            )
            raise FlawkitError(f"{example}. Sort the images into good/ and defect/, or list them in a split.csv.")
        if self._names_label:
            raise FlawkitError(
                f"Some file names say good, and {first} says neither good nor defect. Rename or sort it."
            )
        in_mask_folder = {name.casefold() for name in root.resolve().parts[-2:]} & (MASK_FOLDERS | PART_FOLDERS)
        named_as_masks = all(MASK_ENDING.search(image.stem) for image in unsaid)
        if all_masks(unsaid) or (in_mask_folder and named_as_masks):
            raise _only_masks(root)
        if self._root_label != GOOD and (good := self._good_folder_beside(root.resolve())):
            raise FlawkitError(
                f"{root} lies beside {good}, so it may hold defects. Give the folder that holds both, "
                f"or if its parts are good, say so: --good {root.resolve().name}"
            )

    def _ask_for_good_folder(self, names: Sequence[str], samples: Sequence[Sample]) -> str:
        masked = {name for sample in samples if sample.mask for name in self.tree.telling_folders(sample.image)}
        unmasked = [name for name in names if name not in masked]
        likely = unmasked[0] if masked and unmasked else "NAME"
        return (
            f"{self.tree.root} has the folders {', '.join(names[:12])}, and none is named good, ok or normal. "
            f"Name the one that holds good parts: --good {likely}"
        )

    def _grouped(self, samples: list[Sample]) -> list[Sample]:
        """Where masks give the labels, a folder holds the views of one part."""
        groups = ["/".join(self.tree.telling_folders(sample.image)) or None for sample in samples]
        if (
            not self._masks_label
            or len(set(groups)) < LEAST_PARTS
            or any(group and self._says(group) for group in groups)
        ):
            return samples
        return [replace(sample, group=group) for sample, group in zip(samples, groups)]
