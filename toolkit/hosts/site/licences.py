"""The notices of all that a site carries, taken from the packages themselves."""

import re
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, distribution
from pathlib import Path

from toolkit.catalog.plugins import installed
from toolkit.hosts.site.downloads import PYODIDE, wheel_folders

# Its package on npm holds no notice.
PYODIDE_NOTICE = f"""\
Pyodide {PYODIDE}

Under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
Its source code is at https://github.com/pyodide/pyodide/tree/{PYODIDE}
Its Python modules are repacked here, and some are compiled.
It holds Emscripten's runtime, under the MIT licence:
https://github.com/emscripten-core/emscripten/blob/main/LICENSE
It holds Python and libraries that Python uses: https://docs.python.org/3.14/license.html"""
NOTICE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)


def notices(games: Iterable[str]) -> str:
    plugins = [entry.dist for entry in installed() if entry.name in games and entry.dist]
    wheels = [Distribution.at(next(each.glob("*.dist-info"))) for each in wheel_folders()]
    packages = [distribution("boardlab"), *plugins, distribution("plotly"), *wheels]
    texts = [*map(_notice_of, packages), PYODIDE_NOTICE, *_python_notice()]
    return f"\n\n{'=' * 40}\n\n".join(dict.fromkeys(texts))


def _notice_of(package: Distribution) -> str:
    about = package.metadata.json
    licence = about.get("license_expression") or str(about.get("license", "")).partition("\n")[0]
    files = [
        file
        for file in package.files or ()
        if ".dist-info" in file.parts[0] and NOTICE_FILE.match(file.name)
    ]
    texts = [file.read_binary().decode(errors="replace").strip() for file in files]
    return "\n\n".join(filter(None, [f"{package.name} {package.version}", str(licence), *texts]))


def _python_notice() -> Iterator[str]:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):  # the second is for Windows
        if (file := Path(folder, "LICENSE.txt")).is_file():
            yield f"Python\n\n{file.read_text(encoding='utf-8', errors='replace').strip()}"
