"""Running a few lines of Python in a process of their own."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

SECONDS = 300  # only so that a fault cannot hang the tests

posix_only = pytest.mark.skipif(os.name != "posix", reason="it needs resource limits")


def start(code, *arguments):
    """Its input and output are pipes. Use it in a `with`."""
    path = os.pathsep.join(filter(None, [str(Path(__file__).parents[2]), os.getenv("PYTHONPATH")]))
    return subprocess.Popen(
        [sys.executable, "-c", code, *arguments],
        env=os.environ | {"PYTHONPATH": path, "PYTHONUTF8": "1", "OPENBLAS_NUM_THREADS": "1"},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    )


def run(code, *arguments):
    """Its exit code, and all that it printed."""
    with start(code, *arguments) as child:
        try:
            output, _ = child.communicate(timeout=SECONDS)
        finally:
            child.kill()
    return child.returncode, output
