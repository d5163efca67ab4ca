"""Who may reach the server, and who may change an inspector."""

import secrets
import signal
import socket
import threading
from dataclasses import dataclass
from urllib.parse import urlsplit

import uvicorn
from fastapi import FastAPI, HTTPException, Request

from flawkit.errors import FlawkitError
from flawkit.line.settings import is_loopback

IDLE_SECONDS = 7 * 24 * 3600  # a client's cycle may be long; the system's keep-alive finds those that are gone
SHUTDOWN_SECONDS = 5


@dataclass(frozen=True)
class Tokens:
    """`line` is for cameras and operators. `engineer` may do all that they may, and change the inspector too."""

    line: str | None = None
    engineer: str | None = None

    def __post_init__(self) -> None:
        if self.line and self.line == self.engineer:
            raise FlawkitError(
                "The engineer's token must differ from the line's, or a camera could change the inspector."
            )

    def require_access(self, request: Request) -> None:
        if self.line:
            if not (_bears(request, self.line) or _bears(request, self.engineer)):
                raise HTTPException(
                    401, "Send the token as 'Authorization: Bearer TOKEN'.", {"WWW-Authenticate": "Bearer"}
                )
            return
        # With no token, a web page open on this PC must not be able to reach in, directly or by rebinding its name.
        origin = request.headers.get("origin")
        if not is_loopback(request.url.hostname) or (origin and urlsplit(origin).netloc != request.url.netloc):
            raise HTTPException(
                403, "Without a token, only this machine's own programs and this server's page are answered."
            )

    def require_engineer(self, request: Request) -> None:
        if self.line and not self.engineer:
            raise HTTPException(
                403, "Changing the inspector takes a second token. Start the station with FLAWKIT_ENGINEER_TOKEN."
            )
        if self.engineer and not _bears(request, self.engineer):
            raise HTTPException(403, "Changing the inspector takes the engineer's token.")


def _bears(request: Request, token: str | None) -> bool:
    sent = request.headers.get("authorization", "").encode("latin-1")
    return bool(token) and secrets.compare_digest(sent, f"Bearer {token}".encode())


def listen(host: str, port: int, tokens: Tokens) -> socket.socket:
    if not (tokens.line or is_loopback(host)):
        raise FlawkitError(
            f"Serving on {host} opens the inspector to the network. Set FLAWKIT_TOKEN to a secret, or pass --token."
        )
    listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    # Inherited by each connection. Without the first, an answer waits 40 ms for the client's acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
    return listener


def run(app: FastAPI, listener: socket.socket) -> None:
    config = uvicorn.Config(
        app,
        log_level="warning",
        access_log=False,
        timeout_keep_alive=IDLE_SECONDS,
        timeout_graceful_shutdown=SHUTDOWN_SECONDS,
    )
    if threading.current_thread() is not threading.main_thread():
        return uvicorn.Server(config).run([listener])
    # uvicorn raises the signal again when it has stopped, which would end the process before the history is closed.
    before = signal.signal(signal.SIGTERM, lambda *_: None)
    try:
        uvicorn.Server(config).run([listener])
    finally:
        signal.signal(signal.SIGTERM, before)
