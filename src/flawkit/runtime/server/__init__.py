"""Bundles over HTTP, with a page for operators."""

from flawkit.runtime.server.access import listen, run
from flawkit.runtime.server.app import create_app

__all__ = ["create_app", "listen", "run"]
