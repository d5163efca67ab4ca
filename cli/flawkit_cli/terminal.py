"""Printing. Names come from users, so nothing is read as markup and control characters are spelt out."""

from collections.abc import Iterable, Sequence

from rich import box
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from flawkit.text import printable

ERROR_STATUS = 2
LISTED = 50
VERDICT_STYLES = {"pass": "green", "fail": "bold red", "error": "bold yellow"}


def say(message: object, style: str = "", stderr: bool = False) -> None:
    Console(stderr=stderr, soft_wrap=True).print(Text(printable(message), style))


def complain(message: object) -> None:
    say(f"Error: {message}", "red", stderr=True)


def show_list(title: str, lines: Sequence[str], rest_in: str | None = None) -> None:
    """With `rest_in`, a long list is cut short, and that is where the whole of it is."""
    shown = lines[:LISTED] if rest_in else lines
    if lines:
        say(f"{title} ({len(lines)}):", "bold")
    for line in shown:
        say("  " + line.replace("\n", "\\n"))
    if len(lines) > len(shown):
        say(f"  and {len(lines) - len(shown)} more; {rest_in} lists all")


def show_table(headings: Sequence[str], rows: Iterable[Sequence[object]], title: str | None = None) -> None:
    columns = (Column(Text(printable(heading)), overflow="fold") for heading in headings)
    table = Table(
        *columns, box=box.SIMPLE_HEAD, show_header=any(headings), title=title, title_justify="left", title_style="bold"
    )
    for row in rows:
        table.add_row(
            *(Text(printable("" if cell is None else cell), VERDICT_STYLES.get(str(cell), "")) for cell in row)
        )
    console = Console()
    console.width = console.width if console.is_terminal else 200
    console.print(table)
