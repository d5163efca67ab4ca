from pathlib import Path
from typing import Annotated

from typer import Option

from flawkit_cli.evaluate import show_figures
from flawkit_cli.terminal import say


def demo(
    out: Annotated[Path | None, Option(help="A new folder.  [default: flawkit-demo, or the next free name]")] = None,
    product: Annotated[
        str, Option(metavar="washers|pins", help="Pins show shape and size too, take longer and download weights.")
    ] = "washers",
) -> None:
    """Draw a product, train on it, and inspect parts that it has not seen. The washers need no download."""
    from flawkit.demo.tour import run_demo
    from flawkit.progress import show_progress

    with show_progress():
        folder, evaluation = run_demo(product, out)
    show_figures(evaluation)
    say(
        f"These parts are drawn, so the figures are synthetic.\nPictures: {folder / 'overlays'}\nReport:   "
        f"{folder / 'report.html'}"
    )
    say(f"Try:      flawkit inspect {folder / 'bundle'} {folder / 'parts' / 'test'}")
