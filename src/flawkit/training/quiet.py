"""Keeping the training libraries' chatter off the terminal."""

import contextlib
import io
import logging
import os
import warnings
from collections.abc import Iterator


@contextlib.contextmanager
def quiet() -> Iterator[None]:
    """Silence logs, warnings and prints, unless FLAWKIT_DEBUG is set. flawkit's progress bars stay."""
    if os.environ.get("FLAWKIT_DEBUG"):
        yield
        return
    level = logging.root.manager.disable
    logging.disable(logging.ERROR)
    try:
        with warnings.catch_warnings(action="ignore"), contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
            yield
    finally:
        logging.disable(level)
