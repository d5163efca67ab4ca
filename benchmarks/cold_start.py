"""One image from a cold process, against anomalib on the same network: python benchmarks/cold_start.py BUNDLE IMAGE"""

import os
import subprocess
import sys
import tempfile
from functools import partial

from timing import side_by_side

# In a process of its own, since a child's peak memory starts from its parent's.
CONVERT = """
import sys, flawkit, openvino as ov
model = ov.convert_model(flawkit.export(sys.argv[1], sys.argv[2] + "/model.onnx")[0])
outputs = [model.output(name).node for name in ("pred_score", "anomaly_map")]
steps = ov.preprocess.PrePostProcessor(ov.Model(outputs, model.get_parameters()))
steps.input().tensor().set_layout(ov.Layout("NCHW")).set_spatial_dynamic_shape()  # as anomalib exports its own
steps.input().preprocess().resize(ov.preprocess.ResizeAlgorithm.RESIZE_LINEAR)
ov.save_model(steps.build(), sys.argv[2] + "/model.xml")
"""
ANOMALIB = """
import sys, flawkit  # which turns OpenVINO's telemetry off
from anomalib.deploy import OpenVINOInferencer
print(OpenVINOInferencer(sys.argv[1], device="CPU").predict(sys.argv[2]).pred_score)
"""


def run(name, arguments, cache):
    environment = os.environ | {"FLAWKIT_CACHE": cache}
    process = subprocess.Popen([sys.executable, *arguments], stdout=subprocess.PIPE, cwd=folder, env=environment)
    assert process.stdout.read(), f"{name} gave no answer"
    megabytes[name] = os.wait4(process.pid, 0)[2].ru_maxrss / 1000


bundle, image = map(os.path.abspath, sys.argv[1:3])
megabytes = {}
with tempfile.TemporaryDirectory() as folder:
    subprocess.run([sys.executable, "-c", CONVERT, bundle, folder], check=True)
    inspect = ["-m", "flawkit_cli", "inspect", bundle, image]
    runs = {
        "flawkit inspect": (inspect, folder),
        "flawkit inspect, nothing cached": (inspect, ""),
        "OpenVINOInferencer": (["-c", ANOMALIB, "model.xml", image], ""),
    }
    for name, (median, _) in side_by_side({name: partial(run, name, *how) for name, how in runs.items()}, 5).items():
        print(f"{name:<36}{median:7.0f} ms {megabytes[name]:7.0f} MB")
