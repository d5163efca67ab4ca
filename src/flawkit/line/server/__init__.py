"""The station over HTTP, with its pages."""

from flawkit.line.server.access import Tokens, listen, run
from flawkit.line.server.app import create_app

__all__ = ["Tokens", "create_app", "listen", "run"]
