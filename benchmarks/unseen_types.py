"""What the partner adds on a type of defect that training never saw: python benchmarks/unseen_types.py DATA PAIR

PAIR is what `flawkit train DATA` made. Its partner saw no defect, so it serves whichever type is left out.
"""

import csv
import sys
import tempfile
from pathlib import Path

from sklearn.metrics import roc_auc_score

import flawkit
from flawkit.calibration.levels import measure, record_scores, set_rate
from flawkit.data.dataset import Dataset

STEPS = 600

data, partner = Dataset.prepare(flawkit.Product.load(sys.argv[1]).samples()), flawkit.Inspector(sys.argv[2]).runners[1]
samples = [record.sample for record in data.records]


def trained_without(kind, folder):
    rows = [(s.image.resolve(), s.label, s.mask and s.mask.resolve(), s.group, s.split) for s in samples]
    with (folder / "split.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([("image", "label", "mask", "group", "split"), *(r for r in rows if r[1] != kind)])
    return flawkit.Inspector(flawkit.train(folder, folder / "bundle", model="segdec", args={"steps": STEPS}).bundle)


def figures(inspector, kind):
    tested = [sample for sample in samples if sample.split == "test" and sample.label in ("good", kind)]
    results = list(inspector.inspect_many(sample.image for sample in tested))
    rejected = [sample.defective for sample, result in zip(tested, results) if result.verdict != "pass"]
    truth = [sample.defective for sample in tested]
    auroc = 100 * roc_auc_score(truth, [result.score for result in results])
    return f"AUROC {auroc:.1f}, caught {sum(rejected)} of {sum(truth)}, {rejected.count(False)} false rejects"


for kind in data.facts.types:
    with tempfile.TemporaryDirectory() as scratch:
        inspector = trained_without(kind, Path(scratch))
    alone = figures(inspector, kind)
    inspector.runners.append(partner)
    inspector.manifest.detectors.append(partner.spec)
    record_scores(inspector.manifest, measure(inspector, [s for s in samples if s.split == "val" and s.label != kind]))
    set_rate(inspector.manifest, 0.01)
    print(f"{kind}: alone {alone}; paired {figures(inspector, kind)}", flush=True)
