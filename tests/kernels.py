"""The Jupyter kernels that this process has started, itself or through a server."""

from contextlib import suppress
from pathlib import Path

import psutil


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
