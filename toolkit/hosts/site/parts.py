"""The site's Python, gathered and packed into the parts that a page fetches one by one."""

import json
import shutil
import sys
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import toolkit
from toolkit.catalog.plugins import GROUP, installed
from toolkit.catalog.registry import OURS
from toolkit.files.bundled import DATA
from toolkit.files.game_data import data_folder
from toolkit.hosts.site import downloads, worker
from toolkit.inputs.errors import InvalidInput
from toolkit.language.messages import languages
from toolkit.teaching.translations import translation_of

PACKAGE = Path(toolkit.__file__).parent
SITE_DATA = Path("toolkit/_bundled/data")
NOT_FOR_A_BROWSER = (
    *(
        "_bundled",
        "commands",
        "conformance",
        "exercises",
        "experiments",
        "web",
        "adapters/openspiel",
    ),
    *("hosts/export", "hosts/notebook", "hosts/presenter", "screens/live"),
)
UNUSED_IN_WHEELS = ("*.dist-info", "*.pyi", "zoneinfo", "locale-data", "messages", "v1", "mypy.py")
FOR_THE_EXPLORER = ("networkx/", "toolkit/trees/", "toolkit/screens/explorer/")
LITTER = shutil.ignore_patterns(".*", "__pycache__")


def python_parts(
    games: Sequence[str], lessons: Sequence[Path], settings: Mapping[str, Any]
) -> dict[str, bytes]:
    """ "python" is Pyodide, and "boardlab" is all that any first screen needs."""
    pyodide, wheels = downloads.pyodide_folder(), downloads.wheel_folders()
    node = downloads.program("node")
    with TemporaryDirectory(prefix="boardlab-") as work:
        runtime, site = Path(work, "pyodide"), Path(work, "site")
        shutil.copytree(pyodide, runtime)
        _add_libraries(site, wheels)
        libraries = [path.name for path in site.iterdir()]
        _add_boardlab(site, games)
        _add_plugins(site, [name for name in games if name not in OURS])
        _add_lessons(site / SITE_DATA / worker.LESSONS.name, lessons)
        (site / SITE_DATA / worker.SETTINGS.name).write_text(json.dumps(settings))
        tried = [games[0], *(name for name in games[1:] if name not in OURS)]
        (runtime / "orders.json").write_text(json.dumps({"libraries": libraries, "games": tried}))
        downloads.run([node, str(Path(__file__).with_name("compile.mjs")), work], Path(work))

        names: dict[str, list[str]] = defaultdict(list)
        for name in sorted(p.relative_to(site).as_posix() for p in site.rglob("*") if p.is_file()):
            names[_part_of(name)].append(name)
        parts = {part: _joined(site, files) for part, files in names.items()}
        return {"python": _joined(runtime, downloads.PYODIDE_FILES), **parts}


def _part_of(file: str) -> str:
    for game in OURS:
        code = f"toolkit/catalog/{game.replace('-', '_')}/"
        # The list of games is that of the packages in `catalog/`, so those come at once.
        if file.startswith((code, f"{SITE_DATA.as_posix()}/{game}/")):
            return "boardlab" if file == f"{code}__init__.pyc" else f"game/{game}"
    return "explorer" if file.startswith(FOR_THE_EXPLORER) else "boardlab"


def _joined(folder: Path, names: Iterable[str]) -> bytes:
    """A line of names and sizes, and then the files. JavaScript has no reader of zip or tar."""
    files = {name: (folder / name).read_bytes() for name in names}
    sizes = json.dumps([[name, len(content)] for name, content in files.items()])
    return b"".join([sizes.encode(), b"\n", *files.values()])


def _add_libraries(site: Path, wheels: Iterable[Path]) -> None:
    unused = shutil.ignore_patterns(*UNUSED_IN_WHEELS)
    for wheel in wheels:
        shutil.copytree(wheel, site, ignore=unused, dirs_exist_ok=True)
        if (locales := wheel / "babel/locale-data").is_dir():  # all of them would be 10 MB
            (site / "babel/locale-data").mkdir()
            for name in ("root", "en_US", *languages()):
                shutil.copy(locales / f"{name}.dat", site / "babel/locale-data")


def _add_boardlab(site: Path, games: Sequence[str]) -> None:
    left_out = [f"catalog/{name.replace('-', '_')}" for name in OURS if name not in games]

    def unused(folder: str, names: list[str]) -> set[str]:
        paths = {(Path(folder) / name).relative_to(PACKAGE).as_posix(): name for name in names}
        unwanted = (paths[path] for path in (*NOT_FOR_A_BROWSER, *left_out) if path in paths)
        return {*LITTER(folder, names), *unwanted}

    shutil.copytree(PACKAGE, site / "toolkit", ignore=unused)
    for name in ("core", *(name for name in games if name in OURS)):
        shutil.copytree(DATA / name, site / SITE_DATA / name, ignore=LITTER)


def _add_plugins(site: Path, games: Sequence[str]) -> None:
    """Each one's whole package, and an entry point by which the browser's Python finds it."""
    entries = {entry.name: entry for entry in installed()}
    for name in games:
        if name not in entries:
            raise InvalidInput(f"--game: only our games and plug-ins go into a site, not {name}")
        package = sys.modules[entries[name].module.partition(".")[0]]
        own = Path(next(iter(getattr(package, "__path__", [package.__file__])))).resolve()
        data = data_folder(name)
        for path in (own, *[data] * data.is_relative_to(own.parent)):
            target = site / path.relative_to(own.parent)
            if path.is_dir():
                shutil.copytree(path, target, ignore=LITTER, dirs_exist_ok=True)
            elif path.is_file():
                shutil.copy(path, target)
    (listing := site / "plugins-0.dist-info").mkdir()
    (listing / "METADATA").write_text("Name: plugins\nVersion: 0\n")
    lines = [f"[{GROUP}]", *(f"{name} = {entries[name].value}" for name in games)]
    (listing / "entry_points.txt").write_text("\n".join(lines), encoding="utf-8")


def _add_lessons(folder: Path, lessons: Iterable[Path]) -> None:
    folder.mkdir()
    for lesson in lessons:
        for path in (lesson, *(translation_of(lesson, lang) for lang in languages())):
            if path.is_file():
                shutil.copy(path, folder)
