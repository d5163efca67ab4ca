"""The HTTP routes."""

import asyncio
import json
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from importlib.metadata import version
from pathlib import Path
from typing import Any, Literal

from fastapi import APIRouter, Depends, FastAPI, HTTPException, Request, Response
from fastapi.staticfiles import StaticFiles
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, Counter, Gauge, Histogram, generate_latest

from flawkit.errors import FlawkitError, ImageError
from flawkit.imaging.images import base64_jpeg
from flawkit.line.server.access import require_access
from flawkit.line.server.intake import Intake
from flawkit.line.server.products import Served, save_correction
from flawkit.runtime.overlay import draw_overlay
from flawkit.runtime.result import Result

RELOAD_SECONDS = 0.5
_IMAGE_BODY = {
    "requestBody": {"required": True, "content": {"image/*": {"schema": {"type": "string", "format": "binary"}}}}
}


class _Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        self.verdicts = Counter("flawkit_inspections", "Images judged.", ["product", "verdict"], registry=registry)
        buckets = (0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.25, 1, 5)
        self.seconds = Histogram(
            "flawkit_inspection_seconds", "Time to judge an image.", ["product"], buckets=buckets, registry=registry
        )
        self.drift = Gauge("flawkit_drift", "1 if passing scores have drifted.", ["product"], registry=registry)
        self.stale = Gauge(
            "flawkit_reload_failed", "1 if a newer bundle failed to load.", ["product"], registry=registry
        )


def create_app(
    bundles: Sequence[Path],
    token: str | None = None,
    feedback: Path = Path("feedback"),
    queue: int = 32,
    max_bytes: int = 64_000_000,
) -> FastAPI:
    products: dict[str, Served] = {}
    for served in (Served(Path(folder)) for folder in bundles):
        if products.setdefault(served.name, served) is not served:
            raise FlawkitError(f"Two bundles are named '{served.name}'. Rename one folder.")
    intake, metrics = Intake(queue, max_bytes), _Metrics()

    async def keep_fresh() -> None:
        while True:
            await asyncio.sleep(RELOAD_SECONDS)
            for served in products.values():
                await asyncio.to_thread(served.refresh)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        task = asyncio.create_task(keep_fresh())
        yield
        task.cancel()

    async def allowed(request: Request) -> None:
        require_access(request, token)

    def find(name: str) -> Served:
        if name not in products:
            raise HTTPException(404, f"No such product. There are: {', '.join(products)}.")
        return products[name]

    # The interactive docs pages would load scripts from the internet.
    app = FastAPI(title="flawkit", version=version("flawkit"), lifespan=lifespan, docs_url=None, redoc_url=None)
    api = APIRouter(dependencies=[Depends(allowed)])

    @api.post("/products/{name}/inspect", response_model=Result, openapi_extra=_IMAGE_BODY)
    async def inspect(name: str, request: Request, overlay: bool = False) -> Response:
        """Judge the image in the body. `overlay` adds a JPEG of the verdict, in base64."""
        served = find(name)

        def judge(content: bytes, file_name: str | None) -> tuple[Result, dict[str, Any]]:
            inspector = served.inspector
            evidence = inspector.examine(content)
            evidence.result.image = file_name
            picture = draw_overlay(inspector, evidence, panels=False, banner=False) if overlay else None
            return evidence.result, {} if picture is None else {"overlay": base64_jpeg(picture)}

        result, extra = await intake.process(request, judge)
        served.record(result)
        metrics.verdicts.labels(name, result.verdict).inc()
        metrics.seconds.labels(name).observe(result.ms / 1000)
        return Response(json.dumps(result.to_dict() | extra), media_type="application/json")

    @api.post("/products/{name}/feedback", openapi_extra=_IMAGE_BODY)
    async def correct(name: str, label: Literal["good", "defect"], request: Request) -> dict[str, str]:
        """Keep the image in the body with its right label, for retraining."""
        folder = feedback / find(name).name
        try:
            saved = await intake.process(request, lambda content, _: save_correction(folder, content, label))
        except ImageError as error:
            raise HTTPException(422, f"Not saved: {error}.") from None
        except OSError as error:
            raise HTTPException(507, f"Not saved: {error.strerror}.") from None
        return {"saved": saved.relative_to(feedback).as_posix()}

    @api.get("/products")
    async def list_products() -> list[dict[str, Any]]:
        return [served.describe() for served in products.values()]

    @api.get("/metrics")
    async def prometheus() -> Response:
        for name, served in products.items():
            metrics.drift.labels(name).set(bool(served.drift()))
            metrics.stale.labels(name).set(bool(served.problem))
        return Response(generate_latest(metrics.registry), media_type=CONTENT_TYPE_LATEST)

    @app.get("/health")
    async def health() -> dict[str, str]:
        return {"status": "ok"}

    app.include_router(api)
    app.mount("/", StaticFiles(directory=Path(__file__).with_name("page"), html=True))
    return app
