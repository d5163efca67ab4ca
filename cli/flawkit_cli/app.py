"""The commands, and how their errors reach the terminal."""

import os
import sys
import warnings
from typing import Annotated

import typer

import flawkit
from flawkit.errors import FlawkitError
from flawkit_cli import (
    bench,
    calibrate,
    capture,
    check,
    demo,
    evaluate,
    export,
    history,
    inspect,
    plugins,
    serve,
    synth,
    teach,
    train,
    versions,
)
from flawkit_cli.terminal import ERROR_STATUS, complain

HELP = """From a folder of part photos to a calibrated defect inspector.

\b
  flawkit demo
  flawkit train parts/ --out cap
  flawkit inspect cap new-photos/
"""

app = typer.Typer(
    help=HELP, no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None
)
for command in (
    demo.demo,
    check.check,
    train.train,
    inspect.inspect,
    evaluate.evaluate,
    teach.teach,
    calibrate.calibrate,
    versions.versions,
    versions.rollback,
    serve.serve,
    history.history,
    capture.capture,
    export.export,
    synth.synth,
    bench.bench,
):
    app.command()(command)
app.add_typer(plugins.app, name="plugins")


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"flawkit {flawkit.__version__}")
        raise typer.Exit


@app.callback()
def _options(
    _: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    pass


def main() -> None:
    debug = os.environ.get("FLAWKIT_DEBUG")
    if not debug:
        warnings.simplefilter("ignore")
        os.environ["PYTHONWARNINGS"] = "ignore"  # for the processes that jobs run in
    # Redirected on Windows, output would be in a code page that lacks most letters.
    sys.stdout.reconfigure(encoding=None if sys.stdout.isatty() else "utf-8", errors="backslashreplace")  # type: ignore[union-attr]
    try:
        app(prog_name="flawkit")
    except Exception as error:
        if debug:
            raise
        # Python's own status for a crash is 1, which a line would read as "some parts failed".
        expected = isinstance(error, FlawkitError | OSError)
        complain(error if expected else f"{type(error).__name__}: {error} (FLAWKIT_DEBUG=1 shows the traceback)")
        sys.exit(ERROR_STATUS)
