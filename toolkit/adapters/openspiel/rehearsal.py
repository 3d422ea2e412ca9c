"""Trying a game's parameters in another process first.

OpenSpiel's C++ does not check them all. An absurd board size can crash, fill the memory or never
finish, and would take the kernel and its user's work with it.
"""

from __future__ import annotations

import json
import os
import subprocess
import sys
from contextlib import suppress
from functools import cache

from toolkit.adapters.openspiel import library, survey
from toolkit.adapters.openspiel.moments import Engine
from toolkit.inputs.errors import InvalidInput, shown

MOST_SECONDS = 30
MOST_BYTES = 4_000_000_000


@cache
def rehearse(name: str, parameters: str) -> None:
    """The parameters are JSON. A complaint of OpenSpiel's own is left for the real opening."""
    program = f"from {__name__} import open_and_play; open_and_play()"
    try:
        trial = subprocess.run(
            [sys.executable, "-c", program, name],
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "PYTHONSAFEPATH": "1"},
            input=parameters.encode(),
            capture_output=True,
            timeout=MOST_SECONDS,
            check=False,
        )
    except subprocess.TimeoutExpired:
        fault = f"took more than {MOST_SECONDS} seconds, which is the limit"
    else:
        if trial.returncode == 0:
            return
        fault = f"crashed, or needed more than {MOST_BYTES / 1e9:g} GB of memory"
    raise InvalidInput(
        f"with the parameters {shown(json.loads(parameters))}, a trial in OpenSpiel {fault}"
    )


def open_and_play() -> None:
    """What the other process does."""
    library.pyspiel()
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError, OSError):  # macOS may refuse
            resource.setrlimit(resource.RLIMIT_DATA, (MOST_BYTES, MOST_BYTES))
    try:
        survey.tried_scale(Engine(sys.argv[1], sys.stdin.read()))
    except InvalidInput as refusal:
        if isinstance(refusal.__cause__, MemoryError):
            raise
