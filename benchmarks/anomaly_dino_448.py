"""AnomalyDINO's AUROC at 448 pixels: python benchmarks/anomaly_dino_448.py SUITE DATA [PRODUCT...]

Its bank has up to 400,000 cells, and through a bundle this takes hours. So the features and the score are anomalib's,
and the nearest cell is sought here, in eight bits. Splits and scaling are those of a bundle.
"""

import json
import sys
from pathlib import Path

import torch
from torch.nn import functional as F

from flawkit.benchmark.suite import read_suite
from flawkit.evaluation.ranking import image_figures
from flawkit.imaging.framing import Areas
from flawkit.imaging.images import read_image
from flawkit.progress import quiet
from flawkit.training.recipe import Recipe

METHOD = "anomaly-dino-448"
LEVELS = 400  # to a unit; no channel of a unit feature comes near a third


@torch.no_grad()
def row_of(cell):
    data = cell.product.dataset()
    with quiet():
        module, framing = Recipe(cell.product.model).build(
            cell.product.model_copy(update={"image_size": (448, 448)}), data
        )

    def cells_of(record):
        pixels = framing.working_image(read_image(record.sample.image), Areas())
        images = module.pre_processor(torch.from_numpy(pixels).permute(2, 0, 1)[None] / 255)
        with torch.autocast("cpu", torch.bfloat16):
            features = module.model.extract_features(images)[0]
        return (LEVELS * F.normalize(features.float())).round().clamp(-127, 127).to(torch.int8)

    module.eval()
    bank, scores = [cells_of(record) for record in data.split("train")], []
    for cells in map(cells_of, data.split("test")):
        nearest = torch.stack([torch._int_mm(cells, image.T).amax(1) for image in bank]).amax(0)
        scores.append(module.model.mean_top1p(1 - nearest[None] / LEVELS**2).item())
    faulty = [record.sample.defective for record in data.split("test")]
    return {"product": cell.product_name, "method": METHOD, "seed": cell.seed} | image_figures(scores, faulty)


for cell in read_suite(Path(sys.argv[1]), Path(sys.argv[2]), ["anomaly-dino"], [0]):
    if cell.product_name in sys.argv[3:] or not sys.argv[3:]:
        print(json.dumps(row_of(cell)), flush=True)
