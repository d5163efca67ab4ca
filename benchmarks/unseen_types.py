"""What a pair's partner adds on a type of defect that training never saw: python benchmarks/unseen_types.py DATA"""

import csv
import sys
import tempfile
from pathlib import Path

from sklearn.metrics import roc_auc_score

import flawkit

STEPS = 600
samples = flawkit.Product.load(sys.argv[1]).samples()


def pair_trained_without(kind, folder):
    rows = [(s.image.resolve(), s.label, s.mask and s.mask.resolve(), s.group, s.split) for s in samples]
    with (folder / "split.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([("image", "label", "mask", "group", "split"), *(r for r in rows if r[1] != kind)])
    return flawkit.train(folder, folder / "bundle", model="segdec", args={"steps": STEPS}, pair="atlas").bundle


for kind in sorted({sample.label for sample in samples if sample.defective}):
    tested = [sample for sample in samples if sample.split == "test" and sample.label in ("good", kind)]
    with tempfile.TemporaryDirectory() as scratch:
        inspector = flawkit.Inspector(pair_trained_without(kind, Path(scratch)))
    seen = map(inspector.examine, (sample.image for sample in tested))
    scores = zip(*((evidence.detections[0].score, evidence.result.score) for evidence in seen))
    alone, paired = (100 * roc_auc_score([sample.defective for sample in tested], column) for column in scores)
    print(f"{kind}: image AUROC of segdec {alone:.1f}, and of the pair {paired:.1f}", flush=True)
