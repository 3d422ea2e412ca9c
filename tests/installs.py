"""Install the last commit as a stranger would, open `boardlab`, and pass a lesson's first step.

Each way gets a new environment outside the checkout. It needs a package index and a browser,
and takes minutes, so it is no part of the tests: python -m tests.installs wheel git conda lowest
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.lab import open_lesson, running_lab

ROOT = Path(__file__).resolve().parent.parent
PROGRAMS = "Scripts" if os.name == "nt" else "bin"


def run(*command, folder):
    subprocess.run([str(part) for part in command], cwd=folder, check=True)


def with_pip(home, python, *wanted):
    run(python, "-m", "venv", "env", folder=home)
    run(home / "env" / PROGRAMS / "python", "-m", "pip", "install", "--quiet", *wanted, folder=home)


def from_wheel(home, python):
    run(sys.executable, "-m", "hatchling", "build", "--target=wheel", folder=home / "clone")
    with_pip(home, python, *(home / "clone" / "dist").glob("*.whl"))
    shutil.rmtree(home / "clone" / "data")  # so that nothing can lean on the source


def from_git(home, python):
    with_pip(home, python, f"git+{ROOT.as_uri()}")


def from_conda(home, _python):
    conda = next(filter(shutil.which, ("conda", "mamba", "micromamba")), "conda")
    flags = ["--quiet", "--yes", "--file", "environment.yml", "--prefix", home / "env"]
    run(conda, "env", "create", *flags, folder=home / "clone")


def at_lowest(home, python):
    """Each of our own dependencies, extras too, at the lowest version that we allow."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    extras = project["optional-dependencies"]
    needs = [*project["dependencies"], *extras["dask"], *extras["openspiel"]]
    with_pip(home, python, home / "clone", *(each.replace(">=", "==") for each in needs))


WAYS = {"wheel": from_wheel, "git": from_git, "conda": from_conda, "lowest": at_lowest}


def try_it(home):
    programs = home / "env" / PROGRAMS
    run(programs / "boardlab", "simulate", "khiva", "--games=4", "--quiet", "-o=a.csv", folder=home)
    with running_lab(home, [programs / "boardlab"]) as lab:
        lesson = open_lesson(lab.open(), "five-tribes-ring")
        lesson.move("take A", "drop blue", "drop blue")
        expect(lesson.root.locator(".bl-card")).to_have_attribute("data-verdict", "passed")
        where = "import sys, toolkit; print('in', sys.prefix, toolkit.__file__)"
        output = lab.open_cells(where).locator(".jp-OutputArea-output")
        output.wait_for()
        assert output.inner_text().count(home.name) == 2, output.inner_text()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ways", nargs="+", choices=WAYS)
    parser.add_argument("--python", default=sys.executable, help="another Python to install into")
    parser.add_argument("--keep", action="store_true", help="leave the environments in place")
    arguments = parser.parse_args()
    os.environ.pop("PYTHONPATH", None)
    for way in arguments.ways:
        home = Path(tempfile.mkdtemp(prefix=f"boardlab-{way}-"))
        run("git", "clone", "--quiet", ROOT, "clone", folder=home)
        WAYS[way](home, arguments.python)
        try_it(home)
        print(f"{way}: boardlab opens and a lesson works, in {home}", flush=True)
        if not arguments.keep:
            shutil.rmtree(home)


if __name__ == "__main__":
    main()
