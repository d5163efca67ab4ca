"""What the groups of routes share."""

import json
from typing import Any

from fastapi import HTTPException, Response

from flawkit.line.products import Served
from flawkit.line.service import Service


def served_as(service: Service, name: str) -> Served:
    if name not in service.products:
        raise HTTPException(404, f"No such product. There are: {', '.join(service.products)}.")
    return service.products[name]


def view_of(served: Served, view: str | None) -> str:
    """The first, if none is named."""
    if view and view not in served.views:
        raise HTTPException(404, f"The product has no view '{view}'.")
    return view or next(iter(served.views))


def as_json(values: Any, status: int = 200) -> Response:
    """In ASCII, which also holds a file name that is not valid Unicode."""
    return Response(json.dumps(values), status, media_type="application/json")
