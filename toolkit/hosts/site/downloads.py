"""Pyodide from npm, and the libraries' wheels from PyPI. Each is fetched once, and then cached."""

import os
import shutil
import subprocess
import sys
import tarfile
import zipfile
from collections.abc import Callable, Sequence
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

from toolkit.inputs.errors import InvalidInput

PYODIDE = "314.0.8"
PYODIDE_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
)
PYODIDE_PLATFORM = ("--python-version=3.14", "--platform=pyemscripten_2026_0_wasm32")
# All that the screens import. pydantic-core is the only one that is not pure Python.
WHEELS = (
    "annotated-types==0.9.0",
    "attrs==26.1.0",
    "babel==2.19.0",
    "fluent.runtime==0.4.0",
    "fluent.syntax==0.19.0",
    "lazy-loader==0.6",
    "networkx==3.6.1",
    "pydantic==2.14.4",
    "pydantic-core==2.50.5",
    "pytz==2026.6",
    "tomli-w==1.2.0",
    "typing-extensions==4.16.0",
    "typing-inspection==0.4.5",
)
PATIENCE_SECONDS = 600


def program(name: str) -> str:
    """The path of "npm" or "node"."""
    if path := shutil.which(name):
        return path
    raise InvalidInput(
        f"{name} was not found, and building a site needs it. Install Node.js 20 or later, "
        "which comes with npm, and run this again. Nothing else in Boardlab needs it"
    )


def pyodide_folder() -> Path:
    def fetch(work: Path, target: Path) -> None:
        command = [program("npm"), "pack", f"pyodide@{PYODIDE}", "--fetch-retries=0"]
        _download(command, work, "Pyodide from npm")
        with tarfile.open(next(work.glob("*.tgz"))) as archive:
            for name in PYODIDE_FILES:
                if file := archive.extractfile(f"package/{name}"):
                    (target / name).write_bytes(file.read())

    return _cached(f"pyodide-{PYODIDE}", fetch)


def wheel_folders() -> list[Path]:
    """Each wheel, unpacked."""
    return [_wheel_folder(pin) for pin in WHEELS]


def _wheel_folder(pin: str) -> Path:
    def fetch(work: Path, target: Path) -> None:
        flags = ["--no-deps", "--only-binary=:all:", "--retries=1", "--disable-pip-version-check"]
        command = [sys.executable, "-m", "pip", "download", pin, *PYODIDE_PLATFORM, *flags]
        _download(command, work, f"{pin} from PyPI")
        with zipfile.ZipFile(next(work.glob("*.whl"))) as wheel:
            names = [n for n in wheel.namelist() if "tests" not in PurePosixPath(n).parts]
            wheel.extractall(target, names)

    return _cached(f"pyodide-{PYODIDE}-{pin.replace('==', '-')}", fetch)


def _cached(name: str, fetch: Callable[[Path, Path], None]) -> Path:
    """The folder gets its name only once it is whole."""
    cache = Path(os.environ.get("BOARDLAB_CACHE") or user_cache_path("boardlab")).resolve()
    if not (cache / name).is_dir():
        cache.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=cache) as work:
            (target := Path(work, "whole")).mkdir()
            fetch(Path(work), target)
            if not (cache / name).is_dir():  # another build may have been quicker
                target.rename(cache / name)
    return cache / name


def _download(command: Sequence[str], folder: Path, what: str) -> None:
    print(f"Fetching {what}, which is then cached", flush=True)
    try:
        run(command, folder)
    except InvalidInput as problem:
        raise InvalidInput(
            f"could not fetch {what}. The first build needs a network, npm and pip: "
            f"check those, and run this again. The cause was: {problem}"
        ) from None


def run(command: Sequence[str], folder: Path) -> None:
    """Raises InvalidInput with the end of what the program said."""
    try:
        done = subprocess.run(command, cwd=folder, capture_output=True, timeout=PATIENCE_SECONDS)
    except subprocess.TimeoutExpired:
        raise InvalidInput(f"no answer in {PATIENCE_SECONDS} seconds") from None
    if done.returncode:
        lines = done.stderr.decode(errors="replace").strip().splitlines()
        raise InvalidInput("\n".join(line[:300] for line in lines[-6:]))
