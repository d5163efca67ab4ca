"""People's labels on stored parts, and the labelled frames as a data set."""

import csv
import io
import json
import sqlite3
import time
import unicodedata
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Self

import numpy as np
from pydantic import field_validator, model_validator

from flawkit.data.masks import read_mask
from flawkit.data.names import GOOD, canonical_label
from flawkit.data.samples import Drawing, Sample
from flawkit.errors import FlawkitError
from flawkit.files import require_empty_folder, write_atomically
from flawkit.imaging.images import encode, read_image
from flawkit.line.history.database import connect
from flawkit.line.history.frames import FRAMES, THUMBNAIL, Worth
from flawkit.line.history.writer import History, log_event
from flawkit.settings import Settings

LONGEST_LABEL = 40
LOOK_ALIKES = 1000


class Label(Settings):
    """`label` is `good`, `defect` or a defect's type. `box` is x0, y0, x1, y1 around the defect."""

    label: str
    box: tuple[int, int, int, int] | None = None

    @field_validator("label")
    @classmethod
    def _plain(cls, label: str) -> str:
        label = unicodedata.normalize("NFC", label).strip()
        if not (label[:1].isalnum() and label.isprintable() and len(label) <= LONGEST_LABEL):
            raise ValueError(f"a label starts with a letter or digit, and has at most {LONGEST_LABEL} characters")
        return canonical_label(label)

    @model_validator(mode="after")
    def _fits(self) -> Self:
        if self.box and (self.label == GOOD or not all(0 <= self.box[i] < self.box[i + 2] < 2**20 for i in (0, 1))):
            raise ValueError("a box is [x0, y0, x1, y1] with x0 < x1 and y0 < y1, and a good part has none")
        return self


def frame_file(database: sqlite3.Connection, folder: Path, number: int, view: str) -> Path | None:
    """None if the frame is not kept, or a kill or a power cut left it incomplete."""
    row = database.execute("SELECT file, bytes FROM frames WHERE result = ? AND view = ?", (number, view)).fetchone()
    path = folder / FRAMES / row["file"] if row else None
    return path if path and path.is_file() and path.stat().st_size == row["bytes"] else None


def set_label(history: History, product: str, number: int, view: str, label: Label | None) -> None:
    """None takes the label off. A labelled frame is the last to give way to the disk limit."""
    key = number, view
    with history.writing() as database:
        before = database.execute("SELECT label FROM labels WHERE result = ? AND view = ?", key).fetchone()
        database.execute("DELETE FROM labels WHERE result = ? AND view = ?", key)
        (verdict,) = database.execute("SELECT verdict FROM results WHERE id = ?", (number,)).fetchone()
        worth = Worth.LABELLED if label else Worth.PASS if verdict == "pass" else Worth.REJECT
        database.execute("UPDATE frames SET worth = ? WHERE result = ? AND view = ?", (worth, *key))
        if label:
            row = *key, product, label.label, label.box and json.dumps(label.box), time.time_ns() // 10**6
            database.execute("INSERT INTO labels VALUES (?, ?, ?, ?, ?, ?)", row)
        detail = {"id": number, "view": view, "label": label and label.label, "before": before and before[0]}
        log_event(database, product, "label", detail)


def labelled_samples(folder: Path, product: str, view: str) -> dict[int, Sample]:
    """By the result's id, in the order in which they were labelled."""
    samples = {}
    with closing(connect(folder)) as database:
        statement = "SELECT result, label, box FROM labels WHERE product = ? AND view = ? ORDER BY time_ms, rowid"
        for number, label, box in database.execute(statement, (product, view)).fetchall():
            if path := frame_file(database, folder, number, view):
                drawn = (Drawing(label, "rectangle", np.reshape(json.loads(box), (2, 2)).tolist()),) if box else None
                samples[number] = Sample(path, label, drawn)
    return samples


def labelled_files(folder: Path, product: str, view: str) -> Iterator[tuple[str, bytes]]:
    """The names and contents of a data set that `train` and `teach` read: a split.csv, images and masks."""
    rows = [["image", "label", "mask"]]
    for number, sample in labelled_samples(folder, product, view).items():
        image = f"{'defect' if sample.defective else GOOD}/{number}{sample.image.suffix}"
        yield image, (content := sample.image.read_bytes())
        mask = read_mask(sample.mask, read_image(content).shape) if sample.mask else None
        if mask is not None:
            yield f"masks/{number}.png", encode(mask * np.uint8(255))
        rows.append([image, sample.label, "" if mask is None else f"masks/{number}.png"])
    if len(rows) == 1:
        raise FlawkitError(f"No part of '{product}' has a label and a kept frame. Label some on the review page.")
    table = io.StringIO()
    csv.writer(table).writerows(rows)
    yield "split.csv", table.getvalue().encode()


def export_labelled(folder: Path, product: str, view: str, out: Path) -> None:
    require_empty_folder(out)
    for name, content in labelled_files(folder, product, view):
        write_atomically(out / name, content)


def most_alike_good(database: sqlite3.Connection, product: str, number: int, view: str) -> int | None:
    """Among the latest passes and the parts labelled good, the one whose thumbnail is nearest."""
    own = database.execute("SELECT thumbnail FROM frames WHERE result = ? AND view = ?", (number, view)).fetchone()
    statement = (
        "SELECT result, thumbnail FROM frames LEFT JOIN labels USING (result, view, product) "
        "WHERE worth = ? AND product = ? AND view = ? AND result != ? AND thumbnail NOT NULL "
        f"AND coalesce(label, '{GOOD}') = '{GOOD}' ORDER BY result DESC LIMIT {LOOK_ALIKES}"
    )
    rows = [
        row
        for worth in (Worth.PASS, Worth.LABELLED)
        for row in database.execute(statement, (worth, product, view, number))
    ]
    if not (rows and own and own[0]):
        return None
    pixels = np.frombuffer(b"".join([own[0], *(row[1] for row in rows)]), np.uint8).reshape(-1, THUMBNAIL**2)
    return rows[int(np.square(pixels[1:] - pixels[0].astype(float)).sum(1).argmin())][0]
