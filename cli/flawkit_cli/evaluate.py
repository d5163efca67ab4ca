import json
from pathlib import Path
from typing import Annotated, Any

from typer import Option

import flawkit
from flawkit_cli.options import BundleFolder, Data, Good, TableOrJson
from flawkit_cli.terminal import say, show_table


def evaluate(
    bundle: BundleFolder,
    data: Data,
    output: Annotated[TableOrJson, Option("--format")] = TableOrJson.TABLE,
    against: Annotated[
        Path | None, Option(metavar="DIR", help="List the parts that this bundle judged otherwise.")
    ] = None,
    report: Annotated[
        Path | None, Option(metavar="FILE", help="The HTML report.  [default: DIR/evaluation.html]")
    ] = None,
    good: Good = None,
) -> None:
    """Measure a bundle on labelled images: the test split, or all of them if there is none.

    \b
      flawkit evaluate cap parts/
      flawkit evaluate cap-new parts/ --against cap
    """
    from flawkit.progress import show_progress

    report = report or bundle / "evaluation.html"
    with show_progress():
        figures = flawkit.evaluate(bundle, data, against=against, report=report, good=good).figures
    if output == TableOrJson.JSON:
        return print(json.dumps(figures, indent=1))
    show_figures(figures)
    if against:
        show_table(
            ["image", "label", "before", "now"], (list(c.values()) for c in figures["changed"]), "Changed verdicts"
        )
    say(f"Report: {report}")


def show_figures(figures: dict[str, Any]) -> None:
    from flawkit.evaluation.wording import figure_rows, seen_warning

    show_table(["", ""], figure_rows(figures), f"Figures from {figures['images']} images")
    if recall := figures["recall_by_type"]:
        confusion = figures["type_confusion"]
        named = sorted({name for row in confusion.values() for name in row})
        rows = (
            [name, f"{hits['caught']} of {hits['of']}", *(confusion.get(name, {}).get(other) for other in named)]
            for name, hits in recall.items()
        )
        show_table(["type", "caught", *(f"named {name}" for name in named)], rows)
    for note in figures.get("notes", []):
        say(f"Warning: {note}", "yellow")
    if warning := seen_warning(figures):
        say(warning, "yellow")
