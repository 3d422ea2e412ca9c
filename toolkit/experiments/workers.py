"""Sharing an experiment's games out: to this process, to its cores, or to any executor."""

import signal
from collections.abc import Generator, Sequence
from concurrent.futures import Executor, as_completed
from functools import lru_cache
from typing import TypeAlias

import cloudpickle
import loky

from toolkit.experiments.experiment import Experiment, Row
from toolkit.search.work import finish

# Enough batches to keep a cluster busy, and none so large that losing it would hurt.
BATCHES = 200
LARGEST_BATCH = 20

Batches: TypeAlias = Generator[list[Row], None, None]


def play_here(experiment: Experiment, numbers: Sequence[int]) -> Batches:
    for number in numbers:
        yield [finish(experiment.play(number))]


def play_on_cores(cores: int, experiment: Experiment, numbers: Sequence[int]) -> Batches:
    """loky's processes start alike on every system, and need no `if __name__` in a script."""
    pool = loky.ProcessPoolExecutor(cores, initializer=_leave_interrupts_to_the_parent)
    try:
        yield from play_on(pool, experiment, numbers)
    finally:
        pool.shutdown(kill_workers=True)


def play_on(executor: Executor, experiment: Experiment, numbers: Sequence[int]) -> Batches:
    """In the order in which they are finished. The executor is left open."""
    packed = cloudpickle.dumps(experiment)
    size = max(1, min(LARGEST_BATCH, len(numbers) // BATCHES))
    futures = []
    try:
        for start in range(0, len(numbers), size):
            futures.append(executor.submit(play_batch, packed, numbers[start : start + size]))
        for future in as_completed(futures):
            yield future.result()
    finally:
        if not isinstance(executor, loky.ProcessPoolExecutor):  # its shutdown cannot take that
            for future in futures:
                future.cancel()


def play_batch(packed: bytes, numbers: Sequence[int]) -> list[Row]:
    experiment = _unpacked(packed)
    return [finish(experiment.play(number)) for number in numbers]


@lru_cache(maxsize=1)
def _unpacked(packed: bytes) -> Experiment:
    experiment: Experiment = cloudpickle.loads(packed)
    return experiment


def _leave_interrupts_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
