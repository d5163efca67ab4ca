"""A hot folder as a source of the station. With several views, a part waits until all of its files are there."""

import time
from dataclasses import replace
from pathlib import Path

from flawkit.errors import FlawkitError
from flawkit.line.frames import ONLY_VIEW
from flawkit.line.products import Served
from flawkit.line.service import Service
from flawkit.line.views import part_and_view
from flawkit.line.watch.folder import Arrival, HotFolder

SOURCE = "folder"


class FolderSource:
    def __init__(self, service: Service, served: Served, hot: HotFolder) -> None:
        self._service, self._served, self._hot = service, served, hot
        self._open: dict[str, tuple[float, dict[str, Arrival]]] = {}

    def step(self) -> None:
        for arrival in self._hot.poll():
            self._take(arrival)
        for part, (since, _) in list(self._open.items()):
            if time.monotonic() - since > self._hot.patience:
                self._judge(self._open.pop(part)[1], part)
        time.sleep(self._hot.pause)

    def _take(self, arrival: Arrival) -> None:
        views = self._served.views
        if ONLY_VIEW in views:
            return self._judge({ONLY_VIEW: arrival}, None)
        try:
            path, view = part_and_view(Path(arrival.name), views)
        except FlawkitError as error:
            stray = replace(arrival, frame=replace(arrival.frame, problem=str(error)))
            return self._judge({next(iter(views)): stray}, None)
        part = path.as_posix()
        if part in self._open and view in self._open[part][1]:  # the next part of that name has begun
            self._judge(self._open.pop(part)[1], part)
        _, arrivals = self._open.setdefault(part, (time.monotonic(), {}))
        arrivals[view] = arrival
        if len(arrivals) == len(views):
            self._judge(self._open.pop(part)[1], part)

    def _judge(self, arrivals: dict[str, Arrival], part: str | None) -> None:
        frames = {view: arrival.frame for view, arrival in arrivals.items()}
        stamps = {arrival.name: arrival.stamp for arrival in arrivals.values()}
        self._service.record(self._service.examine(self._served, frames, SOURCE, part), stamps)
