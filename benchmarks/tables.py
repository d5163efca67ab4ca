"""Write the tables of docs/benchmarks.md and the README from benchmarks/results: python benchmarks/tables.py"""

import csv
import re
from collections import defaultdict
from pathlib import Path
from statistics import fmean, geometric_mean

ROOT = Path(__file__).parent.parent
PAGES = ("README.md", "docs/benchmarks.md")
NAMES = {"atlas-fast": "atlas, `--effort fast`", "patchcore": "PatchCore", "anomaly-dino": "AnomalyDINO"}
NAMES |= {"mh-patchcore": "MH-PatchCore"}


def read():
    """Rows by method and product."""
    results = defaultdict(dict)
    for row in csv.DictReader((ROOT / "benchmarks/results/good-only.csv").read_text().splitlines()):
        results[row["method"]][row["product"]] = row
    return results


def table(headings, rows):
    return "".join(f"| {' | '.join(line)} |\n" for line in [headings, ["---"] * len(headings), *rows])


def summary(results):
    def share(rows, count, total):
        found, of = (sum(int(row[key]) for row in rows.values()) for key in (count, total))
        return f"{found} of {of} ({found / of:.1%})"

    def ratio(rows, key):
        if not all(row[key] for row in rows.values()):
            return ""
        ratios = [float(rows[name][key]) / float(row[key]) for name, row in results["patchcore"].items()]
        return f"{geometric_mean(ratios):.2f}"

    lines = [
        [
            NAMES.get(method, method),
            share(rows, "escapes", "faulty"),
            share(rows, "false_rejects", "good"),
            f"{100 * fmean(float(row['image_auroc']) for row in rows.values()):.1f}",
            ratio(rows, "ms_p50"),
            ratio(rows, "ms_p50_avx2"),
        ]
        for method, rows in results.items()
    ]
    return table(
        ["method", "escapes", "false rejects", "image AUROC", "time against PatchCore's", "with AVX2 alone"], lines
    )


def by_product(results):
    def cell(row):
        return f"{row['escapes']} / {row['false_rejects']} / {100 * float(row['image_auroc']):.1f}"

    lines = [
        [f"{name} ({row['faulty']} / {row['good']})", *(cell(rows[name]) for rows in results.values())]
        for name, row in results["atlas"].items()
    ]
    return table(["product (defective / good)", *(NAMES.get(method, method) for method in results)], lines)


def costs(results):
    def span(rows, key, digits):
        values = [float(row[key]) for row in rows.values() if row[key]]
        return f"{min(values):.{digits}f} to {max(values):.{digits}f}" if values else ""

    columns = (("ms_p50", 0), ("train_s", 0), ("peak_gb", 1), ("bundle_mb", 0))
    lines = [
        [NAMES.get(method, method), *(span(rows, *column) for column in columns)] for method, rows in results.items()
    ]
    return table(["method", "ms an image", "training s", "training GB", "MB to inspect"], lines)


def filled(page):
    """The page's text, with each table between `<!-- NAME -->` and `<!-- end -->` made anew."""
    makers, results = {"summary": summary, "by product": by_product, "costs": costs}, read()
    return re.sub(
        r"(?s)<!-- ([a-z ]+) -->\n.*?<!-- end -->",
        lambda found: f"<!-- {found[1]} -->\n{makers[found[1]](results)}<!-- end -->",
        (ROOT / page).read_text("utf-8"),
    )


if __name__ == "__main__":
    for page in PAGES:
        (ROOT / page).write_text(filled(page), "utf-8")
