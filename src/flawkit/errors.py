"""Errors that a user can act on. The CLI prints them without a traceback."""

import difflib
from collections.abc import Iterable


class FlawkitError(Exception):
    """The message names the cause and, where there is one, the fix."""


class ImageError(FlawkitError):
    """An image cannot be judged."""


class Outdated(FlawkitError):
    """A bundle got a new version while a change to the old one was being made."""


def choices_hint(typed: str, valid: Iterable[str]) -> str:
    names = sorted(valid)
    close = difflib.get_close_matches(typed.lower(), names, n=1)
    return f"Did you mean '{close[0]}'?" if close else f"Choose from: {', '.join(names)}."
