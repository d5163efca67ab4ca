"""The paper template's time at 480x480, which needs no trained weights: python benchmarks/paper_template.py"""

import timeit

import numpy as np

from flawkit.bundle.graph import Graph
from flawkit.progress import quiet
from flawkit.training.export import Exportable, to_openvino
from flawkit_template.pixels import PixelTemplate

with quiet():
    graph = Graph(to_openvino(Exportable(PixelTemplate()), (480, 480)), "f32")
image = np.random.default_rng(0).integers(0, 255, (480, 480, 3), np.uint8)
print(f"{1000 * np.median(timeit.repeat(lambda: graph(image), number=1, repeat=50)):.1f} ms")
