import json
from dataclasses import asdict
from typing import Annotated

from typer import Argument, Option

import flawkit
from flawkit_cli.options import BundleFolder, TableOrJson
from flawkit_cli.terminal import say, show_table


def versions(bundle: BundleFolder, output: Annotated[TableOrJson, Option("--format")] = TableOrJson.TABLE) -> None:
    """List the versions that a bundle keeps, with what each does to its stored parts."""
    listed = flawkit.versions(bundle)
    if output == TableOrJson.JSON:
        return print(json.dumps([asdict(version) for version in listed], indent=1))
    rows = (
        [
            f"{version.number}{' (current)' if version.current else ''}",
            version.id,
            version.time,
            f"{version.command} {version.detail}",
            version.method,
            f"{version.threshold:.4g}",
            f"{version.false_rejects} of {version.good}",
            f"{version.escapes} of {version.defective}" if version.defective else None,
        ]
        for version in listed
    )
    show_table(["version", "id", "when", "what", "method", "threshold", "false rejects", "escapes"], rows)


def rollback(
    bundle: BundleFolder,
    version: Annotated[
        str | None, Argument(metavar="[VERSION]", help="A number or id.  [default: the one before]")
    ] = None,
) -> None:
    """Restore an earlier version of a bundle exactly. The current one is kept.

    \b
      flawkit rollback cap
      flawkit rollback cap 3
    """
    restored = flawkit.rollback(bundle, version)
    say(f"{bundle} is at version {restored.number} ({restored.id}), from {restored.command} at {restored.time}.")
