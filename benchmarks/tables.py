"""Write the tables of docs/benchmarks.md and the README from benchmarks/results: python benchmarks/tables.py"""

import csv
import re
from collections import defaultdict
from pathlib import Path
from statistics import fmean, geometric_mean

ROOT = Path(__file__).parent.parent
PAGES = ("README.md", "docs/benchmarks.md")
COMPARED = {
    "atlas": "atlas",
    "atlas-fast": "atlas, `--effort fast`",
    "atlas-thorough": "atlas, `--effort thorough`",
    "patchcore": "PatchCore",
    "anomaly-dino": "AnomalyDINO",
    "mh-patchcore": "MH-PatchCore",
}
REFERENCES = {
    "atlas": "atlas",
    "anomaly-dino-448": "AnomalyDINO at 448 px",
    "atlas-8": "atlas from 8",
    "anomaly-dino-8": "AnomalyDINO from 8",
}


def read():
    """By method and product, a row for each seed."""
    results = defaultdict(lambda: defaultdict(list))
    for row in csv.DictReader((ROOT / "benchmarks/results/good-only.csv").read_text().splitlines()):
        results[row["method"]][row["product"]].append(row)
    return results


def values(rows, key):
    return [float(row[key]) for row in rows if row[key]]


def means(products, key):
    """For each product that has the figure, its mean over the seeds."""
    return [fmean(found) for rows in products.values() if (found := values(rows, key))]


def table(headings, rows):
    return "".join(f"| {' | '.join(line)} |\n" for line in [headings, ["---"] * len(headings), *rows])


def summary(results):
    def share(products, count, total):
        found, of = (sum(means(products, key)) for key in (count, total))
        return f"{found:.0f} of {of:.0f} ({found / of:.1%})"

    def ratio(products, key):
        own = means(products, key)
        return f"{geometric_mean(own) / geometric_mean(means(results['patchcore'], key)):.2f}" if own else ""

    lines = [
        [
            name,
            share(results[method], "escapes", "faulty"),
            share(results[method], "false_rejects", "good"),
            f"{100 * fmean(means(results[method], 'image_auroc')):.1f}",
            ratio(results[method], "ms_p50"),
            ratio(results[method], "ms_p50_avx2"),
        ]
        for method, name in COMPARED.items()
    ]
    return table(
        ["method", "escapes", "false rejects", "image AUROC", "time against PatchCore's", "with AVX2 alone"], lines
    )


def auroc(rows):
    return f"{100 * fmean(values(rows, 'image_auroc')):.1f}" if rows else ""


def by_product(results):
    def cell(rows):
        return " / ".join([*(f"{fmean(values(rows, key)):.0f}" for key in ("escapes", "false_rejects")), auroc(rows)])

    lines = [
        [f"{name} ({row['faulty']} / {row['good']})", *(cell(results[method][name]) for method in COMPARED)]
        for name, (row, *_) in results["atlas"].items()
    ]
    return table(["product (defective / good)", *COMPARED.values()], lines)


def references(results):
    names = list(results["atlas"])
    lines = [
        [title, *(auroc(results[method].get(name)) for name in names)]
        for method, title in REFERENCES.items()
        if method in results
    ]
    return table(["image AUROC", *names], lines)


def costs(results):
    def span(products, key, digits):
        found = means(products, key)
        return f"{min(found):.{digits}f} to {max(found):.{digits}f}" if found else ""

    columns = (("ms_p50", 0), ("train_s", 0), ("peak_gb", 1), ("bundle_mb", 0))
    lines = [[name, *(span(results[method], *column) for column in columns)] for method, name in COMPARED.items()]
    return table(
        ["method", "ms an image", "training s", "training GB", "MB to inspect"], [line for line in lines if line[1]]
    )


def filled(page):
    """The page's text, with each table between `<!-- NAME -->` and `<!-- end -->` made anew."""
    makers = {"summary": summary, "by product": by_product, "references": references, "costs": costs}
    return re.sub(
        r"(?s)<!-- ([a-z ]+) -->\n.*?<!-- end -->",
        lambda found: f"<!-- {found[1]} -->\n{makers[found[1]](read())}<!-- end -->",
        (ROOT / page).read_text("utf-8"),
    )


if __name__ == "__main__":
    for page in PAGES:
        (ROOT / page).write_text(filled(page), "utf-8")
