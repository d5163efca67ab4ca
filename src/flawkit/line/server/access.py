"""Who may reach the server."""

import ipaddress
import secrets
import socket
from urllib.parse import urlsplit

import uvicorn
from fastapi import FastAPI, HTTPException, Request

from flawkit.errors import FlawkitError


def _is_loopback(host: str | None) -> bool:
    try:
        return host == "localhost" or ipaddress.ip_address(host or "").is_loopback
    except ValueError:
        return False


def listen(host: str, port: int, token: str | None) -> socket.socket:
    if not (token or _is_loopback(host)):
        raise FlawkitError(
            f"Serving on {host} opens the inspector to the network. Set FLAWKIT_TOKEN to a secret, or pass --token."
        )
    listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    # Inherited by each connection. Without it, an answer waits 40 ms for the client's acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def run(app: FastAPI, listener: socket.socket) -> None:
    uvicorn.Server(uvicorn.Config(app, log_level="warning", access_log=False)).run([listener])


def require_access(request: Request, token: str | None) -> None:
    if token:
        sent = request.headers.get("authorization", "")
        if not secrets.compare_digest(sent.encode("latin-1"), f"Bearer {token}".encode()):
            raise HTTPException(401, "Send the token as 'Authorization: Bearer TOKEN'.", {"WWW-Authenticate": "Bearer"})
        return
    # With no token, a web page open on this PC must not be able to reach in, directly or by rebinding its name.
    origin = request.headers.get("origin")
    if not _is_loopback(request.url.hostname) or (origin and urlsplit(origin).netloc != request.url.netloc):
        raise HTTPException(
            403, "Without a token, only this machine's own programs and this server's page are answered."
        )
