"""Draw the pins that the suites use: python benchmarks/draw_pins.py FOLDER"""

import sys
from pathlib import Path

from flawkit.demo import draw_product

draw_product("pins", Path(sys.argv[1]), train=500, test=600)
