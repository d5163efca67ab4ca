from pathlib import Path
from typing import Annotated

from typer import Option

from flawkit_cli.evaluate import show_figures
from flawkit_cli.serve import announce
from flawkit_cli.terminal import say


def demo(
    out: Annotated[Path | None, Option(help="A new folder.  [default: flawkit-demo, or the next free name]")] = None,
    product: Annotated[
        str, Option(metavar="washers|pins", help="Pins show shape and size too, take longer and need the weights.")
    ] = "washers",
    line: Annotated[bool, Option("--line", help="Then run a station with a simulated camera and PLC.")] = False,
    port: Annotated[int, Option(min=0, max=65535, help="With --line: the port of its pages.")] = 8000,
) -> None:
    """Draw a product, train on it, teach it, and inspect parts that it has not seen.

    Where the pretrained weights cannot be had, the washers train from nothing, and teaching is left out. With --line,
    --out may also name the folder of an earlier demo.
    """
    from flawkit.demo.line import require_modbus, run_line

    if line:
        require_modbus()
    if not (line and out and (out / "bundle").is_dir() and (out / "parts" / "test").is_dir()):
        out = _tour(product, out)
    if line:
        say("A simulated PLC now triggers one part a second. Open the page, and stop with Ctrl-C.")
        run_line(out, port, announce)


def _tour(product: str, out: Path | None) -> Path:
    from flawkit.demo.tour import TAUGHT_DEFECTS, run_demo
    from flawkit.progress import show_progress

    with show_progress():
        tour = run_demo(product, out)
    if tour.untaught:
        escapes = tour.untaught.figures["escapes"]
        say(f"From good parts alone, {escapes['count']} of {escapes['of']} defects escape.")
        say(f"After `flawkit teach` with {TAUGHT_DEFECTS} other defects, and no masks:\n")
    show_figures(tour.evaluation)
    say("These parts are drawn, so the figures are synthetic.")
    say(f"Pictures: {tour.folder / 'overlays'}\nReport:   {tour.folder / 'report.html'}")
    say(f"Try:      flawkit inspect {tour.folder / 'bundle'} {tour.folder / 'parts' / 'test'}")
    say(f"          flawkit demo --line --out {tour.folder}")
    return tour.folder
