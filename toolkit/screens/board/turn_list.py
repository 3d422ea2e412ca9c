"""The move finder's list beside a board. The board rings the next move of the chosen turn."""

from typing import Any

from toolkit.coach.accounts import difference
from toolkit.coach.best_turns import as_turn
from toolkit.language.formatting import line_of, signed
from toolkit.language.messages import Messages
from toolkit.model.game import State
from toolkit.model.move_words import in_words
from toolkit.records.node import Node
from toolkit.screens.board.hint import next_of
from toolkit.screens.position.explanations import parts_data
from toolkit.search.sources import scored
from toolkit.search.turns import Edge

MOST_TURNS = 5


class TurnList:
    """`start` is the node's state as its mover might imagine it."""

    def __init__(self, node: Node, start: State, found: list[Edge[State]]) -> None:
        self.node = node
        self.chosen = 0
        self._start = start
        self._turns = found[:MOST_TURNS]

    def next_move(self, node: Node) -> str | None:
        return next_of([*self._turns[self.chosen].moves], self.node, node)

    def data(self, node: Node, words: Messages) -> dict[str, Any]:
        start, chosen = self._start, self._turns[self.chosen]
        seat = start.to_move or 0
        rows = [
            {
                "name": in_words(start, turn.moves, words),
                "margin": signed(as_turn(start, turn).margin),
                "isOpen": next_of([*turn.moves], self.node, node) is not None,
            }
            for turn in self._turns
        ]
        parts = difference(scored(chosen.end), scored(start), seat)
        return {
            "rows": rows,
            "chosen": self.chosen,
            "moves": line_of(chosen.moves),
            "parts": parts_data(parts, seat, start.game, words),
            "note": words("hint:turns"),
        }
