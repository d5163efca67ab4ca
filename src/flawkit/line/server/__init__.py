"""Bundles over HTTP, with a page for operators."""

from flawkit.line.server.access import listen, run
from flawkit.line.server.app import create_app

__all__ = ["create_app", "listen", "run"]
