"""Write a suite in which each product has 8 good images: python benchmarks/few_good.py DATA FOLDER

Then: flawkit bench FOLDER/atlas.yaml, and likewise anomaly-dino.yaml. Both learn from the same 8. AnomalyDINO gets 5
more for its threshold, so only AUROC compares.
"""

import csv
import sys
from pathlib import Path

import numpy as np
import yaml

from flawkit.benchmark.suite import read_suite

SUITE = Path(__file__).parent.parent / "configs/suites/good-only.yaml"
root, out = Path(sys.argv[1]), Path(sys.argv[2])
out.mkdir(parents=True, exist_ok=True)
methods = yaml.safe_load(SUITE.read_text())["methods"]
products = {"atlas": {}, "anomaly-dino": {}}
for cell in read_suite(SUITE, root, ["atlas"], [0]):
    data = cell.product.dataset()
    parts = list({record.sample.group: record.sample for record in data.split("train", "val")}.values())
    others = [record.sample for record in data.split("train", "val") if record.sample not in parts]
    rng = np.random.default_rng(0)
    drawn = [pool[index] for pool in (parts, others) for index in rng.permutation(len(pool))]
    tests = [(record.sample, "test") for record in data.split("test")]
    for method, splits in (("atlas", ["train"] * 8), ("anomaly-dino", ["train"] * 8 + ["val"] * 5)):
        table = f"{cell.product_name}-{method}.csv"
        rows = [(sample.image, sample.label, sample.mask, split) for sample, split in [*zip(drawn, splits), *tests]]
        with (out / table).open("w", newline="") as file:
            csv.writer(file).writerows([("image", "label", "mask", "split"), *rows])
        products[method][cell.product_name] = {"data": table}
for method, tables in products.items():
    suite = {"products": tables, "methods": {f"{method}-8": methods[method]}}
    (out / f"{method}.yaml").write_text(yaml.safe_dump(suite, sort_keys=False))
