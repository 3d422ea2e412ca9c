"""The move finder's list beside a board. The board rings the next move of the chosen turn."""

from typing import Any

from toolkit.coach.best_turns import as_turn
from toolkit.language.formatting import line_of, signed
from toolkit.language.messages import Messages
from toolkit.model.game import State
from toolkit.records.node import Node
from toolkit.screens.board.hint import next_of
from toolkit.search.turns import Edge

MOST_TURNS = 5


class TurnList:
    """`start` is the node's state as its mover might imagine it."""

    def __init__(self, node: Node, start: State, found: list[Edge[State]]) -> None:
        self.node = node
        self.chosen = 0
        self._found = found[:MOST_TURNS]
        self._turns = [as_turn(start, each) for each in self._found]

    def next_move(self, node: Node) -> str | None:
        return next_of(self._turns[self.chosen].moves, self.node, node)

    def data(self, node: Node, words: Messages) -> dict[str, Any]:
        rows = [
            {
                "name": found.name and found.name.text(words.lang),
                "margin": signed(turn.margin),
                "moves": line_of(turn.moves),
                "gains": list(turn.gains.items()),
                "isOpen": next_of(turn.moves, self.node, node) is not None,
            }
            for found, turn in zip(self._found, self._turns, strict=True)
        ]
        return {"rows": rows, "chosen": self.chosen, "note": words("hint:turns")}
