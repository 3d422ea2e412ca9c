"""Sharing an experiment's games out: to this process, to its cores, or to any executor."""

import signal
from collections.abc import Generator, Sequence
from concurrent.futures import Executor, as_completed
from typing import TypeAlias
from uuid import uuid4

import cloudpickle
import loky

from toolkit.experiments import clock
from toolkit.experiments.experiment import Experiment, Row
from toolkit.experiments.players import packed, seeding_modules
from toolkit.experiments.round_robin import RoundRobin
from toolkit.search.work import finish

# Enough batches to keep a cluster busy, and none so large that losing it would hurt.
BATCHES = 200
LARGEST_BATCH = 20

Batches: TypeAlias = Generator[list[Row], None, None]

# By id: the experiments that this process is sharing out, and the last that it was sent.
_sharing: dict[str, Experiment] = {}
_received: dict[str, Experiment] = {}


def share_out(
    experiment: Experiment, numbers: Sequence[int], cores: int, executor: Executor | None
) -> Batches:
    try:
        if executor:
            yield from play_on(executor, experiment, numbers)
        elif min(cores, len(numbers)) > 1:
            yield from play_on_cores(min(cores, len(numbers)), experiment, numbers)
        else:
            yield from play_here(experiment, numbers)
    finally:
        clock.close_idle()


def play_here(experiment: Experiment, numbers: Sequence[int]) -> Batches:
    for number in numbers:
        if isinstance(experiment, RoundRobin) and experiment.seconds:
            row = clock.play_on_the_clock(experiment, number)
        else:
            with seeding_modules(experiment.seed, number):
                row = finish(experiment.play(number))
        yield [row]


def play_on_cores(cores: int, experiment: Experiment, numbers: Sequence[int]) -> Batches:
    """loky's processes start alike on every system, and need no `if __name__` in a script."""
    pool = loky.ProcessPoolExecutor(cores, initializer=_leave_interrupts_to_the_parent)
    try:
        yield from play_on(pool, experiment, numbers)
    finally:
        pool.shutdown(kill_workers=True)


def play_on(executor: Executor, experiment: Experiment, numbers: Sequence[int]) -> Batches:
    """In the order in which they are finished. The executor is left open."""
    sent = packed(experiment)
    size = max(1, min(LARGEST_BATCH, len(numbers) // BATCHES))
    # Dask takes equal calls for one task, even if that was cancelled with an earlier run.
    run = uuid4().hex
    _sharing[run] = experiment
    futures = []
    try:
        for start in range(0, len(numbers), size):
            futures.append(executor.submit(play_batch, run, sent, numbers[start : start + size]))
        for future in as_completed(futures):
            yield future.result()
    finally:
        del _sharing[run]
        if not isinstance(executor, loky.ProcessPoolExecutor):  # its shutdown cannot take that
            for future in futures:
                future.cancel()


def play_batch(run: str, sent: bytes, numbers: Sequence[int]) -> list[Row]:
    """A thread must not unpack it, which would overwrite the methods of a notebook's game."""
    experiment = _sharing.get(run) or _received.get(run)
    if experiment is None:
        _received.clear()
        experiment = _received[run] = cloudpickle.loads(sent)
    return [row for batch in play_here(experiment, numbers) for row in batch]


def _leave_interrupts_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
