"""Set Boardlab up in `.venv` and run it. This needs nothing but Python.

python run.py          opens JupyterLab; other arguments go to the `boardlab` command
python run.py test     runs the tests on all cores; --quick leaves out the slow ones, and
                       other flags go to pytest, such as -n0 for one process
python run.py check    runs ruff, mypy and the check of import directions; given a
                       file, it is `boardlab check`
python run.py bench    runs the benchmarks; --quick is a short form, with rougher figures
python run.py pictures takes the pictures in the README and the docs anew
"""

import hashlib
import os
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(PROGRAMS / "python")

TASKS = {
    "test": [[PYTHON, "-m", "pytest", "--numprocesses=auto"]],
    "check": [
        [PYTHON, "-m", "ruff", "check"],
        [PYTHON, "-m", "ruff", "format", "--check"],
        [PYTHON, "-m", "mypy"],
        [str(PROGRAMS / "lint-imports")],
    ],
    "pictures": [[PYTHON, "-m", "scripts.screenshots"]],
    "bench": [
        [PYTHON, "-m", f"tests.benchmarks.{name}"]
        for name in (
            "release",
            "waits",
            "peers",
            "leduc",
            "clicks",
            "bare_picture",
            "crowd",
            "site",
            "expanding",
            "hints",
            "trees",
            "hand_ins",
            "greedy",
            "mcts",
            "intervals",
        )
    ],
}


def set_up(extras: str) -> None:
    """Install, unless that has been done since the project last moved or changed its needs."""
    wanted = hashlib.sha256(bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    stamp = VENV / f"installed{extras}"
    if stamp.is_file() and stamp.read_text() == wanted:
        return
    print(f"Setting up in {VENV}. The first time takes a minute or two.", flush=True)
    venv.create(VENV, with_pip=True)
    pip = [PYTHON, "-m", "pip", "--disable-pip-version-check", "--quiet"]
    if subprocess.call([*pip, "install", "--editable", f".{extras}"], cwd=ROOT):
        sys.exit("The installation failed; pip's message above says why.")
    stamp.write_text(wanted)


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"Boardlab needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    checks_file = arguments[:1] == ["check"] and any(a[:1] != "-" for a in arguments[1:])
    if arguments and arguments[0] in TASKS and not checks_file:
        set_up("[dev]")
        commands = TASKS[arguments[0]]
        return max(subprocess.call([*command, *arguments[1:]], cwd=ROOT) for command in commands)
    set_up("")
    lab = subprocess.Popen([PYTHON, "-m", "toolkit", *arguments])
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the command to answer
    signal.signal(signal.SIGTERM, lambda *_: lab.terminate())
    return lab.wait()


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
