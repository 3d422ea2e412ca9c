"""The screens' JavaScript and CSS, which live as real files in `static/`."""

import re
from importlib.resources import files
from pathlib import Path

STATIC = Path(__file__).parent / "static"

_IMPORT = re.compile(r'^import \{[^}]*\} from "\./([\w.-]+)";\n', re.MULTILINE)


def script(name: str) -> str:
    """A module joined with all that it imports, since anywidget takes one file.

    Joining them here spares us a build step. Their top-level names must all differ.
    """
    sources: dict[str, str] = {}

    def add(module: str) -> None:
        source = (STATIC / module).read_text(encoding="utf-8")
        for imported in _IMPORT.findall(source):
            if imported not in sources:
                add(imported)
        sources[module] = _IMPORT.sub("", source)

    add(name)
    return "\n".join(sources.values())


def styles(*own: str) -> str:
    """The styles that all our widgets share, then a widget's own, and then what a phone changes."""
    names = ("table.css", "picture.css", "panels.css", "dialogs.css", "why.css", *own, "narrow.css")
    return "\n".join((STATIC / name).read_text(encoding="utf-8") for name in names)


def plotly_source() -> bytes:
    """plotly.js, for a page that asks. A FigureWidget would put 5 MB into the saved notebook."""
    return (files("plotly") / "package_data" / "plotly.min.js").read_bytes()
