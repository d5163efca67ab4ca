from pathlib import Path
from typing import Annotated

from typer import Option

import flawkit
from flawkit_cli.options import BundleFolder
from flawkit_cli.terminal import say


def export(bundle: BundleFolder, out: Annotated[Path, Option(metavar="FILE")] = Path("model.onnx")) -> None:
    """Write a bundle's network as ONNX.

    \b
      flawkit export cap --out cap.onnx
    """
    for path in flawkit.export(bundle, out):
        say(f"Wrote {path}")
