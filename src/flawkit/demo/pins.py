"""Ground steel pins, at any angle, on a cluttered and unevenly lit rail."""

import cv2
import numpy as np

from flawkit.demo.surface import Drawn, Rng, damage, noise, photograph

SIDE = 448
MM_PER_PIXEL = 0.04
LIMITS = (10.0, 12.0)
DIAMETER = 2.8
FAULTS = ("pit", "crack", "slanted", "stuck", "long", "short")
PRODUCT_FILE = f"data: .\nsize:\n  mm_per_pixel: {MM_PER_PIXEL}\n  length: {list(LIMITS)}\n"


def _length(rng: Rng, fault: str) -> float:
    """A third of all pins lie between 0.1% and 1% from a limit, on one side or the other."""
    if fault == "stuck":
        return rng.uniform(*LIMITS)
    margin = rng.uniform(0.001, 0.01) if rng.random() < 1 / 3 else rng.uniform(0.01, 0.08)
    upper = fault == "long" or (fault != "short" and rng.random() < 0.5)
    outwards = 1 if fault in ("long", "short") else -1
    return LIMITS[1] * (1 + outwards * margin) if upper else LIMITS[0] * (1 - outwards * margin)


def _rail(rng: Rng) -> np.ndarray:
    rail = 62 + 7 * noise(rng, SIDE, 150, 3) + 6 * noise(rng, SIDE, 9)
    for row in rng.normal((60, SIDE - 60), 4).astype(int):
        rail[row - 9 : row + 9] *= 0.5
        rail[row + 9 : row + 12] *= 1.7
        cv2.circle(rail, (int(rng.integers(SIDE)), row), 13, 120, cv2.FILLED)
    for _ in range(14):  # swarf and dust
        start = rng.uniform(0, SIDE, 2)
        chip = start + np.cumsum(rng.normal(0, rng.uniform(1, 9), (3, 2)), 0)
        cv2.polylines(rail, [chip.astype(np.int32)], False, rng.uniform(20, 170), int(rng.integers(1, 4)))
    return rail


def _pin(rng: Rng, along: np.ndarray, across: np.ndarray, length: float, slant: float) -> tuple[np.ndarray, np.ndarray]:
    """Pixels inside the outline, and brightness."""
    radius = DIAMETER / MM_PER_PIXEL / 2
    cut_end = (length / 2 - along - np.tan(slant) * (across + radius)) * np.cos(slant)
    inset = np.minimum(np.minimum(radius - np.abs(across), along + length / 2), cut_end)
    round_ = np.sqrt((1 - (across / radius) ** 2).clip(0, 1))
    gleam = np.exp(-(((across / radius - rng.normal(0, 0.12)) / 0.22) ** 2))
    marks = np.interp(along, np.arange(-SIDE, SIDE, 2.0), rng.standard_normal(SIDE))
    return inset, (120 + 50 * round_ + 35 * gleam) * (1 + 0.02 * marks + 0.012 * noise(rng, SIDE, 60))


def draw(rng: Rng, fault: str) -> Drawn:
    length, angle = _length(rng, fault), rng.uniform(0, 2 * np.pi)
    y, x = np.indices((SIDE, SIDE), dtype=np.float32) - (SIDE / 2 + rng.uniform(-22, 22, (2, 1, 1))).astype(np.float32)
    along, across = x * np.cos(angle) + y * np.sin(angle), y * np.cos(angle) - x * np.sin(angle)
    slant = np.radians(rng.uniform(15, 40)) if fault == "slanted" else 0
    shifts = [(0.0, 0.0)]
    if fault == "stuck":
        apart, slid = DIAMETER / MM_PER_PIXEL / 2 - 0.5, rng.uniform(-20, 20)
        shifts = [(slid, apart), (-slid, -apart)]
    scene, part, defect = _rail(rng), np.zeros((SIDE, SIDE), bool), np.zeros((SIDE, SIDE), bool)
    for forward, sideways in shifts:
        inset, steel = _pin(rng, along - forward, across - sideways, length / MM_PER_PIXEL, slant)
        if fault in ("pit", "crack"):
            factor, defect = damage(rng, fault, inset > 3)
            steel *= factor
        cover = (inset + 0.5).clip(0, 1)
        scene = cover * steel + (1 - cover) * scene * (1 - 0.35 * ((inset + 14) / 14).clip(0, 1))
        part |= inset > 0
    return Drawn(
        photograph(rng, scene.astype(np.float32), 0.12),
        part,
        defect,
        label=fault if defect.any() else "good",
        shape=fault if fault in ("slanted", "stuck") else "normal",
        size=fault if fault in ("long", "short") else "ok",
        length=round(length, 4),
    )
