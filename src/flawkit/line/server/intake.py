"""Taking in images within fixed bounds of size, time and number."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from fastapi import HTTPException, Request
from starlette.datastructures import UploadFile
from starlette.requests import ClientDisconnect

UPLOAD_SECONDS = 30
T = TypeVar("T")


class Intake:
    def __init__(self, queue: int, max_bytes: int) -> None:
        self.queue, self.max_bytes, self.waiting = queue, max_bytes, 0
        # One image at a time: the network already uses every core, and memory stays bounded.
        self._worker = ThreadPoolExecutor(1)

    async def process(self, request: Request, work: Callable[[bytes, str | None], T]) -> T:
        """Run `work` on the request's image and its file name, off the event loop."""
        self._require_size(int(request.headers.get("content-length", 0)))
        if self.waiting >= self.queue:
            raise HTTPException(503, "The queue is full. Try again.", {"Retry-After": "1"})
        self.waiting += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._worker, work, *await self._image(request))
        finally:
            self.waiting -= 1

    def _require_size(self, size: int) -> None:
        if size > self.max_bytes:
            raise HTTPException(413, f"The body is larger than {self.max_bytes} bytes.")

    async def _image(self, request: Request) -> tuple[bytes, str | None]:
        chunks, size = [], 0
        try:
            async with asyncio.timeout(UPLOAD_SECONDS):
                async for chunk in request.stream():
                    self._require_size(size := size + len(chunk))
                    chunks.append(chunk)
        except (TimeoutError, ClientDisconnect):
            raise HTTPException(408, "The image did not arrive whole.") from None
        body = b"".join(chunks)
        if not request.headers.get("content-type", "").startswith("multipart/form-data"):
            return body, request.query_params.get("image")

        async def replay() -> dict:
            return {"type": "http.request", "body": body}

        async with Request(request.scope, replay).form(max_files=1) as form:
            for upload in form.values():
                if isinstance(upload, UploadFile):
                    return await upload.read(), upload.filename
        raise HTTPException(400, "The form holds no file.")
