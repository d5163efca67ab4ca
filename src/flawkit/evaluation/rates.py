"""Error rates with confidence intervals that count parts, not photos."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy.special import betaincinv

CONFIDENCE = 0.95


def rate_with_interval(errors: Sequence[bool], groups: Sequence[str]) -> dict[str, Any] | None:
    """Clopper-Pearson on the effective sample size: photos of one part tend to err together."""
    if not len(errors):
        return None
    _, index, sizes = np.unique(groups, return_inverse=True, return_counts=True)
    count, total, parts = int(np.sum(errors)), len(errors), len(sizes)
    rate = count / total
    effective = float(parts)
    if 0 < count < total and parts > 1:
        variance = parts / (parts - 1) * ((np.bincount(index, np.asarray(errors)) - rate * sizes) ** 2).sum() / total**2
        effective = float(np.clip(rate * (1 - rate) / max(variance, 1e-12), parts, total))
    hits, tail = rate * effective, (1 - CONFIDENCE) / 2
    low = betaincinv(hits, effective - hits + 1, tail) if count else 0.0
    high = betaincinv(hits + 1, effective - hits, 1 - tail) if count < total else 1.0
    return {"count": count, "of": total, "parts": parts, "rate": rate, "low": float(low), "high": float(high)}
