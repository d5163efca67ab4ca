"""The HTTP routes that change an inspector: a draft to look at, switching over to it, and going back."""

import threading
from dataclasses import asdict

from fastapi import APIRouter, Depends, HTTPException, Request, Response

from flawkit.bundle.versions import rollback, versions
from flawkit.line.review import Draft, Wishes, make_draft
from flawkit.line.server.access import Tokens
from flawkit.line.server.routing import as_json, served_as, view_of
from flawkit.line.service import Service
from flawkit.line.settings import StationSettings


def change_routes(service: Service, station: StationSettings, tokens: Tokens) -> APIRouter:
    async def is_engineer(request: Request) -> None:
        tokens.require_engineer(request)

    routes, guarded = APIRouter(prefix="/products/{name}"), [Depends(is_engineer)]
    drafts: dict[tuple[str, str], Draft] = {}
    drafting = threading.Lock()

    @routes.get("/versions")
    def list_versions(name: str, view: str | None = None) -> Response:
        served = served_as(service, name)
        return as_json([asdict(version) for version in versions(served.views[view_of(served, view)].folder)])

    @routes.post("/drafts", dependencies=guarded)
    def draft(name: str, wishes: Wishes, view: str | None = None) -> Response:
        """Work out a new version, and what it would do to the stored parts. Nothing goes live."""
        served = served_as(service, name)
        view = view_of(served, view)
        with drafting:
            drafts[name, view] = made = make_draft(served.views[view].inspector(), wishes, station.history, name, view)
        return as_json(made.describe())

    @routes.post("/drafts/{key}/publish", dependencies=guarded)
    def switch_over(name: str, key: str, view: str | None = None) -> Response:
        """The next part is judged by the new version."""
        served = served_as(service, name)
        view = view_of(served, view)
        if not (made := drafts.get((name, view))) or made.key != key:
            raise HTTPException(409, "That draft has been replaced by a later one. Try the change again.")
        made.publish()
        served.views[view].refresh(made.inspector)
        drafts.pop((name, view), None)
        return as_json(served.describe())

    @routes.post("/rollback", dependencies=guarded)
    def go_back(name: str, version: str | None = None, view: str | None = None) -> Response:
        served = served_as(service, name)
        live = served.views[view_of(served, view)]
        rollback(live.folder, version)
        live.refresh()
        return as_json(served.describe())

    return routes
