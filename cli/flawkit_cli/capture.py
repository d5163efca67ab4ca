import sys
from itertools import islice
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from flawkit_cli.terminal import say


def capture(
    camera: Annotated[str, Argument(metavar="SOURCE", help="A device number, stream, video file or pylon:SERIAL.")],
    out: Annotated[Path, Option(metavar="FOLDER")],
    count: Annotated[int | None, Option(min=1, help="Stop after so many frames.")] = None,
    interval: Annotated[float | None, Option(min=0, metavar="SECONDS", help="[default: a frame at each Enter]")] = None,
) -> None:
    """Save a camera's frames, to train on.

    \b
      flawkit capture 0 --out parts/good
      flawkit capture pylon:40012345 --out parts/good --count 100 --interval 2
    """
    from flawkit.line.capture import captured, every

    if by_hand := interval is None and sys.stdin.isatty():
        say("Press Enter for each frame, and Ctrl-C to stop.")
    for path in captured(camera, out, islice(sys.stdin if by_hand else every(interval or 0), count)):
        say(path)
