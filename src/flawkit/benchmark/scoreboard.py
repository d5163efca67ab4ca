"""Benchmark rows as CSV, a Markdown table and a plot."""

import csv
import io
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib.figure import Figure

from flawkit.files import write_atomically
from flawkit.text import as_text

RESULT_FILES = ("results.csv", "results.md", "results.png")
# column: its heading, the factor, and the decimals
COLUMNS = {
    "escapes": ("escapes", 1, 0),
    "false_rejects": ("false rejects", 1, 0),
    "image_auroc": ("image AUROC", 100, 1),
    "image_ap": ("image AP", 100, 1),
    "pixel_auroc": ("pixel AUROC", 100, 1),
    "pixel_ap": ("pixel AP", 100, 1),
    "aupro": ("AUPRO", 100, 1),
    "train_s": ("training s", 1, 0),
    "peak_gb": ("peak GB", 1, 1),
    "bundle_mb": ("MB", 1, 1),
    "ms_p50": ("p50 ms", 1, 1),
    "ms_p99": ("p99 ms", 1, 1),
    "network_ms": ("network ms", 1, 1),
}

Rows = Sequence[dict[str, Any]]


def write_scoreboard(rows: Rows, out: Path) -> None:
    for name, content in zip(RESULT_FILES, (_csv(rows).encode(), markdown(rows).encode(), _plot(rows))):
        write_atomically(out / name, content)


def _csv(rows: Rows) -> str:
    text = io.StringIO()
    writer = csv.DictWriter(text, list(dict.fromkeys(key for row in rows for key in row)), lineterminator="\n")
    writer.writeheader()
    writer.writerows(
        {key: round(value, 4) if isinstance(value, float) else as_text(value) for key, value in row.items()}
        for row in rows
    )
    return text.getvalue()


def _grouped(rows: Rows, *keys: str) -> dict[tuple[str, ...], list[dict[str, Any]]]:
    groups = defaultdict(list)
    for row in rows:
        groups[tuple(row[key] for key in keys)].append(row)
    return groups


def markdown(rows: Rows) -> str:
    """Means over seeds, with their standard deviation where there are several."""
    lines = [["product", "method", *(heading for heading, _, _ in COLUMNS.values())], ["---"] * (2 + len(COLUMNS))]
    for names, runs in _grouped(rows, "product", "method").items():
        cells = []
        for column, (_, factor, decimals) in COLUMNS.items():
            values = [run[column] * factor for run in runs if run.get(column) is not None]
            spread = f" ± {np.std(values, ddof=1):.1f}" if len(values) > 1 and factor == 100 else ""
            cells.append(f"{np.mean(values):.{decimals}f}{spread}" if values else "")
        failed = sum("error" in run for run in runs)
        product, method = (name.replace("|", r"\|").replace("<", r"\<") for name in names)
        lines.append([product, method + (f" ({failed} failed)" if failed else ""), *cells])
    return "".join(f"| {' | '.join(line)} |\n" for line in lines)


def _plot(rows: Rows) -> bytes:
    figure = Figure((7, 4.2), 130, layout="constrained")
    axes = figure.subplots()
    measured = [row for row in rows if row.get("image_auroc") is not None]
    for (method,), runs in _grouped(measured, "method").items():
        times, scores = [run["ms_p50"] for run in runs], [100 * run["image_auroc"] for run in runs]
        mean = axes.scatter(np.mean(times), np.mean(scores), 90, label=method.replace("$", r"\$"), zorder=3)
        axes.scatter(times, scores, 14, color=mean.get_facecolor(), alpha=0.5)
    axes.set(
        xscale="log",
        xlabel="milliseconds an image (median)",
        ylabel="image AUROC (%)",
        title="Small dots are runs, large ones their mean",
    )
    axes.xaxis.set_major_formatter("{x:g}")
    axes.xaxis.set_minor_formatter(lambda value, _: f"{value:g}" if f"{value:e}"[0] in "235" else "")
    axes.grid(alpha=0.3, which="both")
    if measured:
        figure.legend(loc="outside right center", frameon=False)
    picture = io.BytesIO()
    figure.savefig(picture, format="png")
    return picture.getvalue()
