"""Draw the pins that the suites use: python benchmarks/draw_pins.py FOLDER

Its surface.csv lists the pins of a right shape, and says nothing of their size, for methods that do not gauge.
"""

import csv
import sys
from pathlib import Path

from flawkit.demo import draw_product

folder = Path(sys.argv[1])
draw_product("pins", folder, train=500, test=600)
rows = [row for row in csv.DictReader((folder / "split.csv").read_text().splitlines()) if row["shape"] == "normal"]
with (folder / "surface.csv").open("w", newline="") as file:
    writer = csv.DictWriter(file, ["image", "label", "mask", "part", "split"], extrasaction="ignore")
    writer.writeheader()
    writer.writerows(rows)
