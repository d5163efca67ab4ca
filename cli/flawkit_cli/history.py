import json
import sys
from contextlib import closing
from pathlib import Path
from typing import Annotated

from typer import Option

from flawkit.errors import FlawkitError
from flawkit_cli.options import Rows
from flawkit_cli.terminal import VERDICT_STYLES, say

TABLE_LIMIT = 50
Time = Annotated[str | None, Option(metavar="TIME", help="Such as 2027-01-31T06:00, or 8h for so long ago.")]


def history(
    folder: Annotated[Path, Option("--history", metavar="FOLDER", help="Where the station keeps it.")] = Path(
        "history"
    ),
    product: Annotated[str | None, Option(metavar="NAME")] = None,
    verdict: Annotated[str | None, Option(metavar="pass|fail|error")] = None,
    since: Time = None,
    until: Time = None,
    kind: Annotated[str | None, Option("--type", metavar="NAME", help="The type of the strongest defect.")] = None,
    part: Annotated[str | None, Option(help="The line's number for a part.")] = None,
    limit: Annotated[int | None, Option(min=1, help=f"[default: {TABLE_LIMIT} in a table, and otherwise all]")] = None,
    output: Annotated[Rows, Option("--format")] = Rows.TABLE,
    events: Annotated[bool, Option("--events", help="List changes of version, threshold and label instead.")] = False,
    export: Annotated[
        Path | None, Option(metavar="FOLDER", help="Write a product's labelled frames as a data set.")
    ] = None,
    view: Annotated[str, Option(metavar="NAME", help="With --export, for a product with several.")] = "",
) -> None:
    """List the parts that a station has judged, newest first.

    \b
      flawkit history --verdict fail --since 8h
      flawkit history --format csv > parts.csv
      flawkit history --product cap --export labelled/
    """
    from flawkit.line.history import query
    from flawkit.line.output import history_csv, history_line
    from flawkit.settings import validated

    if export:
        return _export(folder, product, view, export)
    if events:
        return _show_events(folder, product)
    filters = {"product": product, "verdict": verdict, "since": since, "until": until, "type": kind, "part": part}
    shown = limit or (TABLE_LIMIT if output == Rows.TABLE else None)
    entries = query.pages(folder, validated(query.Query, filters, "The query"), shown)
    if output == Rows.CSV:
        sys.stdout.writelines(history_csv(entries))
    elif output == Rows.JSONL:
        sys.stdout.writelines(f"{json.dumps(entry)}\n" for entry in entries)
    else:
        count = 0
        for count, entry in enumerate(entries, 1):  # noqa: B007
            say(history_line(entry), VERDICT_STYLES[entry["verdict"]])
        say(f"The newest {count}; --limit shows more." if count == shown else f"{count} results.", "bold")


def _show_events(folder: Path, product: str | None) -> None:
    from flawkit.line.history import query
    from flawkit.line.history.database import connect

    with closing(connect(folder)) as database:
        for event in query.events(database, product):
            say("  ".join(f"{key}={value}" for key, value in event.items() if value not in (None, "")))
        say(", ".join(f"{count} {name.replace('_', ' ')}" for name, count in query.counters(database).items()), "bold")


def _export(folder: Path, product: str | None, view: str, out: Path) -> None:
    from flawkit.line.history.labels import export_labelled

    if not product:
        raise FlawkitError("--export needs --product, since each product is a data set of its own.")
    export_labelled(folder, product, view, out)
    say(f"Wrote {out}, which `flawkit train` and `flawkit teach` read.")
