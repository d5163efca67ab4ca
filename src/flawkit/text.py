"""Keeping users' text as text."""

import os
import shlex
import subprocess
from typing import Any


def as_text(value: Any) -> Any:
    """A spreadsheet would run a cell that starts like a formula; an apostrophe stops that."""
    return (
        f"'{value}"
        if isinstance(value, str) and value.lstrip(" ").startswith(("=", "+", "-", "@", "\t", "\r", "\n"))
        else value
    )


def printable(text: object) -> str:
    """Control characters spelt out, so that a file's name cannot drive the terminal."""
    return "".join(letter if letter.isprintable() or letter == "\n" else ascii(letter)[1:-1] for letter in str(text))


def shell_word(text: object) -> str:
    """Quoted for the shell of this system, if it needs it."""
    return subprocess.list2cmdline([str(text)]) if os.name == "nt" else shlex.quote(str(text))
