"""The Boardlab game that plays a tree."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from random import Random
from typing import Any

from toolkit.adapters.adapted_game import AdaptedGame, as_exact
from toolkit.adapters.textbook.gambit import read_tree
from toolkit.adapters.textbook.knowledge import Knowledge
from toolkit.adapters.textbook.table_picture import can_draw_table, draw_table
from toolkit.adapters.textbook.tree import Node
from toolkit.adapters.textbook.tree_picture import draw_tree
from toolkit.drawing.svg import Canvas
from toolkit.files.game_data import GAME_DATA, GameData
from toolkit.files.reading import FilePath, decode, read_bytes
from toolkit.inputs.errors import InvalidInput, inside, unknown_name
from toolkit.inputs.forms import Form
from toolkit.inputs.names import Names
from toolkit.language.formatting import seat_name
from toolkit.language.messages import Messages
from toolkit.model.components import load_components
from toolkit.model.events import Event, Narrator
from toolkit.model.options import Choice, settle_options
from toolkit.model.seats import CHANCE, HIDDEN

PLAY, DRAW, SECRETS, PAYOFF = "play", "draw", "secrets", "score.payoff"  # the rules

Facts = int | tuple[int, ...]  # a node; in a view, all those that it may be, unless all know it


GAME_DATA["textbook"] = GameData(has_payoffs=True)


class Source(Form):
    """The game's whole text stands for its component values, so that a record holds it."""

    text: str


class Position(Form):
    history: list[str] = []


def load_file(path: FilePath, options: Mapping[str, Any]) -> TextbookGame:
    with inside(path):
        return TextbookGame(options, {"text": decode(read_bytes(path))})


class TextbookGame(AdaptedGame[Facts]):
    name = "textbook"
    has_payoffs, is_constant_sum = True, False
    move_rule, draw_rule = PLAY, DRAW

    def __init__(
        self, options: Mapping[str, Any], components: FilePath | Mapping[str, Any] | None = None
    ) -> None:
        self.components = load_components(self.name, Source, components)
        self.tree = read_tree(self.components.text)
        self.players = len(self.tree.players)
        self.offered_options = (Choice("players", PLAY, (self.players,)),)  # type: ignore[misc]
        self._options = settle_options(self.offered_options, options)
        self._knowledge = Knowledge(self.tree)
        self.has_secrets = not all(self._knowledge.is_open)

    def __repr__(self) -> str:
        return f"<{self.tree.title or self.name}: {', '.join(self.tree.players)}>"

    def _repr_svg_(self) -> str:
        return self.new().svg()

    def _node(self, facts: Facts) -> Node:
        """Any node of a view serves for what its seat may ask."""
        return self.tree.nodes[_possible(facts)[0]]

    # Play

    def start(self, rng: Random) -> Facts:
        return 0

    def to_move(self, facts: Facts) -> int | None:
        choice = self._node(facts).choice
        return choice.mover if choice else None

    def at_turn_start(self, facts: Facts) -> bool:
        """A turn is one seat's move and the draws that follow it, or the whole of a table."""
        node = self._node(facts)
        goes_on = self.tree.is_table or self.to_move(facts) == CHANCE
        return node.parent is None or node.choice is None or not goes_on

    @cached_property
    def _notation(self) -> list[str]:
        return list(dict.fromkeys(node.move for node in self.tree.nodes[1:]))

    def all_moves(self) -> list[str]:
        return self._notation

    def moves(self, facts: Facts) -> Sequence[str]:
        choice = self._node(facts).choice
        return () if choice is None else list(self.odds(facts)) or choice.moves

    def odds(self, facts: Facts) -> dict[str, Fraction]:
        choice = self._node(facts).choice
        draws = zip(choice.moves, choice.odds, strict=False) if choice else ()
        return {move: share for move, share in draws if share}

    def play(self, facts: Facts, move: str, tell: Narrator | None) -> Facts:
        after = self._node(facts).children[move]
        if tell:
            moved = self.stock_event(facts, "moved", "drawn", move=move)
            tell.events += self.concealed(facts, [moved], SECRETS)
            if not self._knowledge.is_open[_possible(facts)[0]] or self.seen_by(facts) is not None:
                self._tell_news(after, tell)
        return after

    def _tell_news(self, number: int, tell: Narrator) -> None:
        """What is learnt on coming to a node, after moves that some seat did not see."""
        choice = self.tree.nodes[number].choice
        if self._knowledge.is_open[number]:
            tell(SECRETS, "shown", reveals=True, moves=self._line(number))
        elif choice and choice.name and choice.mover != CHANCE:
            seat = choice.mover
            tell(SECRETS, "knows", audience=(seat,), reveals=True, seat=seat, name=choice.name)

    def refusal(self, facts: Facts, move: str, tell: Narrator) -> Event:
        return tell(PLAY, "refused", move, move=move)

    def is_small(self) -> bool:
        return True

    def score_sheet(self, facts: Facts, seat: int) -> dict[str, Any]:
        """Nothing until the end, since what is paid on the way could tell a secret."""
        node = self._node(facts)
        return {PAYOFF: 0 if node.choice else as_exact(node.payoffs[seat])}

    # Secrets

    def view(self, facts: Facts, seat: int | None) -> Facts:
        if isinstance(facts, tuple) or self._knowledge.is_open[facts]:
            return facts
        return self._knowledge.alike(facts, seat)

    def sample(self, view: Facts, seat: int | None, rng: Random) -> Facts:
        nodes = _possible(view)
        return rng.choices(nodes, [float(self.tree.nodes[each].odds) for each in nodes])[0]

    def seen_by(self, facts: Facts) -> list[int] | None:
        return self._knowledge.seen_by(_possible(facts)[0])

    # Writing it down and showing it

    def from_position(self, position: Mapping[str, Any]) -> Facts:
        number = 0
        for at, typed in enumerate(Position.read(position).history):
            moves = self.moves(number)
            if (move := Names(moves).find(typed)) is None:
                raise InvalidInput(f"history[{at}]: {unknown_name('move', typed, moves)}")
            number = self.tree.nodes[number].children[move]
        return number

    def to_position(self, facts: Facts) -> dict[str, Any]:
        return {"history": self.tree.moves_to(_possible(facts)[0])}

    def _line(self, facts: Facts) -> str:
        """The latest moves, as far as they are the same on the way to every possible node."""
        layers = zip(*map(self.tree.moves_to, _possible(facts)), strict=False)
        moves = [layer[0] if len(set(layer)) == 1 else HIDDEN for layer in layers]
        return ", ".join(["…"] * (len(moves) > 20) + moves[-20:])

    def text(self, facts: Facts, words: Messages) -> str:
        seats = (f"{seat_name(seat)}: {name}" for seat, name in enumerate(self.tree.players))
        return "\n".join(filter(None, [self.tree.title, ", ".join(seats), self._line(facts)]))

    def draw(self, facts: Facts, canvas: Canvas) -> None:
        (draw_table if can_draw_table(self.tree) else draw_tree)(
            self.tree, _possible(facts), canvas
        )


def _possible(facts: Facts) -> tuple[int, ...]:
    return facts if isinstance(facts, tuple) else (facts,)
