"""Playing a tournament's games against the clock.

Python cannot stop a function that does not want to stop: a loop can swallow any exception, and
one call into C can keep every other thread waiting. So the bots play in a process of their own,
which `clocked_process.py` runs, and which ends itself when a move is overdue. It tells each move
as it is made, and this process follows the game, so it knows whose move never came.

That process is a plain subprocess, since a worker of Dask's may have no children of
`multiprocessing`. It needs no signal and no fork, and so works alike on every system.
"""

import json
import os
import pickle
import re
import subprocess
import sys
from contextlib import suppress
from typing import Any

from toolkit.experiments.experiment import Forfeit, Row
from toolkit.experiments.players import packed
from toolkit.experiments.round_robin import RoundRobin
from toolkit.inputs.failures import place_among
from toolkit.model.game import State
from toolkit.model.seats import CHANCE
from toolkit.search.work import finish

MARK = "boardlab: "  # before each message, which sets it apart from what Python itself prints
FRAME = re.compile(r'File "(.*)", line (\d+) in (.*)')  # as `faulthandler` writes one

_idle: list["_Bots"] = []  # kept between games, since starting Python takes longer than many do


def play_on_the_clock(experiment: RoundRobin, number: int) -> Row:
    bots = _waiting_for(experiment, number) or _Bots(experiment)
    try:
        if bots.number != number and not bots.begin(number):
            raise RuntimeError(f"the bots' process could not begin game {number}:\n{bots.printed}")
        row = finish(experiment.play(number, bots.next_move))
    except BaseException:
        bots.close()
        raise
    _idle.append(bots)
    return row


def _waiting_for(experiment: RoundRobin, number: int) -> "_Bots | None":
    """One that is still alive, and has begun the game."""
    with suppress(IndexError):  # other threads take from the list too
        while bots := _idle.pop():
            if bots.experiment is experiment and bots.begin(number):
                return bots
            bots.close()
    return None


def close_idle() -> None:
    with suppress(IndexError):
        while True:
            _idle.pop().close()


def overdue(seconds: float | None) -> str:
    return f"took more than {seconds:g} s for a move"


class _Bots:
    """Our end of the bots' process."""

    def __init__(self, experiment: RoundRobin) -> None:
        self.experiment = experiment
        self.number: int | None = None  # of the game that it has begun
        self.printed = ""  # since its last message
        self._unsent = pickle.dumps(packed(experiment))
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "toolkit.experiments.clocked_process"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))},
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )

    def begin(self, number: int) -> bool:
        """Whether the game's bots have taken their seats."""
        assert self._process.stdin
        with suppress(OSError):  # it has ended, which the next line shows
            self._process.stdin.write(self._unsent + pickle.dumps(number))
            self._process.stdin.flush()
        self._unsent, self.number = b"", number
        return self._receive() is not None

    def next_move(self, state: State) -> str:
        message = self._receive()
        if message is None:
            raise self._why_it_ended(state)
        if "forfeit" in message:
            raise Forfeit(message["forfeit"])
        return str(message["move"])

    def _receive(self) -> dict[str, Any] | None:
        """None if the process has ended."""
        self.printed = ""
        for raw in self._process.stdout or ():
            printed, mark, message = raw.decode(errors="replace").partition(MARK)
            if mark:
                return dict(json.loads(message))
            self.printed += printed
        return None

    def _why_it_ended(self, state: State) -> Exception:
        if self.printed.startswith("Timeout"):
            stack = self.printed.rpartition("most recent call first")[2]  # the main thread's
            return Forfeit(
                overdue(self.experiment.seconds) + place_among(FRAME.findall(stack)[::-1])
            )
        if self.printed or state.to_move == CHANCE:
            return RuntimeError(f"game {self.number} failed, by no fault of a bot:\n{self.printed}")
        return Forfeit(f"crashed Python, with the exit code {self._process.wait()}")

    def close(self) -> None:
        self._process.kill()
        with suppress(OSError), self._process:  # which closes its pipes, and waits for it
            pass
