from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from flawkit_cli.terminal import say


def serve(
    bundles: Annotated[list[Path], Argument(metavar="DIR...", help="Each is served under its folder's name.")],
    host: Annotated[str, Option(help="Any address but loopback needs a token.")] = "127.0.0.1",
    port: Annotated[int, Option(min=0, max=65535)] = 8000,
    token: Annotated[str | None, Option(envvar="FLAWKIT_TOKEN", help="The secret that clients must send.")] = None,
    feedback: Annotated[Path, Option(metavar="FOLDER", help="Where operators' corrections go.")] = Path("feedback"),
    queue: Annotated[int, Option(min=1, help="Requests that may wait before the answer is 503.")] = 32,
    max_megabytes: Annotated[float, Option(min=0, help="A larger body gets 413.")] = 64,
) -> None:
    """Serve bundles over HTTP, with a page for operators.

    \b
      flawkit serve cap pin
      curl --data-binary @part.png http://127.0.0.1:8000/products/cap/inspect
    """
    from flawkit.line.server import create_app, listen, run

    with listen(host, port, token) as listener:
        app = create_app(bundles, token=token, feedback=feedback, queue=queue, max_bytes=int(max_megabytes * 1e6))
        say(f"Serving on http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}/")
        run(app, listener)
