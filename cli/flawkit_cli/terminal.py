"""Printing. Names come from users, so nothing is read as markup and control characters are spelt out."""

from collections.abc import Iterable, Sequence

from rich import box
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from flawkit.text import printable

ERROR_STATUS = 2
VERDICT_STYLES = {"pass": "green", "fail": "bold red", "error": "bold yellow"}


def say(message: object, style: str = "", stderr: bool = False) -> None:
    Console(stderr=stderr, soft_wrap=True).print(Text(printable(message), style))


def complain(message: object) -> None:
    say(f"Error: {message}", "red", stderr=True)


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
