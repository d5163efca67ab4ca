"""Running one of a bundle's detectors on an image."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from flawkit.bundle.folder import DRAFT, Bundle
from flawkit.bundle.graph import Graph, output_names, read_arrays, read_model, with_arrays
from flawkit.bundle.manifest import Detector
from flawkit.errors import FlawkitError, ImageError
from flawkit.imaging.framing import Areas
from flawkit.imaging.images import read_image, resize
from flawkit.runtime.regions import Blob, find_blobs, square_around
from flawkit.runtime.result import Region

MAPS = ("anomaly_map", "type_map", "part_mask")
FINE = 8  # working pixels a cell
TYPED_REGIONS = 8  # a type graph runs once a region, so only the strongest are named by it


@dataclass
class Detection:
    """A detector's raw answer. Maps are CHW and cover the working image; `stride` is working pixels a cell."""

    working: np.ndarray
    original_shape: tuple[int, ...]  # of the framing's crop
    score: float
    maps: dict[str, np.ndarray]
    strides: dict[str, np.ndarray]
    shape_logits: np.ndarray | None

    def cell_size(self, name: str) -> np.ndarray:
        """Original pixels a cell of a map, as x and y."""
        return self.strides[name] * np.divide(self.original_shape[1::-1], self.working.shape[1::-1])


class DetectorRunner:
    def __init__(self, bundle: Bundle, spec: Detector, throughput: bool = False) -> None:
        self.spec, folder = spec, bundle.folder
        self._model = with_arrays(read_model(folder, spec.graph), read_arrays(folder, spec.arrays))
        self.outputs = output_names(self._model)
        digests = None if bundle.id == DRAFT else [bundle.manifest.files[name] for name in spec.needed_files()]
        wanted = ("pred_score", "shape_logits", *MAPS)
        self.graph = Graph(self._model, spec.graph.precision, wanted, throughput, identity=digests)
        self._typer = Graph(read_model(folder, spec.typer), spec.typer.precision) if spec.typer else None
        for vector in spec.test_vectors:
            score = self.graph(read_image(folder / vector.image))["pred_score"].item()
            if not abs(score - vector.score) <= vector.tolerance:
                raise FlawkitError(
                    f"The bundle {folder} scores a test vector {score:.4g} on this machine, not {vector.score:.4g}, "
                    "so its threshold does not hold here. Train on a like CPU, or with `precision: f32`."
                )

    def detect(self, pixels: np.ndarray, areas: Areas) -> Detection:
        framing = self.spec.framing
        working = framing.working_image(pixels, areas)
        score, maps, strides = -np.inf, {}, {}
        for top, left, window in framing.windows(working):
            outputs = self.graph(window)
            if not all(np.isfinite(output).all() for output in outputs.values()):
                raise ImageError("the network's answer is not a finite number")
            score = max(score, outputs["pred_score"].item())
            for name in outputs.keys() & MAPS:
                tile = outputs[name].reshape(-1, *outputs[name].shape[-2:])
                if name not in maps:
                    strides[name] = np.divide((framing.width, framing.height), tile.shape[:0:-1])
                    cells = np.ceil(working.shape[1::-1] / strides[name] - 1e-6).astype(int)
                    maps[name] = np.full((len(tile), cells[1], cells[0]), -np.inf, np.float32)
                x, y = np.round((left, top) / strides[name]).astype(int)
                target = maps[name][:, y : y + tile.shape[1], x : x + tile.shape[2]]
                np.maximum(target, tile[:, : target.shape[1], : target.shape[2]], out=target)
        if "anomaly_map" not in maps:  # a method that only scores: its one region is the whole image
            maps["anomaly_map"] = np.full((1, 1, 1), score, np.float32)
            strides["anomaly_map"] = np.array(working.shape[1::-1], float)
        elif (ignored := framing.ignored(areas, pixels, maps["anomaly_map"].shape[1:])) is not None:
            # A coarse cell that reaches into an ignored area may still hold the defect.
            ignored = cv2.erode(ignored.view(np.uint8), None) > 0 if strides["anomaly_map"].max() > FINE else ignored
            maps["anomaly_map"][0, ignored] = maps["anomaly_map"].min() - 1e-3
        return Detection(working, framing.cut(pixels).shape, score, maps, strides, outputs.get("shape_logits"))

    def heat(self, detection: Detection) -> np.ndarray:
        """The anomaly map, scaled so that a good image typically peaks at 0 and rarely at 1."""
        return (detection.maps["anomaly_map"][0] - self.spec.map_low) / (self.spec.map_high - self.spec.map_low)

    def regions(self, detection: Detection, score: float) -> list[Region]:
        """The strongest comes first, and has the image's `score`."""
        blobs = find_blobs(self.heat(detection), detection.strides["anomaly_map"].mean(), self.spec.min_area)
        cell = detection.cell_size("anomaly_map")
        height, width = detection.original_shape[:2]
        template = self.template(detection) if self._typer else None
        points = self.spec.gain * (self.spec.map_high - self.spec.map_low)
        left, top = (self.spec.framing.crop or (0, 0))[:2]
        regions = []
        for rank, blob in enumerate(blobs):
            x0, y0 = np.floor(cell * (blob.columns.start, blob.rows.start))
            x1, y1 = np.ceil(cell * (blob.columns.stop, blob.rows.stop)).clip(max=(width, height))
            regions.append(
                Region(
                    box=(int(x0) + left, int(y0) + top, int(x1) + left, int(y1) + top),
                    area=int(min(np.ceil(blob.cells.sum() * cell.prod()), (x1 - x0) * (y1 - y0))),
                    score=score - points * (blobs[0].peak - blob.peak),
                    type=self._type(detection, blob, template if rank < TYPED_REGIONS else None),
                )
            )
        return regions

    def _type(self, detection: Detection, blob: Blob, template: np.ndarray | None) -> str | None:
        if self._typer and template is not None:
            x, y = detection.strides["anomaly_map"]
            box = (blob.columns.start * x, blob.rows.start * y, blob.columns.stop * x, blob.rows.stop * y)
            crops = [square_around(box, image, self._typer.input_shape[0]) for image in (detection.working, template)]
            return self.spec.types[int(self._typer(np.hstack(crops))["type_logits"].argmax())]
        if "type_map" in detection.maps:
            votes = detection.maps["type_map"][:, blob.rows, blob.columns][:, blob.cells]
            return self.spec.types[int(votes.mean(1).argmax())]
        return self.spec.types[0] if len(self.spec.types) == 1 else None

    @cached_property
    def _template_graph(self) -> Graph:
        return Graph(self._model, self.spec.graph.precision, ["template"])

    def template(self, detection: Detection) -> np.ndarray | None:
        """The working image as the method expects it without defects, if it can draw that."""
        if "template" not in self.outputs:
            return None
        template = np.empty_like(detection.working)
        for top, left, window in self.spec.framing.windows(detection.working):
            drawn = (self._template_graph(window)["template"].transpose(1, 2, 0) * 255).clip(0, 255).astype(np.uint8)
            target = template[top : top + window.shape[0], left : left + window.shape[1]]
            target[:] = resize(drawn, *window.shape[:2])[: target.shape[0], : target.shape[1]]
        return template
