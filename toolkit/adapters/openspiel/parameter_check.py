"""Trying a game's parameters in another process first.

OpenSpiel's C++ does not check them all. An absurd board size can crash, fill the memory or never
finish, and would take the kernel and its user's work with it.
"""

from __future__ import annotations

import os
import subprocess
import sys
from contextlib import suppress
from functools import cache

from toolkit.adapters.openspiel.loading import pyspiel
from toolkit.adapters.openspiel.random_play import least_scale
from toolkit.adapters.openspiel.snapshots import Engine
from toolkit.inputs.errors import InvalidInput, shortened

MOST_SECONDS = 30
MOST_BYTES = 4_000_000_000


@cache
def try_parameters(name: str, parameters: str) -> None:
    """The parameters are JSON. A complaint of OpenSpiel's own is left for the real opening."""
    trial = f"with the parameters {shortened(parameters)}, a trial in OpenSpiel"
    try:
        subprocess.run(
            [sys.executable, "-P", "-m", __name__, name],
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            input=parameters.encode(),
            capture_output=True,
            timeout=MOST_SECONDS,
            check=True,
        )
    except subprocess.TimeoutExpired:
        raise InvalidInput(f"{trial} took more than {MOST_SECONDS} seconds, the limit") from None
    except subprocess.CalledProcessError:
        memory = f"{MOST_BYTES / 1e9:g} GB of memory"
        raise InvalidInput(f"{trial} crashed, or needed more than {memory}") from None


if __name__ == "__main__":
    pyspiel()  # loaded before the limit is set
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError, OSError):  # macOS may refuse
            resource.setrlimit(resource.RLIMIT_DATA, (MOST_BYTES, MOST_BYTES))
    try:
        least_scale(Engine(sys.argv[1], sys.stdin.read()))
    except InvalidInput as refusal:
        sys.exit(isinstance(refusal.__cause__, MemoryError))
