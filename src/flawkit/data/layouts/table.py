"""A table with a row for each image, as typed or as a spreadsheet saves it."""

import csv
import io
import re
import zipfile
from dataclasses import replace
from pathlib import Path
from typing import Any

import openpyxl

from flawkit.data.names import GOOD, UNTYPED, canonical_label, split_named
from flawkit.data.samples import NORMAL_SHAPE, Sample
from flawkit.errors import FlawkitError, choices_hint

TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx")
COLUMNS = ("image", "label", "mask", "group", "split", "part", "shape", "size", "generated")
_ALIASES = {"image_path": "image", "file": "image", "filename": "image", "mask_path": "mask", "part_mask": "part"}
_UNCOMPUTED = "#UNCOMPUTED!"
_CELL_ERROR = re.compile(r"#[A-Z/0]+[!?]|#N/A")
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
            stored, typed = (openpyxl.load_workbook(path, data_only=only).worksheets for only in (True, False))
            return [
                [(line, list(map(_cell_text, *rows))) for line, rows in enumerate(zip(one.rows, other.rows), 1)]
                for one, other in zip(stored, typed)
            ]
        text = path.read_text(encoding="utf-8-sig")
        readers = (csv.reader(io.StringIO(text), delimiter=mark, skipinitialspace=True) for mark in ",;\t|")
        return [[(reader.line_num, row) for row in reader] for reader in readers]
    except UnicodeDecodeError:
        raise FlawkitError(f"{path} is not UTF-8 text. Save it as 'CSV UTF-8' or as XLSX.") from None
    except (csv.Error, zipfile.BadZipFile) as error:
        raise FlawkitError(f"{path} is not a readable table: {error}") from None


def _cell_text(stored: Any, typed: Any) -> str:
    """A workbook that a script wrote has formulas without values. One that came to "" is stored as text."""
    if stored.value is None:
        return _UNCOMPUTED if typed.data_type == "f" and stored.data_type == "n" else ""
    return str(stored.value)


def is_label_table(path: Path) -> bool:
    try:
        return bool(_header_and_rows(path))
    except FlawkitError:
        return False


def _require_values(row: dict[str, str]) -> None:
    for name in COLUMNS:
        text = row.get(name, "")
        if text == _UNCOMPUTED or text.startswith("="):
            raise ValueError(f"{name} is a formula with no stored value; open the file in a spreadsheet and save it")
        # A failed look-up of a mask means that there is none.
        if _CELL_ERROR.fullmatch(text) and not (text == "#N/A" and name in ("mask", "part")):
            raise ValueError(f"{name} holds the error {text}")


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
            _require_values(dict(zip(header, cells)))
            sample = _sample(row, path.parent, good_names)
            if samples.setdefault(sample.image, sample) != sample:
                raise ValueError(f"{row['image']} is listed before, with other values")
        except ValueError as error:
            raise FlawkitError(f"{path}, line {line}: {error}.") from None
    labels = {sample.label for sample in samples.values()}
    if not labels:
        raise FlawkitError(f"{path} lists no images.")
    if GOOD not in labels and labels & {"0", "1", "true", "false", "TRUE", "FALSE"}:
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
    split = split_named(row["split"])
    if row["split"] and not split:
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
        split=split,
        shape=NORMAL_SHAPE if canonical_label(row["shape"] or GOOD) == GOOD else row["shape"],
        size_ok=canonical_label(row["size"] or GOOD) == GOOD,
        generated=row["generated"].casefold() in _YES,
    )
