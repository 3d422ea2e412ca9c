"""The explorer's table of a simultaneous choice."""

from typing import Any

from toolkit.charts.payoffs import draw_payoffs
from toolkit.language.messages import Messages
from toolkit.model.abilities import is_small
from toolkit.model.secrets import hides_something
from toolkit.screens.explorer.selection import Selection
from toolkit.screens.explorer.tab import Tab
from toolkit.screens.explorer.tree_pane import TreePane
from toolkit.search.payoffs import is_simultaneous, tabulate
from toolkit.search.work import Work


class PayoffsTab(Tab):
    IS_HIDDEN_UNTIL_OFFERED = True

    @staticmethod
    def is_offered(selection: Selection) -> bool:
        return is_simultaneous(selection.selected.state)

    @property
    def needs_open_hands(self) -> bool:
        """A large game's tree is only an estimate otherwise, and a table must know both hands."""
        state = self.selection.selected.state
        return not is_small(state.game) or (hides_something(state) and state != state.game.new())

    def prepare(self) -> Work[None]:
        self._table = yield from tabulate(self.selection.selected.state)

    def data(self, pane: TreePane, words: Messages) -> dict[str, Any]:
        table, is_solved = self._table, not self.selection.hides_values
        about = [words("sentence", words=table.title(words))]
        if is_solved:
            about += [table.text(words.lang), words("payoffs:key")]
        else:
            about.append(words("payoffs:hidden"))
        return {"chart": draw_payoffs(table, words, is_solved), "about": about}
