"""The `boardlab` command."""

import io
import sys
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Any

from toolkit.commands import check, export, present, simulate
from toolkit.commands.arguments import new_parser
from toolkit.commands.notebook_copies import copy_notebooks
from toolkit.files.bundled import NOTEBOOKS
from toolkit.hosts.presenter.network import LOOPBACK
from toolkit.inputs.errors import InvalidInput, unknown_name

COMMANDS = {
    "present": present.present,
    "check": check.check,
    "export": export.export,
    "simulate": simulate.simulate,
}
START_NOTEBOOK = "start.ipynb"
NEWS = "@jupyterlab/apputils-extension:announcements"
EPILOG = """\
Any other flag goes to JupyterLab, as in: boardlab --port 9000 --no-browser

other commands, each with its own --help:"""


def main(argv: Sequence[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    if not argv or argv[0] not in COMMANDS:
        return open_lab(argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # not every terminal can show Persian
    try:
        return COMMANDS[argv[0]](argv[1:])
    except (InvalidInput, OSError) as problem:
        print(f"boardlab {argv[0]}: {problem}", file=sys.stderr)
        return 1


def open_lab(argv: Sequence[str]) -> int:
    """Open JupyterLab on Boardlab's start notebook."""
    commands = "".join(f"\n  {name:9}{command.__doc__}" for name, command in COMMANDS.items())
    parser = new_parser("", open_lab.__doc__, EPILOG + commands)
    copies = "where your copies of the notebooks are kept (default: %(default)s)"
    parser.add_argument("--folder", type=Path, default="boardlab-notebooks", help=copies)
    parser.add_argument("--version", action="version", version=version("boardlab"))
    arguments, flags = parser.parse_known_args(argv)
    if flags and not flags[0].startswith("-"):
        parser.error(unknown_name("command", flags[0], COMMANDS))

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

    server = LabApp.initialize_server(jupyter_flags(folder, flags))
    server.web_app.settings.setdefault("page_config_hook", without_news)
    server.start()
    return 0


def without_news(_handler: object, config: dict[str, Any]) -> dict[str, Any]:
    """JupyterLab's question about its news would pop up over a lesson's controls."""
    return config | {"disabledExtensions": [*config.get("disabledExtensions", []), NEWS]}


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
