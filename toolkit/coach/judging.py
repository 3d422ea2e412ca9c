"""Whether a move in a game was a mistake: a glance at every move, and a full look at few."""

from collections.abc import Sequence
from typing import NamedTuple

from toolkit.coach.why import Why, why_of
from toolkit.model.abilities import HasWideTurns
from toolkit.model.game import View
from toolkit.model.seats import CHANCE
from toolkit.model.secrets import is_hidden_move
from toolkit.records.node import Node
from toolkit.search.budget import Budget
from toolkit.search.depth_first import Table
from toolkit.search.forecast import weights_of
from toolkit.search.ratings import (
    NODES,
    Effort,
    Gap,
    MoveRatings,
    look,
    rate_exactly,
    rate_from_view,
)
from toolkit.search.values import SAME
from toolkit.search.verdicts import leaving_out
from toolkit.search.work import Work, as_part

UNSOLVED_IN_A_ROW = 2  # choices, before which no ending is tried. One alone may be a fluke.
GLANCE = 0.2  # of the usual effort
GLANCE_NODES = 200  # for the next turn. If it needs more, the later ones are out of reach.
WIDE_TURN = 400  # positions. The turn after one so wide is seldom narrow enough to be worth a try.


class Choice(NamedTuple):
    node: Node  # the one that the move led to
    ratings: MoveRatings
    gap: Gap

    def why(self) -> Why:
        return why_of(self.ratings, self.ratings.ranked[0], self.node.move)


def choice_in(ratings: MoveRatings, node: Node) -> Choice:
    """What can be used once is not lost by keeping it, though a short search cannot see that."""
    is_one_off = node.state.game.is_one_off
    if not (ratings.is_solved or is_one_off(node.move)):
        others = {move: each for move, each in ratings.verdicts.items() if not is_one_off(move)}
        ratings = ratings._replace(verdicts=others)
    return Choice(node, ratings, ratings.gap(node.move))


class Judge:
    """Of the moves along one line. What it finds for one choice saves work on those beside it."""

    def __init__(self) -> None:
        self._last_choices: dict[Node, Choice] = {}
        self._this_turn: Table = {}

    def solve_ending(self, line: Sequence[Node]) -> Work[None]:
        """The last choices, backwards until they are too many moves from the end to be solved.

        Finding that out anew for each earlier choice would take most of a review's time.
        """
        solved: Table = {}
        unsolved = 0
        for node in reversed(line[1:]):
            if view := _view_before(node):
                work = _judge(view, node, None, solved, this_turn={})
                choice = self._last_choices[node] = yield from as_part(work, 0, len(line))
                unsolved = 0 if choice.ratings.is_solved else unsolved + 1
                # No part of a secret choice is pruned, so there a failure is no fluke.
                if unsolved >= (1 if is_hidden_move(view) else UNSOLVED_IN_A_ROW):
                    break

    def choice_at(self, node: Node) -> Work[Choice | None]:
        """The move that led to a node, unless that was a draw or was forced."""
        if node.parent and node.parent.state.at_turn_start:
            self._this_turn.clear()
        if node in self._last_choices or not (view := _view_before(node)):
            return self._last_choices.get(node)
        return (yield from _judge(view, node, Budget(0), None, self._this_turn))


def _judge(
    view: View, node: Node, ending: Budget | None, solved: Table | None, this_turn: Table
) -> Work[Choice]:
    """A move is called a mistake only after as full a look as a hint takes."""
    if is_hidden_move(view):  # its sampling stops after a glance if the move looks sound
        return choice_in((yield from rate_from_view(view, 1, ending, node.move)), node)
    exact = yield from rate_exactly(view, ending, GLANCE, solved)
    choice = choice_in(exact or (yield from glance(view, node.move, this_turn)), node)
    # A hint's search also stops at the end of so wide a turn, and would only repeat this one.
    is_wide = view.at_turn_start and len(this_turn) >= WIDE_TURN
    if (is_wide and choice.gap.basis == "cut-off") or not _needs_a_full_look(choice):
        return choice
    ending = ending if choice.ratings.is_solved else Budget(0)  # it would only fail again
    return choice_in((yield from rate_from_view(view, 1, ending, node.move)), node)


def _view_before(node: Node) -> View | None:
    """The mover's, if the move was a choice."""
    assert node.parent is not None
    before = node.parent.state
    is_a_choice = before.to_move != CHANCE and len(before.moves()) > 1
    return before.view(before.to_move) if is_a_choice else None


def _needs_a_full_look(glanced: Choice) -> bool:
    gap = glanced.gap
    if glanced.ratings.verdict(glanced.node.move).remark == "guesses":  # perhaps too few of them
        return gap.points >= SAME
    return gap.is_mistake and not glanced.ratings.is_solved


def glance(view: View, move: str, this_turn: Table) -> Work[MoveRatings]:
    """Enough to tell whether a move may be a mistake.

    It makes few guesses at the secrets, and goes past this turn only where that is quick.
    `this_turn` has what the glances at the turn's earlier choices have found.
    """
    game = view.game
    if not weights_of(game.name):  # one turn would show little
        return (yield from look(view, Effort(int(NODES * GLANCE), GLANCE, 1)))
    nodes = int(NODES * GLANCE) if isinstance(game, HasWideTurns) else NODES
    if not game.has_secrets:
        next_nodes = GLANCE_NODES if len(this_turn) < WIDE_TURN else 0
        return (yield from look(view, Effort(nodes, GLANCE, 1, next_nodes, table=this_turn)))
    # Secrets end a search with this turn, where keeping a one-off move is never a mistake.
    spared = () if game.is_one_off(move) else game.one_off_moves
    return (yield from look(view, Effort(nodes, GLANCE, 1, moves=leaving_out(spared))))
