"""Taking in images within fixed bounds of size, time and number."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from fastapi import HTTPException, Request
from starlette.datastructures import UploadFile
from starlette.requests import ClientDisconnect

from flawkit.line.frames import Frame

UPLOAD_SECONDS = 30
STALL_SECONDS = 10
MOST_FILES = 32
T = TypeVar("T")


class Intake:
    """An upload takes a place in the queue only once it is whole, so stalled ones shut nobody out."""

    def __init__(self, queue: int, max_bytes: int) -> None:
        self.queue, self.max_bytes = queue, max_bytes
        self._waiting, self._held_bytes = 0, 0
        # One image at a time: the network already uses every core, and memory stays bounded.
        self._worker = ThreadPoolExecutor(1)

    @property
    def full(self) -> bool:
        return self._waiting >= self.queue or self._held_bytes > self.queue * self.max_bytes

    async def process(self, request: Request, work: Callable[[dict[str, Frame]], T]) -> T:
        """Run `work`, off the event loop, on the body or on a form's files by their field names."""
        self._require_size(int(request.headers.get("content-length", 0)))
        chunks: list[bytes] = []
        try:
            await self._receive(request, chunks)
            self._require_room()
            self._waiting += 1
            try:
                frames = await _frames(request, b"".join(chunks))
                return await asyncio.get_running_loop().run_in_executor(self._worker, work, frames)
            finally:
                self._waiting -= 1
        finally:
            self._held_bytes -= sum(map(len, chunks))

    def _require_size(self, size: int) -> None:
        if size > self.max_bytes:
            raise HTTPException(413, f"The body is larger than {self.max_bytes} bytes.")

    def _require_room(self) -> None:
        if self.full:
            raise HTTPException(503, "The queue is full. Try again.", {"Retry-After": "1"})

    async def _receive(self, request: Request, chunks: list[bytes]) -> None:
        size, loop = 0, asyncio.get_running_loop()
        try:
            async with asyncio.timeout(UPLOAD_SECONDS), asyncio.timeout(STALL_SECONDS) as stall:
                async for chunk in request.stream():
                    self._require_size(size := size + len(chunk))
                    self._require_room()
                    chunks.append(chunk)
                    self._held_bytes += len(chunk)
                    stall.reschedule(loop.time() + STALL_SECONDS)
        except (TimeoutError, ClientDisconnect):
            raise HTTPException(408, "The image did not arrive whole.") from None


async def _frames(request: Request, body: bytes) -> dict[str, Frame]:
    name = request.query_params.get("image")
    if not request.headers.get("content-type", "").lower().startswith("multipart/form-data"):
        return {"": Frame(body, name)}

    async def replay() -> dict:
        return {"type": "http.request", "body": body}

    # Starlette takes a part without a file name for text. In Latin-1, text is its bytes.
    kind = request.headers["content-type"].encode("latin-1") + b"; charset=latin-1"
    replayed = Request(dict(request.scope) | {"headers": [(b"content-type", kind)]}, replay)
    files, texts = {}, {}
    async with replayed.form(max_files=MOST_FILES, max_part_size=len(body)) as form:
        for field, value in form.multi_items():
            if isinstance(value, UploadFile):
                if _typed(field) in files:
                    raise HTTPException(400, f"The form holds several files named '{_typed(field)}'.")
                files[_typed(field)] = Frame(await value.read(), name or _typed(value.filename or "") or None)
            elif not value.replace("\r\n", "").isprintable():
                texts[_typed(field)] = Frame(value.encode("latin-1"), name)
    if not (files or texts):
        raise HTTPException(400, "The form holds no file.")
    return files or texts


def _typed(latin: str) -> str:
    return latin.encode("latin-1", "replace").decode(errors="replace")
