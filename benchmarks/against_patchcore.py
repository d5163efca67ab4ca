"""Time per image of bundles that take turns: python benchmarks/against_patchcore.py DATA PATCHCORE_BUNDLE BUNDLE...

Prints each one's median in milliseconds, and its ratio to the first. For AVX2 alone, set ONEDNN_MAX_CPU_ISA=AVX2.
"""

import sys
from itertools import cycle

from timing import side_by_side

import flawkit
from flawkit.imaging.images import read_image

tests = [sample.image for sample in flawkit.Product.load(sys.argv[1]).samples() if sample.split == "test"]
images = [read_image(path) for path in tests[:: len(tests) // 8]]


def judging(bundle):
    inspector, turn = flawkit.Inspector(bundle), cycle(images)
    return lambda: inspector.inspect(next(turn))


medians = {name: ms for name, (ms, _) in side_by_side({name: judging(name) for name in sys.argv[2:]}, 3, 4).items()}
print(*(f"{name} {ms:.1f} ms {ms / medians[sys.argv[2]]:.3f}" for name, ms in medians.items()), sep="\n")
