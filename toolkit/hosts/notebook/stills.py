"""What a widget shows where it cannot run: a saved notebook, nbconvert or GitHub."""

from base64 import b64encode
from html import escape
from typing import Any

from IPython.core.getipython import get_ipython

from toolkit.hosts.notebook.cells import is_in_named_cell
from toolkit.screens.screen import Screen, Still

# A widget that has lost its kernel leaves its output without a `.bl-root`.
_SHOW_IF_LOST = """<style>
.jp-OutputArea-child:has(.bl-still[hidden]) { display: none; }
.jp-OutputArea:has(.jupyter-widgets):not(:has(.bl-root))
  :is(.jp-OutputArea-child:has(.bl-still), .bl-still) { display: block; }
</style>"""


def as_mimebundle(still: Still) -> dict[str, str]:
    return {"text/plain": still.text, "image/svg+xml": still.picture, "text/html": _html(still)}


def _html(still: Still, attributes: str = "", note: str = "") -> str:
    """The picture is an `img`, because a notebook that is not trusted loses inline SVG."""
    source = "data:image/svg+xml;base64," + b64encode(still.picture.encode()).decode()
    title = escape(still.text.partition("\n")[0])
    return (
        f'<div class="bl-still"{attributes}>'
        f'<img src="{source}" alt="{title}" style="max-width: 100%; max-height: 30em"/>'
        f'<pre dir="auto" style="white-space: pre-wrap">{escape(still.text)}</pre>{note}</div>'
    )


def leave_for_reopening(screen: Screen) -> None:
    """Add a hidden still to the cell's output, once the cell has run.

    JupyterLab prefers a widget to any still beside it, even when that widget is gone.
    """
    shell: Any = get_ipython()

    def add(_result: object) -> None:
        shell.events.unregister("post_run_cell", add)
        note = f"<p><b>{escape(screen.words('board:still'))}</b></p>"
        shell.display_pub.publish(
            {"text/html": _SHOW_IF_LOST + _html(screen.still(), " hidden", note)}
        )

    if is_in_named_cell():
        shell.events.register("post_run_cell", add)
