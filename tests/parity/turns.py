"""Timing in which the sides take turns, as a machine's speed drifts."""

import functools
import statistics
import time


def milliseconds(work, runs=1):
    """With more than one run, after another to warm up."""
    times = []
    for _ in range(runs + (runs > 1)):
        start = time.perf_counter()
        work()
        times.append(1e3 * (time.perf_counter() - start))
    return statistics.median(times[-runs:])


def timer(work, *arguments, runs=1):
    return lambda: milliseconds(functools.partial(work, *arguments), runs)


def in_turns(turns, *sides):
    """Each side gives a time, or times by name."""
    medians = []
    for results in zip(*([side() for side in sides] for _ in range(turns)), strict=True):
        named = isinstance(results[0], dict)
        medians.append(
            {key: statistics.median(r[key] for r in results) for key in results[0]}
            if named
            else statistics.median(results)
        )
    return medians
