"""Figures in words, for the terminal and the report alike."""

from typing import Any

PERCENTAGES = {
    "accuracy": "accuracy",
    "f1": "F1",
    "region_recall": "labelled regions found",
    "type_accuracy": "caught defects named rightly",
    "iou": "IoU",
    "image_auroc": "image AUROC",
    "image_ap": "image AP",
    "pixel_auroc": "pixel AUROC",
    "pixel_ap": "pixel AP",
    "aupro": "AUPRO",
}


def figure_rows(figures: dict[str, Any]) -> list[tuple[str, str]]:
    rows = []
    for key in ("escapes", "false_rejects"):
        if rate := figures[key]:
            interval = f"{rate['rate']:.1%}, 95% interval {rate['low']:.1%} to {rate['high']:.1%}"
            rows.append((key.replace("_", " "), f"{rate['count']} of {rate['of']} ({interval})"))
    if figures["errors"]:
        rows.append(("could not be judged", str(figures["errors"])))
    rows += [(f"{reason} accuracy", f"{value:.1%}") for reason, value in figures.get("accuracy_by_reason", {}).items()]
    rows += [(name, f"{figures[key]:.1%}") for key, name in PERCENTAGES.items() if figures.get(key) is not None]
    rows.append(("threshold", f"{figures['threshold']:.4g}"))
    if "ms_p50" in figures:
        rows.append(("time per image", f"{figures['ms_p50']:.1f} ms, from file"))
    return rows


def unjudged_warning(figures: dict[str, Any]) -> str | None:
    faulty, good = figures["unjudged_faulty"], figures["errors"] - figures["unjudged_faulty"]
    parts = (
        [f"{faulty} faulty ones are left out of every figure, since the detector did not catch them."] if faulty else []
    )
    parts += [f"{good} good ones count as false rejects."] if good else []
    return (
        " ".join([f"{figures['errors']} of {figures['images']} images could not be judged.", *parts]) if parts else None
    )


def seen_warning(figures: dict[str, Any]) -> str | None:
    seen = [f"{figures[key]} were {key.replace('_', ' ')}" for key in ("trained_on", "calibrated_on") if figures[key]]
    if not seen:
        return None
    return f"These figures flatter: of the {figures['images']} images, {' and '.join(seen)}. Evaluate on unseen parts."
