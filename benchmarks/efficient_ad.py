"""Time untrained EfficientAD-S beside other bundles' networks: python benchmarks/efficient_ad.py BUNDLE..."""

import sys
from functools import partial
from pathlib import Path

import flawkit  # isort: skip (first, since it turns OpenVINO's telemetry off)
import numpy as np
from anomalib.models.image.efficient_ad.torch_model import EfficientAdModel
from timing import show, side_by_side

from flawkit.bundle.graph import Graph
from flawkit.training.export import Exportable, to_openvino

network = Exportable(EfficientAdModel(teacher_out_channels=384)).eval()
graphs = {"EfficientAD-S": Graph(to_openvino(network, (256, 256)), "bf16")}
graphs |= {Path(bundle).name: flawkit.Inspector(bundle).runners[0].graph for bundle in sys.argv[1:]}
pixels = np.random.default_rng(0).integers(0, 255, (1024, 1024, 3), np.uint8)
calls = {name: partial(g, pixels[: g.input_shape[0], : g.input_shape[1]]) for name, g in graphs.items()}
show(side_by_side(calls, 5, turn=10))
