"""Manifests of older formats, brought to the current one as they are loaded. Nothing else knows of them."""

from typing import Any


def migrated(values: dict[str, Any]) -> dict[str, Any]:
    if values["format_version"] < 3:
        values = _to_format_3(values)
    return values


def _to_format_3(values: dict[str, Any]) -> dict[str, Any]:
    detectors = []
    for detector in map(dict, values["detectors"]):
        vector = detector.pop("test_vector", None)
        detectors.append(detector | {"test_vectors": [vector] if vector else []})
    calibration = dict(values.get("calibration", {}))
    good, defective = (list(zip(*calibration.pop(key, []))) for key in ("good_scores", "defect_scores"))
    # Only the number of distinct parts was kept.
    distinct = max(calibration.pop("good_parts", 0), 1)
    calibration["parts"] = [
        *({"label": "good", "scores": row, "group": f"part {index % distinct}"} for index, row in enumerate(good)),
        *({"label": "defect", "scores": row, "group": f"defect {index}"} for index, row in enumerate(defective)),
    ]
    join = "max" if values["format_version"] == 1 else "sum"
    return values | {"format_version": 3, "join": join, "detectors": detectors, "calibration": calibration}
