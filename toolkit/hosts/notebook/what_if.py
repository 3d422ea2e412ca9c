"""`tk.WhatIf`."""

from collections.abc import Sequence
from typing import Any

import pandas as pd

from toolkit.hosts.notebook.widget import ScreenWidget
from toolkit.model.game import Game
from toolkit.screens.what_if import WhatIfScreen
from toolkit.search.bots import BotLike
from toolkit.web.assets import script, styles


class WhatIf(ScreenWidget):
    """Change an option or a component value, and let bots show what difference it makes.

    `changed` is another version of the same game, to begin with. `bots` are as for `simulate`.

    >>> import toolkit as tk
    >>> what_if = tk.WhatIf("five-tribes-ring", tk.load("five-tribes-ring", rounds=5), games=50)
    """

    _esm = script("what-if.js")
    _css = styles("what-if.css")

    screen: WhatIfScreen

    def __init__(
        self,
        game: Game[Any] | str,
        changed: Game[Any] | None = None,
        *,
        bots: Sequence[BotLike] | BotLike | None = None,
        games: int = 100,
        seed: int = 1,
        lang: str = "en",
        **traits: Any,
    ) -> None:
        super().__init__(WhatIfScreen(game, changed, bots, games, seed, lang), **traits)

    @property
    def tables(self) -> tuple[pd.DataFrame, pd.DataFrame]:
        """The games played so far, as `simulate` would give them: as it is, and changed."""
        return self.screen.tables
