"""The process in which a tournament's bots play. `clock.py` starts it, and says why.

It is sent an experiment and then the numbers of games, and answers with a line for each move.
"""

import faulthandler
import json
import os
import pickle
import signal
import time
import traceback
from contextlib import suppress
from typing import BinaryIO

from toolkit.experiments.clock import MARK, overdue
from toolkit.experiments.experiment import Forfeit
from toolkit.experiments.players import seeding_modules
from toolkit.experiments.round_robin import RoundRobin
from toolkit.inputs.failures import raised
from toolkit.model.game import State
from toolkit.model.seats import CHANCE
from toolkit.search.work import finish

IDLE_SECONDS = 30  # a worker on a cluster is never told that a tournament is over


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # an interrupt is for whoever started it
    requests, answers = _private_pipes()
    try:
        experiment = pickle.loads(pickle.load(requests))
        with suppress(EOFError):
            while True:
                _end_after(IDLE_SECONDS, answers)
                number = pickle.load(requests)
                faulthandler.cancel_dump_traceback_later()
                with seeding_modules(experiment.seed, number):
                    _play(experiment, number, answers)
    except Exception:
        os.write(answers, traceback.format_exc().encode(errors="replace"))
    os._exit(0)  # without waiting for any thread that a bot has left running


def _private_pipes() -> tuple[BinaryIO, int]:
    """A bot may print, or ask for input, and must not get between the messages."""
    requests, answers = os.fdopen(os.dup(0), "rb"), os.dup(1)
    nowhere = os.open(os.devnull, os.O_RDWR)
    for standard in (0, 1, 2):
        os.dup2(nowhere, standard)
    if hasattr(os, "register_at_fork"):  # or a bot's own workers would hold the pipe open
        os.register_at_fork(after_in_child=lambda: os.dup2(nowhere, answers))
    return requests, answers


def _end_after(seconds: float, answers: int) -> None:
    """This timer is a thread in C, which needs nothing of Python's. It prints where Python is."""
    faulthandler.dump_traceback_later(seconds, exit=True, file=answers)


def _play(experiment: RoundRobin, number: int, answers: int) -> None:
    def tell(**message: object) -> None:
        os.write(answers, f"{MARK}{json.dumps(message)}\n".encode())

    def timed(state: State) -> str:
        assert experiment.seconds
        start = time.monotonic()
        _end_after(experiment.seconds, answers)
        try:
            move = next_move(state)
        except Forfeit:
            raise
        except BaseException as error:  # nobody can interrupt here, so that is the bot's doing too
            raise Forfeit(raised(error)) from None
        finally:
            faulthandler.cancel_dump_traceback_later()
        if time.monotonic() - start > experiment.seconds:  # the timer can be late
            raise Forfeit(overdue(experiment.seconds))
        return move

    def told(state: State) -> str:
        try:
            move = next_move(state) if state.to_move == CHANCE else timed(state)
        except Forfeit as forfeit:
            tell(forfeit=str(forfeit))
            raise
        tell(move=move)
        return move

    next_move = experiment.seat_bots(number)
    tell(begun=number)
    finish(experiment.play(number, told))


if __name__ == "__main__":
    main()
