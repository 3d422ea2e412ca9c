"""What each tab of the explorer has. `screen.py` lists them in `TABS`."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from toolkit.language.messages import Messages
from toolkit.screens.explorer.selection import Selection
from toolkit.screens.explorer.tree_pane import TreePane
from toolkit.search.work import Work


class Tab:
    """A way to look at the selected node. It is made anew each time that it is opened.

    A method `on_x` carries out the request `x` while the tab is open. It hands any long work to
    `self.begin`.
    """

    IS_RARE = False  # its button is hidden until a position has had a use for it

    def __init__(self, selection: Selection, begin: Callable[[Work[None]], None]) -> None:
        self.selection = selection
        self.begin = begin

    @staticmethod
    def is_offered(selection: Selection) -> bool:
        return selection.selected.state.to_move is not None

    def prepare(self) -> Work[None]:
        """The work to do before the tab is shown."""
        yield from ()

    def data(self, pane: TreePane, words: Messages) -> dict[str, Any]:
        """Its part of the frame. The page draws a plotly `chart`, and the sentences in `about`."""
        raise NotImplementedError
