"""`tk.Board` and `tk.Review`."""

from collections.abc import Mapping, Sequence
from typing import Any

from toolkit.hosts.notebook.cells import close_when_rerun, next_origin
from toolkit.hosts.notebook.traits import ScreenTrait
from toolkit.hosts.notebook.widget import ScreenWidget
from toolkit.inputs.errors import InvalidInput
from toolkit.model.game import State
from toolkit.records.record import Record
from toolkit.screens.board.screen import BoardScreen
from toolkit.screens.board.seating import seated
from toolkit.search.bots import BotLike
from toolkit.storage.stores import FolderStore
from toolkit.teaching.learners import Learners
from toolkit.teaching.practice.recall import note_refusal
from toolkit.web.assets import script, styles


class Board(ScreenWidget):
    """A board to play on, from a state or going on with a record.

    `bots` maps seats (from 0) to a bot's name, or to any object with `choose(view)`. People play
    the other seats. Without `bots`, a record goes on with those that it was played with. `seed`
    makes the draws and the named bots' choices repeatable. With `see_all` it starts with every
    secret shown. `names` gives the players names, by seat, in place of P1 and P2.

    A game that is played is kept in `boardlab-games/`, and a board that is run again offers to go
    on with it. With `keep=False` it does neither.

    `state` and `lang` are traits, to observe, set or link. Setting `state` goes to that state if
    it is in the record or one move away, and otherwise starts a game from it.

    >>> import toolkit as tk
    >>> board = tk.Board(tk.load("tic-tac-toe").new(), bots={1: "greedy"})
    >>> board.observe(lambda change: print(len(change.new.moves()), "squares left"), "state")
    >>> _ = board.play("b2")
    7 squares left
    """

    _esm = script("board.js")
    _css = styles("coach.css", "teacher-tools.css")

    screen: BoardScreen
    state = ScreenTrait(help="The position in the game, with all its secrets.")

    def __init__(
        self,
        state: State | Record,
        bots: Mapping[int, BotLike] | None = None,
        *,
        names: Sequence[str] | None = None,
        seed: int | None = None,
        lang: str = "en",
        see_all: bool = False,
        keep: bool = True,
        **traits: Any,
    ) -> None:
        match = seated(state if isinstance(state, Record) else Record(state), bots, seed)
        if names is not None:
            match.record.names = names
        origin = next_origin() if keep else None
        screen = BoardScreen(match, store := FolderStore(), origin, lang, bool(see_all))
        if keep:
            screen.when_refused = lambda reason: note_refusal(Learners(store), screen.game, reason)
        super().__init__(screen, **traits)

    @property
    def record(self) -> Record:
        """The game so far, with its variations and comments. The board follows changes to it."""
        return self.screen.table.record

    def play(self, move: str) -> State:
        """Make a move as a click would, let chance and the bots answer, and return the state."""
        self.screen.play(move)
        return self.screen.state


class Review(Board):
    """A board that goes over a game's mistakes and luck. Every secret is shown.

    It takes the line that the record is on, to its end.

    >>> import toolkit as tk
    >>> record = tk.Record(tk.load("tic-tac-toe").new())
    >>> _ = [record.play(move) for move in ("a1", "b1", "a2", "b2", "a3")]
    >>> review = tk.Review(record)
    """

    def __init__(self, record: Record, *, lang: str = "en", **traits: Any) -> None:
        if not isinstance(record, Record):
            found = type(record).__name__
            raise InvalidInput(f"expected a record, such as board.record; found {found}")
        if len(record.node.line()) == 1:
            raise InvalidInput("the record has no moves to review")
        super().__init__(record, lang=lang, see_all=True, **traits)
        close_when_rerun(self)
        with self.screen.changing():
            self.screen.autosave.on_decline()  # it is here for this record
            self.screen.coach.on_review()
