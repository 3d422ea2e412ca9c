"""The Jupyter kernels that this process has started, itself or through a server."""

from contextlib import suppress
from pathlib import Path

import psutil

# The garbage collector's rounds, above all its last, are much of a short-lived kernel's work.
SETTINGS = """
import atexit, gc
gc.set_threshold(20_000)
atexit.register(gc.freeze)
"""


def write_settings(folder):
    """Make it a folder for IPYTHONDIR, so that no kernel reads or writes the user's own."""
    profile = folder / "profile_default"
    profile.mkdir(parents=True)
    (profile / "ipython_kernel_config.py").write_text(SETTINGS)


def running_kernels():
    """The process of each, by the name of its connection file, which holds the kernel's id."""
    kernels = {}
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            command = process.cmdline()
            if "ipykernel_launcher" in command:
                file = Path(command[command.index("-f") + 1])
                kernels[file.stem.removeprefix("kernel-")] = process
    return kernels


def assert_no_kernel_is_left():
    """One that has been told to stop gets a minute to do so."""
    _, left = psutil.wait_procs(running_kernels().values(), timeout=60)
    assert left == []
