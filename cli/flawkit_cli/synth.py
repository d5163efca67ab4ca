from pathlib import Path
from typing import Annotated

from typer import Option

import flawkit
from flawkit_cli.options import Data, Good, MaxDefects, Preset, Seed
from flawkit_cli.terminal import say


def synth(
    data: Data,
    out: Annotated[Path, Option(metavar="FOLDER", help="A new folder.")],
    count: Annotated[int, Option(min=1, help="How many defective images.")] = 100,
    augment: Annotated[str | None, Option(metavar="NAME", help="See `flawkit plugins`.  [default: bgan-only]")] = None,
    preset: Preset = None,
    max_defects: MaxDefects = None,
    seed: Seed = None,
    good: Good = None,
) -> None:
    """Generate defective images with exact masks, from a few real ones.

    \b
      flawkit synth parts/ --out generated/
      flawkit train parts/ --also generated/ --out cap
    """
    from flawkit.progress import show_progress

    with show_progress():
        sheet = flawkit.synth(
            data, out, count, augment=augment, preset=preset, max_defects=max_defects, seed=seed, good=good
        )
    say(f"Wrote {count} generated defects. Compare them with the real ones in {sheet}")
