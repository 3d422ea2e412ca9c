"""How the cost of a tree grows with its size. docs/performance.md gives the method and figures."""

import multiprocessing
import resource
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from statistics import median

import toolkit as tk
from tests.benchmarks.size import sized
from toolkit.catalog.features import games_with

SIZES = sized((10_000, 100_000), (1000, 10_000))
REPEATS = sized(3, 1)
TARGET = 13


def measure(name, size):
    """Processor seconds to build, lay out, plot and write out a tree, and the peak memory."""
    state = tk.load(name).new(seed=7)
    tk.plot_tree(tk.move_tree(state, depth=1, by="move")).to_json()  # imports are not timed
    start = time.process_time()
    graph = tk.move_tree(state, depth=None, by="move", merge=False, max_nodes=size)
    tk.plot_tree(graph).to_json()
    seconds = time.process_time() - start
    assert len(graph) == size
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return seconds, peak / (2**20 if sys.platform == "darwin" else 2**10)


def main():
    fresh = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(1, fresh, max_tasks_per_child=1) as pool:
        for name in games_with("size"):
            runs = [
                [pool.submit(measure, name, size).result() for size in SIZES]
                for _ in range(REPEATS)
            ]
            small, large = (median(run[at][0] for run in runs) for at in (0, 1))
            memory = max(run[1][1] for run in runs)
            print(
                f"{name}: {SIZES[0]:,} nodes {small:.2f} s, {SIZES[1]:,} nodes {large:.1f} s, "
                f"ratio {large / small:.1f} (target: at most {TARGET}), {memory:.0f} MB",
                flush=True,
            )


if __name__ == "__main__":
    main()
