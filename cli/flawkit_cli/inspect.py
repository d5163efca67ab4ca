import csv
import json
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

import flawkit
from flawkit.errors import FlawkitError
from flawkit_cli.options import BundleFolder
from flawkit_cli.terminal import VERDICT_STYLES, say

if TYPE_CHECKING:
    from flawkit.line.views import PartResult
    from flawkit.runtime.result import Result

THROUGHPUT_FROM = 16  # images


class Format(StrEnum):
    TABLE = "table"
    JSONL = "jsonl"
    CSV = "csv"


def inspect(
    bundle: BundleFolder,
    images: Annotated[list[Path], Argument(metavar="IMAGE_OR_FOLDER...")],
    output: Annotated[Format, Option("--format")] = Format.TABLE,
    overlays: Annotated[Path | None, Option(metavar="FOLDER", help="Draw each verdict into this folder.")] = None,
    view: Annotated[list[str] | None, Option(metavar="NAME[=DIR]", help="A view of each part, and its bundle.")] = None,
    watch: Annotated[bool, Option("--watch", help="Keep judging the images that appear in a folder.")] = False,
    log: Annotated[Path | None, Option(metavar="FILE", help="With --watch: where results are appended.")] = None,
) -> None:
    """Judge images. The exit status is 0 if all pass, 1 if some fail, and 2 on any error.

    \b
      flawkit inspect cap new-photos/ --overlays pictures/
      flawkit inspect cap photos/ --view top --view side=cap-side
      flawkit inspect cap incoming/ --watch --log results.jsonl
    """
    from flawkit.imaging.finding import expand_folders
    from flawkit.line.watch import HotFolder
    from flawkit.runtime.overlay import with_overlay
    from flawkit.runtime.result import EXIT_STATUS

    if overlays and any(overlays.resolve().is_relative_to(path.resolve()) for path in images):
        raise FlawkitError("The overlays would be judged as parts. Put them outside the folder of images.")
    results: Iterable[Result | PartResult]
    paths, others = ([], []) if watch or log else expand_folders(images)
    if others:
        say(
            f"Warning: {len(others)} files such as {others[0]} are no images, and are not judged.",
            "yellow",
            stderr=True,
        )
    if watch or log:
        if not (watch and log) or len(images) > 1 or view:
            raise FlawkitError("--watch takes one folder, no views, and --log FILE, which remembers what was judged.")
        inspector = flawkit.Inspector(bundle)
        results = (with_overlay(inspector, evidence, overlays) for evidence in HotFolder(inspector, images[0], log))
    elif view:
        station = flawkit.Station(
            {name: folder or bundle for name, _, folder in (v.partition("=") for v in view)}, overlays
        )
        results = (station.inspect(views, part) for part, views in station.group(paths).items())
    else:
        inspector = flawkit.Inspector(bundle, throughput=len(paths) >= THROUGHPUT_FROM)
        results = inspector.map(lambda path: with_overlay(inspector, inspector.examine(path), overlays), paths)
    verdicts = Counter(result.verdict for result in _printed(results, output, by_part=bool(view)))
    if output == Format.TABLE:
        say(f"{verdicts['pass']} passed, {verdicts['fail']} failed, {verdicts['error']} could not be judged", "bold")
    raise Exit(max(EXIT_STATUS[verdict] for verdict in verdicts))


def _printed(
    results: "Iterable[Result | PartResult]", output: Format, by_part: bool
) -> "Iterator[Result | PartResult]":
    from flawkit.line.output import CSV_COLUMNS, PART_COLUMNS, csv_rows, summary

    writer = csv.writer(sys.stdout, lineterminator="\n")
    if output == Format.CSV:
        writer.writerow(PART_COLUMNS * by_part + CSV_COLUMNS)
    for result in results:
        if output == Format.JSONL:
            print(json.dumps(result.to_dict()))
        elif output == Format.CSV:
            writer.writerows(csv_rows(result))
        else:
            say(summary(result), VERDICT_STYLES[result.verdict])
        sys.stdout.flush()
        yield result
