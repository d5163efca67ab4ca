from pathlib import Path
from typing import Annotated

from typer import Argument, Context, Option, Typer

from flawkit_cli.terminal import say, show_table

app = Typer(rich_markup_mode=None)


@app.callback(invoke_without_command=True)
def plugins(context: Context) -> None:
    """List the methods and augmenters, or start and check one of your own.

    \b
      flawkit plugins
      flawkit plugins new my-method
      flawkit plugins check my-method
    """
    if context.invoked_subcommand:
        return
    from flawkit.methods.registry import AUGMENTERS, METHODS, plugins
    from flawkit.progress import quiet

    for title, group in (("Methods", METHODS), ("Augmenters", AUGMENTERS)):
        with quiet():
            rows = [(plugin.name, plugin.package, plugin.describe()) for plugin in plugins(group)]
        show_table(["name", "package", ""], rows, title)
    say("anomalib's own models are methods too: anomalib:patchcore, anomalib:padim and so on.")


@app.command()
def new(
    name: Annotated[str, Argument()], out: Annotated[Path | None, Option(help="[default: flawkit-NAME]")] = None
) -> None:
    """Write an installable package with a working method and its test."""
    from flawkit.methods.scaffold import write_plugin

    folder = write_plugin(name, out or Path(f"flawkit-{name}"))
    say(f"Wrote {folder}. Next:\n  pip install -e {folder.resolve()}\n  flawkit plugins check {name}")


@app.command()
def check(name: Annotated[str, Argument()], preset: str = "default") -> None:
    """Run the plugin contract on a small drawn product."""
    from flawkit.progress import show_progress
    from flawkit.testing import check_method

    with show_progress():
        check_method(name, preset=preset, report=lambda step: say(f"ok: {step}", "green"))
