"""A table with a row for each image, as typed or as a spreadsheet saves it."""

import csv
import io
import re
import zipfile
from dataclasses import replace
from pathlib import Path

import openpyxl

from flawkit.data.samples import GOOD, NORMAL_SHAPE, SPLIT_NAMES, UNTYPED, Sample, Split, canonical_label
from flawkit.errors import FlawkitError, choices_hint

TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx")
COLUMNS = ("image", "label", "mask", "group", "split", "part", "shape", "size", "generated")
_ALIASES = {"image_path": "image", "file": "image", "filename": "image", "mask_path": "mask", "part_mask": "part"}
_SPLITS: dict[str, Split] = SPLIT_NAMES | {"training": "train", "testing": "test"}
_BLANK = ("", "-", "na", "n/a", "none", "null", "nan", "#n/a")
_YES, _NO = ("yes", "true", "1"), ("", "no", "false", "0")

Rows = list[tuple[int, list[str]]]


def _column(heading: str) -> str:
    name = re.sub(r"\W+", "_", heading.casefold()).strip("_")
    return _ALIASES.get(name, name)


def _readings(path: Path) -> list[Rows]:
    """The rows with their line numbers: of each sheet, or with each separator that spreadsheets use."""
    try:
        if path.suffix.lower() == ".xlsx":
            sheets = openpyxl.load_workbook(path, data_only=True).worksheets
            return [
                list(enumerate((["" if v is None else str(v) for v in row] for row in s.values), 1)) for s in sheets
            ]
        text = path.read_text(encoding="utf-8-sig")
        readers = (csv.reader(io.StringIO(text), delimiter=mark, skipinitialspace=True) for mark in ",;\t|")
        return [[(reader.line_num, row) for row in reader] for reader in readers]
    except UnicodeDecodeError:
        raise FlawkitError(f"{path} is not UTF-8 text. Save it as 'CSV UTF-8' or as XLSX.") from None
    except (csv.Error, zipfile.BadZipFile) as error:
        raise FlawkitError(f"{path} is not a readable table: {error}") from None


def _header_and_rows(path: Path) -> tuple[list[str], Rows]:
    for rows in _readings(path):
        for index, (_, cells) in enumerate(rows[:20]):
            header = [_column(cell) for cell in cells]
            if {"image", "label"} <= set(header):
                return header, rows[index + 1 :]
    raise FlawkitError(
        f"{path} needs a header row with the columns image and label. It may have: {', '.join(COLUMNS[2:])}."
    )


def read_table(path: Path, good_names: frozenset[str]) -> list[Sample]:
    header, rows = _header_and_rows(path)
    for name in header:
        # Other columns are the user's own, but a misspelt `split` would put test images into training.
        meant = [column for column in COLUMNS if column not in header and f"'{column}'" in choices_hint(name, COLUMNS)]
        if (
            meant
            and abs(len(name) - len(meant[0])) <= 1
            and name[0] == meant[0][0]
            and len(set(name) ^ set(meant[0])) <= 1
        ):
            raise FlawkitError(f"{path} has a column '{name}'. Did you mean '{meant[0]}'? If not, rename it.")
        if name in COLUMNS and header.count(name) > 1:
            raise FlawkitError(f"{path} has two columns named '{name}'.")
    samples: dict[Path, Sample] = {}
    spellings: dict[str, str] = {}
    for line, cells in rows:
        cells = [cell.strip() for cell in cells]
        if not any(cells) or [_column(cell) for cell in cells] == header:
            continue
        row = dict.fromkeys(COLUMNS, "") | {k: v for k, v in zip(header, cells) if v.casefold() not in _BLANK}
        for name in ("label", "shape", "group"):
            row[name] = spellings.setdefault(row[name].casefold(), row[name])
        try:
            if any(cells[len(header) :]):
                raise ValueError("it has more cells than the header; put a value that holds the separator in quotes")
            sample = _sample(row, path.parent, good_names)
            if samples.setdefault(sample.image, sample) != sample:
                raise ValueError(f"{row['image']} is listed before, with other values")
        except ValueError as error:
            raise FlawkitError(f"{path}, line {line}: {error}.") from None
    labels = {sample.label for sample in samples.values()}
    if not labels:
        raise FlawkitError(f"{path} lists no images.")
    if GOOD not in labels and labels & {"0", "1", "pass", "true", "false", "TRUE", "FALSE"}:
        raise FlawkitError(
            f"{path} has the labels {', '.join(sorted(labels))}. Say which means good, with --good LABEL."
        )
    binary = labels - {GOOD} <= {"0", "1"}
    return [replace(s, label=UNTYPED) if binary and s.defective else s for s in samples.values()]


def _sample(row: dict[str, str], folder: Path, good_names: frozenset[str]) -> Sample:
    if not row["image"] or not row["label"]:
        raise ValueError(
            f"the row '{row['image'] or row['label']}' needs both an image and a label (good, or a defect type)"
        )
    split = row["split"].casefold()
    if split and split not in _SPLITS:
        raise ValueError(f"the split '{row['split']}' is none of train, val and test")
    if row["generated"].casefold() not in _YES + _NO:
        raise ValueError(f"generated is '{row['generated']}', and must be yes or no")
    image, mask, part = (
        folder / row[key].replace("\\", "/") if row[key] else None for key in ("image", "mask", "part")
    )
    assert image
    return Sample(
        image=image,
        label=canonical_label(row["label"], good_names),
        mask=mask,
        part=part,
        group=row["group"] or None,
        split=_SPLITS.get(split),
        shape=NORMAL_SHAPE if canonical_label(row["shape"] or GOOD) == GOOD else row["shape"],
        size_ok=canonical_label(row["size"] or GOOD) == GOOD,
        generated=row["generated"].casefold() in _YES,
    )
