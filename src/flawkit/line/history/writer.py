"""Writing the history. A fault of the disk is counted and reported, and never stops the line."""

import json
import logging
import os
import sqlite3
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from flawkit.bundle.folder import Bundle
from flawkit.errors import FlawkitError
from flawkit.line.frames import Inspection
from flawkit.line.history.database import connect, create_or_migrate
from flawkit.line.history.frames import FrameStore

FLUSH_SECONDS = 1
ALARM_SECONDS = 30.0  # for which a loss is reported, and between its lines in the log
WATCHED_FILES = 1_000_000
STORAGE_ERRORS = (sqlite3.Error, OSError, FlawkitError)

log = logging.getLogger(__name__)


class History:
    def __init__(self, folder: Path, frame_bytes: int) -> None:
        try:
            self._connection = create_or_migrate(folder)
        except sqlite3.Error as error:
            raise FlawkitError(f"The history in {folder} cannot be opened: {error}.") from None
        self.folder = folder
        self.on_loss: Callable[[str], object] = lambda _: None
        self.lost: Counter[str] = Counter()
        self._writing, self._counting, self._closed = threading.Lock(), threading.Lock(), threading.Event()
        self._counts: Counter[tuple[str, str]] = Counter()
        self._versions: dict[tuple[str, str], dict[str, Any]] = {}
        self._fault, self._failed_at, self._logged_at = "", -ALARM_SECONDS, -ALARM_SECONDS
        self.frames = FrameStore(folder, frame_bytes, self.writing, lambda error: self._lose("frames", error))
        self._flusher = threading.Thread(target=self._keep_flushing, daemon=True)
        self._flusher.start()

    def close(self) -> None:
        self.frames.close()
        self._closed.set()
        self._flusher.join()
        self._connection.close()

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """One transaction."""
        with self._writing, self._connection:
            yield self._connection

    def add(self, inspection: Inspection, files: Mapping[str, str]) -> int | None:
        """Returns the result's id, or None if it could not be stored. Its frames follow in the background."""
        try:
            with self.writing() as database:
                number = _insert(database, inspection)
                rows = [(inspection.product, os.fsencode(name), stamp, number) for name, stamp in files.items()]
                database.executemany("INSERT OR REPLACE INTO watched VALUES (?, ?, ?, ?)", rows)
        except STORAGE_ERRORS as error:
            self._lose("results", error)
            self.frames.make_room()
            return None
        self.frames.add(number, inspection)
        return number

    def judged_files(self, product: str) -> dict[str, str]:
        """The stamps of the latest files from a product's hot folder, oldest first."""
        with self.writing() as database:
            query = "SELECT file, stamp FROM watched WHERE product = ? ORDER BY result DESC LIMIT ?"
            rows = database.execute(query, (product, WATCHED_FILES)).fetchall()
        return {os.fsdecode(file): stamp for file, stamp in reversed(rows)}

    def note_version(self, product: str, view: str, bundle: Bundle) -> None:
        """Log the version and the threshold, if they are not the ones last logged, in this run or an earlier one."""
        manifest = bundle.manifest
        if self._versions.get((product, view), {}).get("bundle") == bundle.id:
            return
        now = {"view": view, "bundle": bundle.id, "threshold": manifest.threshold}
        with suppress(*STORAGE_ERRORS), self.writing() as database:
            query = "SELECT detail FROM events WHERE product = ? AND kind = 'version' ORDER BY id DESC"
            logged = (json.loads(detail) for (detail,) in database.execute(query, (product,)))
            before: dict[str, Any] = next((detail for detail in logged if detail["view"] == view), {})
            if before.get("bundle") != bundle.id:
                made = {"made_by": f"{manifest.change.command} {manifest.change.detail}".strip()}
                log_event(database, product, "version", now | made | {"before": before.get("bundle")})
            if before and before["threshold"] != manifest.threshold:
                log_event(database, product, "threshold", now | {"before": before["threshold"]})
            self._versions[product, view] = now

    def count(self, name: str, product: str = "") -> None:
        """Kept in memory for a moment, so that a flood of refused requests cannot keep the disk busy."""
        with self._counting:
            self._counts[product, name] += 1

    @property
    def problem(self) -> str | None:
        if time.monotonic() - self._failed_at > ALARM_SECONDS or not self._fault:
            return None
        return (
            f"THE HISTORY IS NOT BEING STORED ({self._fault}). Parts are still judged. So far {self.lost['results']} "
            f"results and {self.lost['frames']} frames are lost. Free some space for {self.folder}."
        )

    def _lose(self, kind: str, error: Exception) -> None:
        self.lost[kind] += 1
        self.count(f"unstored_{kind}")
        self.on_loss(kind)
        self._fault, self._failed_at = str(error), time.monotonic()
        if self._failed_at - self._logged_at > ALARM_SECONDS:
            self._logged_at = self._failed_at
            log.error("%s", self.problem)

    def _keep_flushing(self) -> None:
        while not self._closed.wait(FLUSH_SECONDS):
            self._flush()
        self._flush()

    def _flush(self) -> None:
        with self._counting:
            counts = self._counts.copy()
        with suppress(*STORAGE_ERRORS):
            with self.writing() as database:
                database.executemany(
                    "INSERT INTO counters VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET count = count + excluded.count",
                    [(*key, count) for key, count in counts.items()],
                )
            with self._counting:
                self._counts -= counts
        # On a connection of its own, so that no part waits for the disk. The second pass is short, and lets the log
        # start over, which it cannot while parts keep coming in between.
        with suppress(*STORAGE_ERRORS), closing(connect(self.folder)) as database:
            database.execute("PRAGMA wal_checkpoint(PASSIVE)")
            with self._writing:
                database.execute("PRAGMA wal_checkpoint(PASSIVE)")


def log_event(database: sqlite3.Connection, product: str, kind: str, detail: Mapping[str, Any]) -> None:
    values = time.time_ns() // 10**6, product, kind, json.dumps(detail)
    database.execute("INSERT INTO events (time_ms, product, kind, detail) VALUES (?, ?, ?, ?)", values)


def _insert(database: sqlite3.Connection, inspection: Inspection) -> int:
    result = inspection.deciding
    score = None if result.verdict == "error" else result.score
    kinds = [region.type or "defect" for region in result.regions[:1]] + result.reasons
    row = {
        "time_ms": inspection.time_ms,
        "product": inspection.product,
        "source": inspection.source,
        "part": None if inspection.part is None else str(inspection.part).encode(errors="replace").decode(),
        "verdict": result.verdict,
        "score": result.score,
        "closeness": None if score is None else abs(score - result.threshold),
        "type": kinds[0] if kinds else None,
        "bundle": result.bundle,
        "body": json.dumps(inspection.to_dict()),
    }
    database.execute(
        "INSERT INTO tallies "
        "VALUES (:product, :time_ms / 60000, :verdict, coalesce(:type, ''), 1, coalesce(:score, 0)) "
        "ON CONFLICT DO UPDATE SET count = count + 1, score_sum = score_sum + excluded.score_sum",
        row,
    )
    statement = f"INSERT INTO results ({', '.join(row)}) VALUES ({', '.join(f':{column}' for column in row)})"
    return database.execute(statement, row).lastrowid or 0
