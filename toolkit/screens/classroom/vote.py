"""A class's vote on one decision, and the verdict on it."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from toolkit.coach.verdict_text import verdict_note
from toolkit.coach.why import Why
from toolkit.language.messages import Messages
from toolkit.model.game import State
from toolkit.model.move_words import in_words
from toolkit.records.node import Node
from toolkit.search.values import SAME
from toolkit.search.verdicts import Verdict
from toolkit.teaching.live.polls import Poll, question_at


class Vote:
    """The teacher counts `hands`, and in a live class the pupils' devices fill the `poll`."""

    def __init__(self, node: Node, hands: Mapping[str, int]) -> None:
        self.node = node
        self.hands = Counter(hands)
        self.poll = Poll(question=question_at(node))
        self.verdicts: dict[str, Verdict] | None = None  # the best first, once they are revealed
        self.is_open_hand = False
        self.is_taken_up = False  # it was kept from an earlier visit
        self.played_out = ""  # the proposal that was last shown on the board

    @property
    def tally(self) -> Counter[str]:
        tally = self.hands.copy()
        tally.update(self.poll.ballots.values())
        return tally

    def count(self, move: str, by: int) -> None:
        """Raises IllegalMove, so a proposal that breaks a rule is answered with that rule."""
        move = self.node.state.checked(move)
        self.hands[move] = max(0, self.hands[move] + by)

    def _best(self) -> list[str]:
        """The class's favourite among them first."""
        best = best_of(self.verdicts or {}, self.node.state.to_move or 0)
        return sorted(best, key=lambda move: -self.tally.get(move, -1))

    def outcome(self, words: Messages) -> str:
        best, tally = self._best(), self.tally
        move, right = in_words(self.node.state, best[:1], words), sum(tally[each] for each in best)
        return words("vote:verdict", move=move, right=right, votes=tally.total())

    def why(self) -> Why | None:
        """The best move beside the class's favourite among the others, or the one played out."""
        seat, verdicts = self.node.state.to_move or 0, self.verdicts or {}
        best = self._best()
        if not (others := [move for move in verdicts if move not in best]):
            return None
        other = max(others, key=lambda move: (move == self.played_out, self.tally.get(move, -1)))
        one, two = (([move], verdicts[move].values) for move in (best[0], other))
        return Why(seat, one, two, self.is_open_hand)

    def data(self, words: Messages) -> dict[str, Any]:
        """Rows stay in the order of their proposal, so that none moves from under the pointer."""
        seat, verdicts = self.node.state.to_move, self.verdicts or {}
        assert seat is not None
        overlooked = [move for move in self._best()[:1] if move not in self.tally]
        rows = [
            {"votes": self.tally[move], **rating(self.node.state, move, verdicts, words)}
            for move in (*self.tally, *overlooked)
        ]
        notes = [words("vote:how", seat=seat)]
        if self.poll.hides_tally and not verdicts:
            rows = []
        if verdicts:
            basis = {verdict.basis for verdict in verdicts.values()}
            notes = [
                self.outcome(words),
                words("vote:proved" if basis == {"proved"} else "vote:unproved", seat=seat),
            ]
            if self.node.state.game.has_secrets:
                notes.append(words("vote:open-hand" if self.is_open_hand else "vote:blind"))
        return {
            "rows": rows,
            "note": " ".join(notes),
            "isRevealed": bool(verdicts),
            "canReveal": bool(self.tally) and not verdicts,
            "isClosed": self.poll.is_closed,
        }


def best_of(verdicts: dict[str, Verdict], seat: int) -> list[str]:
    top = max((verdict.values[seat] for verdict in verdicts.values()), default=0)
    return [move for move, verdict in verdicts.items() if top - verdict.values[seat] < SAME]


def rating(
    state: State, move: str, verdicts: dict[str, Verdict], words: Messages
) -> dict[str, Any]:
    seat, name = state.to_move or 0, in_words(state, [move], words)
    value = verdict_note(verdicts[move], seat, words) if verdicts else None
    return {"move": move, "name": name, "value": value, "isBest": move in best_of(verdicts, seat)}
