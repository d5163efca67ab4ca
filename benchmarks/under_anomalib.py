"""Image AUROC under anomalib's own datamodule and Engine: python benchmarks/under_anomalib.py MVTEC METHOD CATEGORY...

To compare with the same method's bundle. Nothing of flawkit takes part but the model.
"""

import json
import sys
import tempfile

import flawkit  # isort: skip  # noqa: F401 (first, since it turns OpenVINO's telemetry off)
from anomalib.data import MVTecAD
from anomalib.engine import Engine
from lightning.pytorch import seed_everything

from flawkit.methods.registry import load_method
from flawkit.progress import quiet

root, name, *categories = sys.argv[1:]
for category in categories:
    with tempfile.TemporaryDirectory() as work, quiet():
        seed_everything(0)
        method = load_method(name)(visualizer=False)
        data = MVTecAD(root, category, train_batch_size=method.batch_size, eval_batch_size=8, num_workers=0)
        # Validation only sets the threshold, so once at the end is enough.
        engine = Engine(default_root_dir=work, check_val_every_n_epoch=None, val_check_interval=method.steps)
        engine.fit(method, datamodule=data)
        auroc = engine.test(method, datamodule=data)[0]["image_AUROC"]
    print(json.dumps({"product": category, "method": name, "image_auroc": round(auroc, 4)}), flush=True)
