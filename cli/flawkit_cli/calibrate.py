import re
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import flawkit
from flawkit.errors import FlawkitError
from flawkit_cli.options import BundleFolder, Good, Rate
from flawkit_cli.terminal import say

AREA = "X0,Y0,X1,Y1"


def calibrate(
    bundle: BundleFolder,
    data: Annotated[Path | None, Argument(metavar="[DATA]", help="More labelled images for the threshold.")] = None,
    replace: Annotated[bool, Option("--replace", help="Drop the stored scores, and use DATA alone.")] = False,
    false_reject_rate: Rate = None,
    threshold: Annotated[float | None, Option(help="Set the threshold by hand.")] = None,
    reference: Annotated[Path | None, Option(metavar="IMAGE", help="A photo of a part of known length.")] = None,
    length: Annotated[float | None, Option(metavar="MM", help="The reference part's length.")] = None,
    mm_per_pixel: Annotated[float | None, Option(metavar="MM", help="The scale, if it is known.")] = None,
    inspect: Annotated[list[str] | None, Option(metavar=AREA, help="Judge only here. `none` takes these off.")] = None,
    ignore: Annotated[list[str] | None, Option(metavar=AREA, help="Never judge here. `none` takes these off.")] = None,
    min_defect_area: Annotated[
        str | None, Option(metavar="40px|0.2mm2", help="Smaller defects pass; 0 for none.")
    ] = None,
    good: Good = None,
) -> None:
    """Change a bundle's threshold, scale or rules, without training again.

    \b
      flawkit calibrate cap --false-reject-rate 0.5%
      flawkit calibrate cap more-good-parts/
      flawkit calibrate pin --reference gauge-pin.png --length 11.0
      flawkit calibrate cap --ignore 0,0,200,40 --min-defect-area 40px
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
            inspect=_areas(inspect),
            ignore=_areas(ignore),
            min_defect_area=min_defect_area,
            mm_per_pixel=mm_per_pixel,
        )
    parts = manifest.calibration.parts
    say(f"Threshold: {manifest.threshold:.4g}, which {effect_in_words(manifest, parts)}.")
    say(f"Before:    {before.threshold:.4g}, which {effect_in_words(before, parts)}.")
    if reference:
        say(
            f"Scale: put `mm_per_pixel: {manifest.size.mm_per_pixel:.6g}` under `size` in the product "
            "file, to keep it when you retrain."
        )
    if (rules := manifest.rules) != before.rules:
        for name, areas in rules.areas.model_dump(mode="json").items():
            say(f"{name.capitalize() + ':':<11}{areas or 'as in training'}")
        say(f"Least defect area: {rules.min_defect_area or 'none'}")
        say(
            "`flawkit evaluate` shows what these rules do. To keep them when you retrain, put them in the product file."
        )
    for note in manifest.calibration.notes:
        say(note, "yellow")


def _areas(texts: list[str] | None) -> list[list] | None:
    """Four numbers are a box, and more are the corners of a polygon."""
    if not texts:
        return None
    areas: list[list] = []
    for text in (text for text in texts if text.strip().lower() != "none"):
        try:
            numbers = [float(word) for word in re.split(r"[\s,;\[\]()]+", text) if word]
        except ValueError:
            numbers = []
        if len(numbers) < 4 or len(numbers) % 2:
            raise FlawkitError(f"'{text}' is no area. Give {AREA}, or the x and y of three or more corners.")
        areas.append(numbers if len(numbers) == 4 else list(zip(numbers[::2], numbers[1::2])))
    return areas
