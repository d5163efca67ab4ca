"""What the timing scripts share."""

import time

import numpy as np


def side_by_side(calls, rounds, turn=1):
    """Each call's median and 99th percentile in milliseconds. They take turns of `turn` calls."""
    times = {name: [] for name in calls}
    for _ in range(rounds):
        for name, call in calls.items():
            for _ in range(turn):
                started = time.perf_counter()
                call()
                times[name].append(1000 * (time.perf_counter() - started))
    return {name: np.quantile(taken, [0.5, 0.99]) for name, taken in times.items()}


def show(times):
    for name, (median, slowest) in times.items():
        print(f"{name:<36}{median:9.1f} ms, p99 {slowest:.1f}")
