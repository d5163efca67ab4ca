"""The HTTP routes of the history: results, their pictures and their labels."""

import sqlite3
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Annotated

import numpy as np
from fastapi import APIRouter, HTTPException, Request, Response
from fastapi import Path as InPath
from fastapi.responses import StreamingResponse
from starlette.background import BackgroundTask

from flawkit.errors import ImageError
from flawkit.imaging.images import encode, read_image, to_8bit
from flawkit.line.feedback import save_correction, withdraw_correction
from flawkit.line.history import query
from flawkit.line.history.database import connect
from flawkit.line.history.frames import suffix_of
from flawkit.line.history.labels import Label, frame_file, labelled_files, most_alike_good, set_label
from flawkit.line.output import history_csv
from flawkit.line.products import Served
from flawkit.line.server.routing import as_json, served_as, view_of
from flawkit.line.service import Service
from flawkit.line.settings import StationSettings
from flawkit.runtime.inspector import Evidence
from flawkit.runtime.overlay import draw_overlay, heat_picture
from flawkit.runtime.result import Result
from flawkit.settings import validated

Number = Annotated[int, InPath(ge=0, lt=2**63)]
_AS_SENT = {"X-Content-Type-Options": "nosniff"}


class _Stored:
    """One view of one stored result."""

    def __init__(
        self, service: Service, database: sqlite3.Connection, name: str, number: int, view: str | None
    ) -> None:
        assert service.history
        self.served, self.history = served_as(service, name), service.history
        self.database, self.number = database, number
        if not (entry := query.find(database, name, number)):
            raise HTTPException(404, "The history has no such result for this product.")
        self.entry, views = entry, entry.get("views", {})
        worst = next((key for key, seen in views.items() if seen["verdict"] == entry["verdict"]), None)
        self.view = view_of(self.served, view or worst)
        if views and self.view not in views:
            raise HTTPException(404, "The result has no such view.")
        self.result = Result.from_dict(views.get(self.view, entry))
        self.inspector = self.served.views[self.view].inspector()

    def content(self) -> bytes:
        self.history.frames.settle(self.number, self.view)
        if path := frame_file(self.database, self.history.folder, self.number, self.view):
            return path.read_bytes()
        for inspection in (self.served.latest, self.served.latest_reject):  # these two are held whatever the limit
            if (
                inspection
                and inspection.id == self.number
                and (held := inspection.frames[self.view].content) is not None
            ):
                return held if isinstance(held, bytes) else encode(held)
        raise HTTPException(404, "This part had no frame, or its frame is no longer kept.")

    def pixels(self) -> np.ndarray:
        return to_8bit(read_image(self.content()), self.inspector.manifest.bit_depth)


def _picture(pixels: np.ndarray | None, kind: str = "png") -> Response:
    if pixels is None:
        raise HTTPException(404, "There is no such picture.")
    return Response(encode(pixels, f".{kind}"), media_type=f"image/{kind}")


def _query(request: Request, served: Served) -> query.Query:
    given = {key: value for key, value in request.query_params.items() if value and key != "format"}
    return validated(query.Query, given | {"product": served.name}, "The query")


def result_routes(service: Service, station: StationSettings) -> APIRouter:
    routes = APIRouter(prefix="/products/{name}")

    @contextmanager
    def stored(name: str, number: int, view: str | None) -> Iterator[_Stored]:
        with closing(connect(station.history)) as database:
            yield _Stored(service, database, name, number, view)

    def feedback_folder(item: _Stored) -> Path:
        return station.feedback / item.served.name / item.view

    @routes.get("/results")
    def list_results(name: str, request: Request) -> Response:
        """Newest first. `next` is the address of the next page. docs/history.md lists the filters."""
        asked = _query(request, served_as(service, name))
        if request.query_params.get("format") == "csv":
            everything = query.pages(station.history, asked, asked.limit if "limit" in asked.model_fields_set else None)
            return StreamingResponse(history_csv(everything), media_type="text/csv")
        with closing(connect(station.history)) as database:
            entries, after = query.page(database, asked)
        path = request.scope["raw_path"].decode("latin-1")
        following = after and f"{path}?{request.url.include_query_params(after=after).query}"
        return as_json({"results": entries, "next": following})

    @routes.get("/events")
    def list_events(name: str) -> Response:
        """The latest changes of version, threshold and label, and the station's counters."""
        with closing(connect(station.history)) as database:
            events = query.events(database, served_as(service, name).name)
            return as_json({"events": events, "counters": query.counters(database)})

    @routes.get("/results/{number}")
    def get_result(name: str, number: Number) -> Response:
        with stored(name, number, None) as item:
            return as_json(item.entry)

    @routes.get("/results/{number}/image")
    def get_image(name: str, number: Number, view: str | None = None) -> Response:
        """The frame as it was judged: the file that was sent, or a PNG of a camera's pixels."""
        with stored(name, number, view) as item:
            kind = suffix_of(content := item.content())
        return Response(content, 200, _AS_SENT, "application/octet-stream" if kind == "bin" else f"image/{kind}")

    @routes.get("/results/{number}/picture")
    def get_picture(
        name: str, number: Number, view: str | None = None, plain: bool = False, size: int = 1280
    ) -> Response:
        """A JPEG with the verdict's regions; or, `plain`, a PNG at full resolution that any browser shows."""
        with stored(name, number, view) as item:
            if plain:
                return _picture(item.pixels())
            longest = min(max(size, 16), 4000)
            return _picture(draw_overlay(Evidence(item.result, item.pixels()), longest, banner=False), "jpeg")

    @routes.get("/results/{number}/heat")
    def get_heat(name: str, number: Number, view: str | None = None) -> Response:
        """A translucent PNG of where the current version sees something unusual."""
        with stored(name, number, view) as item:
            return _picture(heat_picture(item.inspector, item.inspector.examine(item.content())))

    @routes.get("/results/{number}/alike")
    def get_alike(name: str, number: Number, view: str | None = None) -> Response:
        """The most alike good frame of the history, or else a typical good image of the training."""
        with stored(name, number, view) as item:
            item.history.frames.settle(number, item.view)
            if (other := most_alike_good(item.database, name, number, item.view)) is None:
                return _picture(item.inspector.runners[0].typical_input)
            return _picture(_Stored(service, item.database, name, other, item.view).pixels())

    @routes.put("/results/{number}/label")
    def put_label(name: str, number: Number, label: Label, view: str | None = None) -> Response:
        """Say what the part really is. Its frame also goes to the feedback folder."""
        with stored(name, number, view) as item:
            save_correction(feedback_folder(item), item.content(), "good" if label.label == "good" else "defect")
            set_label(item.history, name, number, item.view, label)
            return as_json(query.find(item.database, name, number))

    @routes.delete("/results/{number}/label")
    def delete_label(name: str, number: Number, view: str | None = None) -> Response:
        with stored(name, number, view) as item:
            with suppress(HTTPException, ImageError):
                withdraw_correction(feedback_folder(item), item.content())
            set_label(item.history, name, number, item.view, None)
            return as_json(query.find(item.database, name, number))

    @routes.get("/labelled.zip")
    def export_labelled(name: str, view: str | None = None) -> Response:
        """The labelled frames, as a data set that `train` and `teach` read."""
        archive = tempfile.TemporaryFile()  # noqa: SIM115 (it is closed when the answer has been sent)
        with zipfile.ZipFile(archive, "w") as files:
            for file, content in labelled_files(station.history, name, view_of(served_as(service, name), view)):
                files.writestr(file, content)
        archive.seek(0)
        chunks = iter(lambda: archive.read(2**20), b"")
        return StreamingResponse(chunks, media_type="application/zip", background=BackgroundTask(archive.close))

    return routes
