"""Run in Pyodide at the build: it compiles the site's Python, and tries it.

A browser would otherwise compile every module at every start, which takes longer than all the rest.
"""

import json
import marshal
import sys
import warnings
import zipfile
from importlib.util import MAGIC_NUMBER
from pathlib import Path

SITE = Path("/site")
STANDARD_LIBRARY = Path("/pyodide/python_stdlib.zip")
# Modules for terminals, networks, processes, XML and old encodings, unless one was imported.
OF_NO_USE = (
    *("_pyrepl", "pdb", "bdb", "pydoc", "doctest", "unittest", "optparse", "pickletools"),
    *("http", "wsgiref", "xmlrpc", "email", "imaplib", "mailbox", "ftplib", "smtplib", "poplib"),
    *("multiprocessing", "_pyio", "_pydatetime", "tarfile", "trace.py", "cProfile", "profile"),
    *("asyncio/windows", "asyncio/proactor", "concurrent/interpreters", "ctypes/macholib"),
    *("logging/config", "logging/handlers", "xml/dom", "xml/sax", "argparse"),
    *("encodings/cp", "encodings/mac", "encodings/iso", "encodings/koi"),
)


def compiled(source: bytes, name: str, keeps_docstrings: bool) -> bytes:
    """A `.pyc` with no time in it, so that the same source gives the same site."""
    code = compile(source, name, "exec", dont_inherit=True, optimize=0 if keeps_docstrings else 2)
    return MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def compile_site(libraries: list[str]) -> None:
    """A simple game's docstring is part of its words, so games keep theirs."""
    for path in SITE.rglob("*.py"):
        name = path.relative_to(SITE)
        may_be_a_game = name.parts[0] not in (*libraries, "toolkit") or name.stem == "game"
        path.with_suffix(".pyc").write_bytes(compiled(path.read_bytes(), str(name), may_be_a_game))
        path.unlink()


def try_games(names: list[str]) -> None:
    """Each is played, and the first is also opened in every way, to see what that imports."""
    from toolkit.catalog.registry import load
    from toolkit.hosts.site.worker import start
    from toolkit.screens.classroom.game_cards import game_card
    from toolkit.screens.classroom.screen import activities_of

    for name in names:
        try:
            game_card(load(name), "en")
        except Exception as error:
            raise RuntimeError(f"{name} does not run in a browser's Python: {error}") from None
    receive = start(lambda text: None)
    for activity in activities_of(names[0]):
        receive(json.dumps({"address": f"?game={names[0]}&activity={activity}"}))


def compile_standard_library() -> None:
    """Only what was imported, since source is smaller. The part that holds it is compressed."""
    files = (getattr(module, "__file__", None) or "" for module in list(sys.modules.values()))
    used = {file.partition(".zip/")[2] for file in files}
    with zipfile.ZipFile(STANDARD_LIBRARY) as old:
        sources = {name: old.read(name) for name in old.namelist()}
    with zipfile.ZipFile(STANDARD_LIBRARY, "w") as new:
        for name, source in sources.items():
            if name in used:  # Pyodide's own modules read their docstrings
                new.writestr(zipfile.ZipInfo(f"{name}c"), compiled(source, name, "pyodide" in name))
            elif not name.startswith(OF_NO_USE):
                new.writestr(zipfile.ZipInfo(name), source)


if __name__ == "__main__":
    orders = json.loads(Path("/pyodide/orders.json").read_bytes())
    warnings.simplefilter("ignore")
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(SITE))
    compile_site(orders["libraries"])
    try_games(orders["games"])
    compile_standard_library()
