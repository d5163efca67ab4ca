"""Do synthetic defects rank good-only methods as real ones do? python benchmarks/stand_in.py DATA BUNDLE..."""

import sys

import flawkit  # isort: skip (first, since it turns OpenVINO's telemetry off)
import numpy as np
from sklearn.metrics import roc_auc_score

from flawkit.data.masks import derive_part
from flawkit.imaging.images import read_image, to_rgb
from flawkit.methods.synthetic import add_defect

data, rng = flawkit.Product.load(sys.argv[1], good_only=True).dataset(), np.random.default_rng(0)
good = [to_rgb(read_image(record.sample.image)) for record in data.split("val")]
parts = [derive_part(image) if data.facts.part_share else None for image in good]
damaged = [add_defect(image, rng, part, strength=0.6)[0] for image, part in zip(good, parts)]
for bundle in sys.argv[2:]:
    inspector = flawkit.Inspector(bundle)
    scores = [result.score for result in inspector.inspect_many(good + damaged)]
    print(f"{inspector.manifest.method:<28}{100 * roc_auc_score([0] * len(good) + [1] * len(good), scores):.1f}")
