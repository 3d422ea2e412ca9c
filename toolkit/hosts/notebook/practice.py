"""`tk.Practice`."""

from random import Random
from typing import Any

from toolkit.catalog.registry import load
from toolkit.hosts.notebook.traits import ScreenTrait
from toolkit.hosts.notebook.widget import ScreenWidget
from toolkit.inputs.arguments import check_seed
from toolkit.model.game import Game
from toolkit.screens.lesson.practice import PracticeScreen
from toolkit.storage.stores import FolderStore, MemoryStore
from toolkit.teaching.learners import Learners
from toolkit.web.assets import script, styles


class Practice(ScreenWidget):
    """Endless questions on a game's rules, and a check of whether you are ready to play.

    It asks most about the rules that you got wrong. That is kept in `boardlab-progress/` with your
    lessons, unless `progress` is False. With a `seed`, the same answers bring the same questions.

    >>> import toolkit as tk
    >>> practice = tk.Practice("five-tribes-ring", progress=False, seed=1)
    >>> practice.state.game.name
    'five-tribes-ring'
    """

    _esm = script("practice.js")
    _css = styles("lesson.css", "practice.css")

    screen: PracticeScreen
    state = ScreenTrait(read_only=True, help="The position that is asked about.")

    def __init__(
        self,
        game: str | Game[Any],
        lang: str = "en",
        *,
        progress: bool = True,
        seed: int | None = None,
        **traits: Any,
    ) -> None:
        chosen = game if isinstance(game, Game) else load(game)
        learners = Learners(FolderStore() if progress else MemoryStore())
        drawn = None if seed is None else Random(check_seed(seed)).getrandbits(32)
        super().__init__(PracticeScreen(chosen, learners, lang, drawn), **traits)
