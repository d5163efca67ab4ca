from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import flawkit
from flawkit_cli.options import BundleFolder, Good, Rate
from flawkit_cli.terminal import say


def calibrate(
    bundle: BundleFolder,
    data: Annotated[Path | None, Argument(metavar="[DATA]", help="More labelled images for the threshold.")] = None,
    replace: Annotated[bool, Option("--replace", help="Drop the stored scores, and use DATA alone.")] = False,
    false_reject_rate: Rate = None,
    threshold: Annotated[float | None, Option(help="Set the threshold by hand.")] = None,
    reference: Annotated[Path | None, Option(metavar="IMAGE", help="A photo of a part of known length.")] = None,
    length: Annotated[float | None, Option(metavar="MM", help="The reference part's length.")] = None,
    good: Good = None,
) -> None:
    """Change a bundle's threshold or scale, without training again.

    \b
      flawkit calibrate cap --false-reject-rate 0.5%
      flawkit calibrate cap more-good-parts/
      flawkit calibrate pin --reference gauge-pin.png --length 11.0
    """
    from flawkit.bundle.folder import Bundle
    from flawkit.evaluation.stored import effect_in_words
    from flawkit.progress import show_progress

    before = Bundle.peek(bundle).manifest
    with show_progress():
        manifest = flawkit.calibrate(
            bundle,
            data,
            replace=replace,
            false_reject_rate=false_reject_rate,
            threshold=threshold,
            reference=reference,
            length=length,
            good=good,
        )
    parts = manifest.calibration.parts
    say(f"Threshold: {manifest.threshold:.4g}, which {effect_in_words(manifest, parts)}.")
    say(f"Before:    {before.threshold:.4g}, which {effect_in_words(before, parts)}.")
    if reference:
        say(
            f"Scale: put `mm_per_pixel: {manifest.size.mm_per_pixel:.6g}` under `size` in the product "
            "file, to keep it when you retrain."
        )
    for note in manifest.calibration.notes:
        say(note, "yellow")
