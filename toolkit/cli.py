"""The `boardlab` command."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path

from toolkit.core.bundled import NOTEBOOKS
from toolkit.workspace import copy_notebooks

START_NOTEBOOK = "start.ipynb"
LOOPBACK = "127.0.0.1"


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="boardlab",
        description="Open JupyterLab on Boardlab's start notebook.",
        epilog="Any other flag goes to JupyterLab, as in: boardlab --port 9000 --no-browser",
        allow_abbrev=False,
    )
    parser.add_argument(
        "--folder",
        type=Path,
        default=Path("boardlab-notebooks"),
        help="where your copies of the notebooks are kept (default: %(default)s)",
    )
    parser.add_argument("--version", action="version", version=version("boardlab"))
    arguments, flags = parser.parse_known_args(argv)
    if flags and not flags[0].startswith("-"):
        parser.error(f"unknown command {flags[0]!r}")

    folder = arguments.folder.expanduser().resolve()
    try:
        edited = copy_notebooks(NOTEBOOKS, folder)
    except OSError as error:
        print(f"boardlab: cannot copy the notebooks to {folder}: {error}", file=sys.stderr)
        return 1
    print(f"Your notebooks are in {folder}", flush=True)
    for name in edited:
        print(f"Kept your {name}. Rename or delete it to get the newer one.", flush=True)

    from jupyterlab.labapp import LabApp  # slow to import, and --help does not need it

    LabApp.launch_instance(jupyter_flags(folder, flags))
    return 0


def jupyter_flags(folder: Path, flags: Sequence[str]) -> list[str]:
    """The user's flags, after each of ours that they do not replace."""
    given = {flag.partition("=")[0] for flag in flags}
    ours = []
    # Said outright, in case a Jupyter configuration file on this machine says otherwise.
    if given.isdisjoint({"--ip", "--ServerApp.ip"}):
        ours.append(f"--ip={LOOPBACK}")
    if given.isdisjoint({"--notebook-dir", "--ServerApp.root_dir"}):
        ours.append(f"--ServerApp.root_dir={folder}")
        if "--LabApp.default_url" not in given:
            ours.append(f"--LabApp.default_url=/lab/tree/{START_NOTEBOOK}")
    return [*ours, *flags]
