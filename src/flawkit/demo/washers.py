"""Turned brass washers on a belt."""

import numpy as np

from flawkit.demo.surface import Drawn, Rng, damage, noise, photograph

SIDE = 224
FAULTS = ("pit", "scratch", "stain")
PRODUCT_FILE = "data: .\n"
BRASS, BELT = np.array([1.0, 0.83, 0.5]), np.array([0.8, 0.95, 1.0])


def draw(rng: Rng, fault: str) -> Drawn:
    y, x = np.indices((SIDE, SIDE), dtype=np.float32) - rng.normal(SIDE / 2, 3, (2, 1, 1)).astype(np.float32)
    radius, angle = np.hypot(x, y), np.arctan2(y, x)
    inset = np.minimum(94 - radius, radius - 36)
    cover = (inset + 0.5).clip(0, 1)[..., None]
    grooves = np.interp(radius, np.arange(0, SIDE, 1.3), rng.standard_normal(len(np.arange(0, SIDE, 1.3))))
    sheen = np.cos(2 * (angle - rng.normal(0.8, 0.15)))
    chamfer = (inset < 4) * np.sign(radius - 60) * np.cos(angle + 2.2)
    metal = 160 * (1 + 0.17 * sheen + 0.035 * grooves + 0.3 * chamfer + 0.015 * noise(rng, SIDE, 30))
    defect = np.zeros((SIDE, SIDE), bool)
    if fault != "good":
        factor, defect = damage(rng, fault, inset > 4)
        metal *= factor
    shadow = 1 - 0.55 * ((np.roll(inset, (5, 4), (0, 1)) + 4) / 8).clip(0, 1)
    belt = (46 + 3 * noise(rng, SIDE, 110, 20) + 3 * noise(rng, SIDE, 6)) * shadow
    scene = cover * metal[..., None] * BRASS + (1 - cover) * belt[..., None] * BELT
    return Drawn(photograph(rng, scene.astype(np.float32), 0.04), inset > 0, defect, fault)
