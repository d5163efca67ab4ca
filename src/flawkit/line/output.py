"""Results as rows of text."""

import csv
import io
import json
from collections.abc import Iterable, Iterator
from typing import Any

from flawkit.line.views import PartResult
from flawkit.runtime.result import Result
from flawkit.text import as_text

HISTORY_COLUMNS = ("id", "product", "source", "part", "part_verdict", "view", "label")
PART_COLUMNS = ("part", "part_verdict", "view")
CSV_COLUMNS = (
    "image",
    "verdict",
    "score",
    "threshold",
    "reasons",
    "regions",
    "shape",
    "length",
    "width",
    "unit",
    "message",
    "ms",
    "bundle",
    "time",
)


def csv_rows(result: Result | PartResult) -> list[list[Any]]:
    if isinstance(result, PartResult):
        return [
            [as_text(result.part), result.verdict, as_text(view), *csv_rows(seen)[0]]
            for view, seen in result.views.items()
        ]
    values = result.to_dict()
    values |= values.get("size", {}) | {
        "reasons": " ".join(result.reasons),
        "regions": json.dumps(values["regions"], ensure_ascii=False),
    }
    return [[as_text(values.get(column)) for column in CSV_COLUMNS]]


def history_csv(entries: Iterable[dict[str, Any]]) -> Iterator[str]:
    """The heading, and then the lines of a station's results, one for each view, some hundreds at a time."""
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(HISTORY_COLUMNS + CSV_COLUMNS)
    for entry in entries:
        for view, seen in entry.get("views", {"": entry}).items():
            own = entry | {"part_verdict": entry["verdict"], "view": view, "label": seen.get("label")}
            result = Result.from_dict(seen | {"time": entry["time"]})
            writer.writerow([as_text(own.get(column)) for column in HISTORY_COLUMNS] + csv_rows(result)[0])
        if text.tell() > 100_000:
            yield text.getvalue()
            text.seek(text.truncate(0))
    yield text.getvalue()


def history_line(entry: dict[str, Any]) -> str:
    views = {view: Result.from_dict(seen) for view, seen in entry.get("views", {}).items()}
    part = "" if entry.get("part") is None or views else f"  part {entry['part']}"
    label = f"  labelled {entry['label']}" if "label" in entry else ""
    verdict = summary(PartResult(str(entry["part"] or ""), views) if views else Result.from_dict(entry))
    return f"{entry['id']:>7}  {entry['time']}  {entry['product']}  {verdict}{part}{label}"


def summary(result: Result | PartResult) -> str:
    """A line for a person to read; for a part, one more for each view."""
    if isinstance(result, PartResult):
        return "\n".join(
            [f"{result.verdict:<5}  {result.part}", *(f"  {summary(view)}" for view in result.views.values())]
        )
    found = [f"{region.type or 'defect'} at {region.box[0]},{region.box[1]}" for region in result.regions[:3]]
    size = f"{result.size.length:g} x {result.size.width:g} {result.size.unit}" if result.size else ""
    details = [
        result.message,
        f"shape: {result.shape}" if "shape" in result.reasons else None,
        f"{size} is out of tolerance" if "size" in result.reasons else size,
        ", ".join(found),
    ]
    score = "" if result.score is None else f"{result.score:.2f} / {result.threshold:.2f}"
    line = f"{result.verdict:<5}  {score:>14}  {result.image or ''}  {'; '.join(filter(None, details))}"
    return line.replace("\n", "\\n").rstrip()
