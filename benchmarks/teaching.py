"""What teaching brings, with masks removed: python benchmarks/teaching.py DATA BUNDLES [TRIAL...] > rows.jsonl

BUNDLES is a pattern for the good-only bundles, such as 'bench/good-only/cells/{}-atlas-0-*'. Trials have three draws.
"""

import csv
import glob
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import cv2
import numpy as np
from sklearn.metrics import roc_auc_score

import flawkit
from flawkit.imaging.images import read_image

DATA, BUNDLES, DRAWS = Path(sys.argv[1]).resolve(), sys.argv[2], range(3)


def samples(product, split, defective=(False, True)):
    return [
        item
        for item in flawkit.Product.load(DATA / product).samples()
        if item.split == split and item.defective in defective
    ]


def table(folder, some, label=None):
    path = Path(tempfile.mkstemp(".csv", dir=folder)[1])
    with path.open("w", newline="") as file:
        csv.writer(file).writerows([("image", "label", "group"), *((s.image, label or s.label, s.group) for s in some)])
    return path


def drawn(some, count, draw):
    """Of distinct parts while there are any."""
    some = [some[index] for index in np.random.default_rng(draw).permutation(len(some))]
    ranks = [sum(other.group == item.group for other in some[:place]) for place, item in enumerate(some)]
    return [some[index] for index in np.argsort(ranks, kind="stable")[:count]]


def report(trial, product, stage, bundle, tests, **more):
    results = list(flawkit.Inspector(bundle).inspect_many(item.image for item in tests))
    bad, passed = np.array([item.defective for item in tests]), np.array([item.verdict == "pass" for item in results])
    counts = {"escapes": passed[bad], "faulty": bad, "false_rejects": ~passed[~bad], "good": ~bad}
    row = {"trial": trial, "product": product, "stage": stage} | {
        key: int(flags.sum()) for key, flags in counts.items()
    }
    print(
        json.dumps(row | {"image_auroc": round(roc_auc_score(bad, [item.score for item in results]), 4)} | more),
        flush=True,
    )


def good_only(product):
    return glob.glob(BUNDLES.format(product))[0]  # noqa: PTH207


def taught(bundle, lesson, folder):
    """A copy of the bundle after the lesson, and the seconds that the command took."""
    copy = shutil.copytree(bundle, Path(tempfile.mkdtemp(dir=folder), "bundle"), copy_function=os.link)
    command, started = (
        [sys.executable, "-m", "flawkit_cli", "teach", copy, table(folder, lesson), "--yes"],
        time.monotonic(),
    )
    subprocess.run(command, check=True, capture_output=True)
    return copy, round(time.monotonic() - started, 1)


def defects(folder):
    for product, counts in (("commutator", [5]), ("tile", [20]), ("solar", [20, 194])):
        tests, pool = samples(product, "test"), samples(product, "train", [True])
        for count in counts:
            report(f"{count} defects", product, "before", good_only(product), tests)
            for draw in DRAWS if count < len(pool) else [0]:
                report(
                    f"{count} defects",
                    product,
                    "after",
                    taught(good_only(product), drawn(pool, count, draw), folder)[0],
                    tests,
                )


def unseen_types(folder):
    pool = samples("tile", "train", [True])
    for name in sorted({item.label for item in pool}):
        tests = [item for item in samples("tile", "test") if item.label in ("good", name)]
        report(f"20 defects, no {name}", "tile", "before", good_only("tile"), tests)
        for draw in DRAWS:
            lesson = drawn([item for item in pool if item.label != name], 20, draw)
            report(f"20 defects, no {name}", "tile", "after", taught(good_only("tile"), lesson, folder)[0], tests)


def new_batch(folder):
    """Each of the three flavours is left out in turn. They are told apart by the juice's colour."""
    good, tests = samples("juice", "train"), samples("juice", "test")
    colours = np.float32([read_image(item.image)[410:460, 140:180].mean((0, 1)) for item in good + tests])
    cv2.setRNGSeed(0)
    centres = cv2.kmeans(colours[: len(good)], 3, None, (cv2.TERM_CRITERIA_MAX_ITER, 30, 0), 5, cv2.KMEANS_PP_CENTERS)[
        2
    ]
    flavours = dict(zip((item.image for item in good + tests), np.square(colours[:, None] - centres).sum(2).argmin(1)))
    for draw in DRAWS:
        bundle = flawkit.train(
            table(folder, [item for item in good if flavours[item.image] != draw]), Path(folder, f"juice{draw}")
        ).bundle
        batch = [item for item in good if flavours[item.image] == draw]
        lesson = drawn(batch, 5, draw)
        judged = [item for item in batch if item not in lesson]
        judged += [item for item in tests if (flavours[item.image] == draw) != item.defective]
        report("5 good of a new flavour", "juice", "before", bundle, judged)
        report("5 good of a new flavour", "juice", "after", taught(bundle, lesson, folder)[0], judged)


def dirty(folder):
    for product in ("commutator", "tile", "solar"):
        good, tests = samples(product, "train", [False]), samples(product, "test")
        report("5% of the good folder defective", product, "before", good_only(product), tests)
        for draw in DRAWS:
            wrong = drawn(samples(product, "train", [True]), round(len(good) / 19), draw)
            bundle = flawkit.train(table(folder, good + wrong, "good"), Path(folder, f"{product}{draw}")).bundle
            report("5% of the good folder defective", product, "after", bundle, tests)


def timing(folder):
    for product in ("commutator", "tile", "solar"):
        training = flawkit.Inspector(good_only(product)).manifest.training.seconds
        for draw in DRAWS:
            seconds = taught(good_only(product), drawn(samples(product, "train", [True]), 10, draw), folder)[1]
            print(
                json.dumps({"trial": "time", "product": product, "teach_s": seconds, "train_s": training}), flush=True
            )


for trial in sys.argv[3:] or ("defects", "unseen_types", "new_batch", "dirty", "timing"):
    with tempfile.TemporaryDirectory(dir=Path(good_only("tile")).parent) as scratch:
        globals()[trial](scratch)
