from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import flawkit
from flawkit_cli.options import Device
from flawkit_cli.terminal import say

PORT = "[HOST:]PORT"


def serve(
    sources: Annotated[
        list[Path], Argument(metavar="DIR...", help="Bundles, served under their names; or a station file.")
    ],
    host: Annotated[str | None, Option(help="For HTTP. Any but loopback needs a token.  [default: 127.0.0.1]")] = None,
    port: Annotated[int | None, Option(help="[default: 8000]")] = None,
    token: Annotated[str | None, Option(envvar="FLAWKIT_TOKEN", help="The secret that clients must send.")] = None,
    engineer_token: Annotated[
        str | None, Option(envvar="FLAWKIT_ENGINEER_TOKEN", help="A second secret, for changing the inspector.")
    ] = None,
    camera: Annotated[
        str | None, Option(metavar="SOURCE", help="A device number, stream, video file, pylon:SERIAL or folder.")
    ] = None,
    free_running: Annotated[
        bool | None, Option("--free-running/--triggered", help="[default: triggered with a PLC, or a folder]")
    ] = None,
    watch: Annotated[Path | None, Option(metavar="FOLDER", help="Judge the images that appear here.")] = None,
    modbus: Annotated[str | None, Option(metavar=PORT, help="Offer the PLC handshake over Modbus TCP.")] = None,
    opcua: Annotated[str | None, Option(metavar=PORT, help="Offer it over OPC UA.")] = None,
    opcua_certificate: Annotated[Path | None, Option(metavar="FILE", help="Needed beyond loopback.")] = None,
    opcua_key: Annotated[Path | None, Option(metavar="FILE", help="The certificate's private key.")] = None,
    deadline_ms: Annotated[float | None, Option(help="From a trigger to its answer.  [default: 2000]")] = None,
    history: Annotated[
        Path | None, Option(metavar="FOLDER", help="The record of every part.  [default: history]")
    ] = None,
    history_megabytes: Annotated[float | None, Option(help="The limit for its frames.  [default: 5000]")] = None,
    feedback: Annotated[Path | None, Option(metavar="FOLDER", help="Corrected images.  [default: feedback]")] = None,
    queue: Annotated[int | None, Option(help="Requests that may wait before the answer is 503.  [default: 32]")] = None,
    max_megabytes: Annotated[float | None, Option(help="A larger body gets 413.  [default: 64]")] = None,
    device: Device = None,
) -> None:
    """Run a station: HTTP, pages, cameras, a hot folder and a PLC, with a record of every part.

    \b
      flawkit serve cap pin
      curl --data-binary @part.png http://127.0.0.1:8000/products/cap/inspect
      flawkit serve cap --camera 0 --modbus 5020
      flawkit serve station.yaml
    """
    from flawkit.line.settings import address

    flawkit.serve(
        *sources,
        token=token,
        engineer_token=engineer_token,
        on_start=announce,
        host=host,
        port=port,
        camera=camera,
        free_running=free_running,
        watch=watch,
        modbus=modbus,
        opcua=opcua and address(opcua) | {"certificate": opcua_certificate, "key": opcua_key},
        deadline_ms=deadline_ms,
        history=history,
        history_megabytes=history_megabytes,
        feedback=feedback,
        queue=queue,
        max_megabytes=max_megabytes,
        device=device,
    )


def announce(addresses: dict[str, str]) -> None:
    say("\n".join(f"{'Serving' if name == 'HTTP' else name} on {where}" for name, where in addresses.items()))
