"""What the benchmarks share: a clock, and one way to print a result beside its target."""

import time


def seconds(work, repeats=5):
    """The shortest of several runs, which is the least disturbed by other programs."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


def report(name, ratio, *, at_least=None, at_most=None):
    verdict = ""
    if at_least is not None:
        verdict = f"target ≥ {at_least:,}: {'met' if ratio >= at_least else 'MISSED'}"
    if at_most is not None:
        verdict = f"target ≤ {at_most:,}: {'met' if ratio <= at_most else 'MISSED'}"
    print(f"  {name:<62}{ratio:>12,.2f}  {verdict}", flush=True)
