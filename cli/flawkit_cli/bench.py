from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

import flawkit
from flawkit_cli.options import Ray
from flawkit_cli.terminal import ERROR_STATUS, complain, say


def bench(
    suite: Annotated[Path, Argument(help="A suite file, or the root of MVTec AD or VisA.")],
    out: Annotated[Path, Option(metavar="FOLDER", help="Results; finished cells in it are kept.")] = Path("bench"),
    root: Annotated[Path | None, Option(metavar="FOLDER", help="Where the suite's data paths start.")] = None,
    model: Annotated[list[str] | None, Option(metavar="NAME", help="Run these methods only.")] = None,
    seed: Annotated[list[int] | None, Option(help="Run these seeds only.")] = None,
    ray: Ray = None,
) -> None:
    """Train, evaluate and time products x methods x seeds.

    \b
      flawkit bench configs/suites/good-only.yaml --root data/
      flawkit bench mvtec/ --model template --model anomalib:padim
    """
    from flawkit.benchmark.scoreboard import markdown
    from flawkit.progress import show_progress

    with show_progress():
        rows = flawkit.bench(suite, out, root=root, methods=model or (), seeds=seed or (), ray=ray)
    say(f"{markdown(rows)}\nTable, CSV and plot are in {out}")
    failed = [row for row in rows if "error" in row]
    for row in failed:
        complain(f"{row['product']}, {row['method']}, seed {row['seed']}: {row['error']}")
    raise Exit(ERROR_STATUS if failed else 0)
