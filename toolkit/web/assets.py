"""The screens' JavaScript and CSS, which live as real files in `static/`."""

import re
from importlib.resources import files
from pathlib import Path

STATIC = Path(__file__).parent / "static"

_IMPORT = re.compile(r'^import (\w+|\{[^}]*\}) from "\./([\w.-]+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async )?(?:function\*?|const) (\w+))", re.MULTILINE)


def script(name: str) -> str:
    """A module joined with all that it imports, since a widget and a lone page take one file.

    Joining them here spares us a build step. Each keeps its names to itself.
    """
    joined: dict[str, str] = {}

    def imported(line: re.Match[str]) -> str:
        names, module = line.groups()
        if module not in joined:
            source = read(module).replace("\nexport default ", "\nconst whole = ")
            exports = [name for _, name in _EXPORT.findall(source)]
            exports += ["whole"] * ("\nconst whole = " in source)
            body = _EXPORT.sub(r"\1", source)
            joined[module] = (
                f'modules["{module}"] = (() => {{\n{body}return {{ {", ".join(exports)} }};\n}})();'
            )
        return f'const {names} = modules["{module}"]{"" if names[0] == "{" else ".whole"};'

    def read(module: str) -> str:
        return _IMPORT.sub(imported, (STATIC / module).read_text(encoding="utf-8"))

    own = read(name)
    return "\n".join(["const modules = {};", *joined.values(), own])


def styles(*own: str) -> str:
    """The styles that all our widgets share, then a widget's own, and then what a phone changes."""
    names = ("table.css", "picture.css", "panels.css", "dialogs.css", "why.css", *own, "narrow.css")
    return "\n".join((STATIC / name).read_text(encoding="utf-8") for name in names)


def room_styles(*own: str) -> str:
    """For a page that shows the whole classroom, and has no JupyterLab around it."""
    activities = ("lesson", "practice", "coach", "teacher-tools", "explorer", "results")
    return styles(*(f"{name}.css" for name in (*activities, "lobby", "room", "presenter")), *own)


def plotly_source() -> bytes:
    """plotly.js, for a page that asks. A FigureWidget would put 5 MB into the saved notebook."""
    return (files("plotly") / "package_data" / "plotly.min.js").read_bytes()
