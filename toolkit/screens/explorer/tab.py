"""What each tab of the explorer has.

To add a tab:

1. Write a subclass of `Tab` in a file of its own. `payoffs_tab.py` is a short one to copy.
2. Give it a name in `TABS`, in `explorer/screen.py`.
3. In each language's `data/core/<language>/widgets.ftl`, add `.tab-<name>` and `.tab-<name>-tip`
   to `label`. Its own sentences go in `analysis.ftl`.
4. If it shows more than a chart and sentences, draw that in `web/static/explorer.js`.
5. Test it in `tests/screens/test_explorer_tabs.py`, and describe it in `docs/analysis.md`.
"""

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

    IS_HIDDEN_UNTIL_OFFERED = False  # for a tab that most games have no use for

    def __init__(self, selection: Selection, begin: Callable[[Work[None]], None]) -> None:
        self.selection = selection
        self.begin = begin

    @staticmethod
    def is_offered(selection: Selection) -> bool:
        return selection.selected.state.to_move is not None

    @property
    def needs_open_hands(self) -> bool:
        """Whether it can only show what the tree shows with that switch on."""
        return False

    def prepare(self) -> Work[None]:
        """The work to do before the tab is shown."""
        yield from ()

    def data(self, pane: TreePane, words: Messages) -> dict[str, Any]:
        """Its part of the frame, about `self.selection.selected.state`.

        The page draws `chart`, a plotly figure as a plain dict, and `about`, a list of sentences.
        Only a tab that draws a tree needs `pane`.
        """
        raise NotImplementedError
