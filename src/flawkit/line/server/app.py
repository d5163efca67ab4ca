"""The HTTP routes that inspect, and that tell how the station is."""

from collections.abc import Awaitable, Callable
from contextlib import closing, suppress
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends, FastAPI, HTTPException, Query, Request, Response
from fastapi.exception_handlers import http_exception_handler
from fastapi.exceptions import RequestValidationError
from fastapi.staticfiles import StaticFiles
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.exceptions import HTTPException as Refusal

from flawkit.errors import FlawkitError, Outdated
from flawkit.imaging.images import base64_jpeg
from flawkit.line.feedback import save_correction
from flawkit.line.frames import ONLY_VIEW, Frame, Inspection
from flawkit.line.history import query
from flawkit.line.history.database import connect
from flawkit.line.history.writer import STORAGE_ERRORS
from flawkit.line.products import RECENT_PARTS, Served
from flawkit.line.server.access import Tokens
from flawkit.line.server.changes import change_routes
from flawkit.line.server.intake import Intake
from flawkit.line.server.results import result_routes
from flawkit.line.server.routing import as_json, served_as
from flawkit.line.service import Service
from flawkit.line.settings import StationSettings
from flawkit.runtime.overlay import draw_overlay
from flawkit.runtime.result import Result
from flawkit.settings import explain
from flawkit.text import printable

_IMAGE_BODY = {
    "requestBody": {"required": True, "content": {"image/*": {"schema": {"type": "string", "format": "binary"}}}}
}
Part = Annotated[str | None, Query(max_length=200, description="The line's own number or name for the part.")]


def create_app(service: Service, station: StationSettings, tokens: Tokens) -> FastAPI:
    async def allowed(request: Request) -> None:
        tokens.require_access(request)

    # The interactive docs pages would load scripts from the internet.
    app = FastAPI(title="flawkit", version=version("flawkit"), docs_url=None, redoc_url=None)
    intake = Intake(station.queue, int(station.max_megabytes * 1e6))
    for routes in (
        _inspection_routes(service, station, intake),
        _status_routes(service, station),
        result_routes(service, station),
        change_routes(service, station, tokens),
    ):
        app.include_router(routes, dependencies=[Depends(allowed)])

    @app.get("/health")
    async def health() -> Response:
        """`ok`, or `degraded` with the kinds of trouble. The status is 503 while no image would be answered."""
        products = service.products.values()
        troubles = {
            "inspection hangs": service.hung,
            "queue full": intake.full,
            "history not stored": service.history_problem,
            "source lost": any(map(service.lost_sources, products)),
            "reload failed": any(served.problem for served in products),
        }
        found = [kind for kind, present in troubles.items() if present]
        answer = {"status": "degraded", "problems": found} if found else {"status": "ok"}
        return as_json(answer, 503 if service.hung or intake.full else 200)

    for kind in (Refusal, RequestValidationError, FlawkitError, *STORAGE_ERRORS):
        app.add_exception_handler(kind, _error_handler(service))
    app.mount("/", StaticFiles(directory=Path(__file__).with_name("pages"), html=True))
    return app


def _error_handler(service: Service) -> Callable[[Request, Exception], Awaitable[Response]]:
    async def answer(request: Request, error: Exception) -> Response:
        if isinstance(error, RequestValidationError):
            error = HTTPException(422, explain(error))
        elif isinstance(error, FlawkitError):
            error = HTTPException(409 if isinstance(error, Outdated) else 422, printable(error))
        elif not isinstance(error, Refusal):
            error = HTTPException(507, f"The disk refused: {printable(error)}")
        if request.method == "POST" and request.url.path.endswith(("/inspect", "/trigger")):
            service.metrics.refused.labels(error.status_code).inc()
            service.count("refused_requests")
        return await http_exception_handler(request, error)

    return answer


def _by_view(served: Served, frames: dict[str, Frame]) -> dict[str, Frame]:
    if ONLY_VIEW in served.views:
        if len(frames) > 1:
            raise HTTPException(400, "The form holds several files, and one verdict cannot cover them.")
        return {ONLY_VIEW: next(iter(frames.values()))}
    if frames.keys() - served.views.keys():
        raise HTTPException(400, f"Send a form with a file for each of the views {', '.join(served.views)}.")
    return frames


def _answer(inspection: Inspection, overlay: bool) -> Response:
    picture = draw_overlay(inspection.evidence[inspection.deciding_view], banner=False) if overlay else None
    return as_json(inspection.to_dict() | ({} if picture is None else {"overlay": base64_jpeg(picture)}))


def _inspection_routes(service: Service, station: StationSettings, intake: Intake) -> APIRouter:
    routes = APIRouter(prefix="/products/{name}")

    @routes.post("/inspect", response_model=Result, openapi_extra=_IMAGE_BODY)
    async def inspect(name: str, request: Request, overlay: bool = False, part: Part = None) -> Response:
        """Judge the image in the body, or a form's file for each view. `overlay` adds a marked JPEG, in base64."""
        served = served_as(service, name)

        def judge(frames: dict[str, Frame]) -> Response:
            return _answer(service.judge(served, _by_view(served, frames), "http", part), overlay)

        return await intake.process(request, judge)

    @routes.post("/trigger", response_model=Result)
    def trigger(name: str, overlay: bool = False, part: Part = None) -> Response:
        """Take a frame from each of the product's cameras, and judge them."""
        served = served_as(service, name)
        return _answer(service.judge(served, service.take(served, station.deadline_ms / 1000), "camera", part), overlay)

    @routes.post("/feedback", openapi_extra=_IMAGE_BODY)
    async def correct(name: str, label: Literal["good", "defect"], request: Request) -> dict[str, str]:
        """Keep the image in the body with its right label, for teaching."""
        folder = station.feedback / served_as(service, name).name

        def save(frames: dict[str, Frame]) -> Path:
            if len(frames) > 1 or not isinstance(content := next(iter(frames.values())).content, bytes):
                raise HTTPException(400, "Send one image.")
            return save_correction(folder, content, label)

        return {"saved": (await intake.process(request, save)).relative_to(station.feedback).as_posix()}

    return routes


def _status_routes(service: Service, station: StationSettings) -> APIRouter:
    routes = APIRouter()

    @routes.get("/products")
    def list_products() -> Response:
        return as_json([served.describe() for served in service.products.values()])

    @routes.get("/products/{name}/live")
    def live(name: str) -> Response:
        """All that the operator's page shows. `latest` is of this run of the station only."""
        served = served_as(service, name)
        latest = {"latest": served.latest, "latest_reject": served.latest_reject}
        answer: dict[str, Any] = served.describe() | {key: item and item.to_dict() for key, item in latest.items()}
        answer |= {"products": list(service.products), "active": service.active.name, "shift": None}
        answer |= {"stopped": ["inspection hangs"] if service.hung else service.lost_sources(served)}
        answer |= {"history_problem": service.history_problem}
        with suppress(*STORAGE_ERRORS), closing(connect(station.history)) as database:
            answer["shift"] = query.summary(database, name, station.shift_start(datetime.now(UTC)))
            answer["recent"] = query.page(database, query.Query(product=name, limit=RECENT_PARTS))[0]
        return as_json(answer)

    @routes.get("/metrics")
    def prometheus() -> Response:
        metrics = service.metrics
        for name, served in service.products.items():
            metrics.drift.labels(name).set(bool(served.drift()))
            metrics.stale.labels(name).set(bool(served.problem))
            metrics.source_lost.labels(name).set(bool(service.lost_sources(served)))
        return Response(generate_latest(metrics.registry), media_type=CONTENT_TYPE_LATEST)

    return routes
