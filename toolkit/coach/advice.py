"""A hint: the best moves for the rest of a turn, and how they compare with the next best."""

from collections.abc import Callable, Sequence
from itertools import accumulate
from random import Random
from typing import NamedTuple

from toolkit.coach.verdict_text import gap_phrase, mix_sentence
from toolkit.coach.why import Why, why_of
from toolkit.coach.why_text import quoted, why_sentences
from toolkit.language.messages import Messages, messages_for
from toolkit.model.events import Event
from toolkit.model.game import State, View
from toolkit.model.move_words import in_words
from toolkit.model.secrets import is_hidden_move
from toolkit.search.budget import Budget
from toolkit.search.forecast import weights_of
from toolkit.search.mcts import MonteCarlo
from toolkit.search.ratings import Gap, MoveRatings, rate_by_sampling, rate_from_view
from toolkit.search.values import SAME, Number
from toolkit.search.work import Work, as_part

LONGEST_PLAN = 40
MOST_NAMED = 4  # of the moves that are as good
GLANCE_SIMULATIONS, GLANCE_SECONDS = 200, 0.06  # for an answer while the real one is sought


class TurnPlan(NamedTuple):
    """A player's moves up to the next thing that is not in their hands, and what they do."""

    moves: list[str]
    events: list[Event]


class Advice(NamedTuple):
    """What `tk.hint` gives."""

    view: View
    plan: TurnPlan
    as_good: list[str]  # other first moves that are worth just the same
    why: Why | None = None  # it is better than the next best
    gap: Gap | None = None  # of the next best
    mix: dict[str, Number] = {}  # how often to make each first move, if that is best left to luck
    unplayed: list[str] = []  # as good against this equilibrium, but no part of it
    is_final: bool = True

    @property
    def moves(self) -> list[str]:
        """The best moves, up to the end of the turn or to what the mover cannot foresee."""
        return self.plan.moves

    def text(self, lang: str = "en") -> str:
        """The moves, what they do, and how they compare with the next best."""
        words = messages_for(self.view.game.name, lang)
        told = [event.text(lang) for event in self.plan.events]
        told = why_sentences(self.why, words) if self.why else told
        return " ".join([words("solution:best", moves=self.name(words)), *told, *self.notes(words)])

    def name(self, words: Messages) -> str:
        return in_words(self.view.sample(Random(0)), self.moves, words)

    def __repr__(self) -> str:
        return self.text()

    def notes(self, words: Messages) -> list[str]:
        view, _, as_good, _, gap, mix, unplayed, is_final = self
        if not is_final:
            return [words("hint:so-far")]
        state = view.sample(Random(0))

        def named(moves: list[str]) -> str:
            return quoted([in_words(state, [move], words) for move in moves[:MOST_NAMED]], words)

        notes = [mix_sentence(mix, view.seat, words)] if mix else []
        if as_good := [move for move in as_good if move not in mix]:
            rest = max(0, len(as_good) - MOST_NAMED)
            notes.append(words("hint:as-good", moves=named(as_good), rest=rest))
        if unplayed:
            notes.append(words("hint:unplayed", moves=named(unplayed)))
        if gap:
            if gap.basis == "proved" or gap.is_mistake or round(gap.points, 1):
                notes.append(words("hint:next-best", gap=gap_phrase(gap, words)))
            if gap.remark == "one-of-several":
                notes.append(words("equilibrium:others"))
            elif not gap.is_mistake:
                notes.append(words("hint:close"))
            elif is_hidden_move(state):
                notes.append(words("hint:blind"))
        return notes or [words("hint:only")] * _is_forced(state, self.moves)


def _is_forced(state: State, moves: Sequence[str]) -> bool:
    return all(len(each.moves()) == 1 for each in accumulate(moves[:-1], State.play, initial=state))


def _rate_for_advice(view: View) -> Work[MoveRatings]:
    """With no forecast and no points in sight, looking ahead finds all moves alike. They are
    not, so games are then played out."""
    ratings = yield from rate_from_view(view)
    found = [each for verdicts in ratings.verdicts.values() for each in verdicts]
    is_blank = all(each.basis == "cut-off" and not any(each.values) for each in found)
    if is_blank and not weights_of(view.game.name):
        return (yield from rate_by_sampling(view, searches=1))
    return ratings


def plan_from(view: View, line: Sequence[str], is_ending: bool = True) -> Work[TurnPlan]:
    """A line's first move, and the best ones to follow it. It keeps to the line while that is good.

    Trying to solve each of them takes long, so it is left out if the first could not be solved.
    """
    ending = None if is_ending else Budget(0)
    seat = view.seat
    assert seat is not None
    state: State = view.sample(Random(0))
    move, moves = line[0], []
    events: list[Event] = []
    while True:
        moves.append(move)
        events += state.view(seat).preview(move)
        if any(event.reveals for event in state.explain(move)):
            break
        state = state.play(move)
        if state.to_move != seat or state.at_turn_start or len(moves) == LONGEST_PLAN:
            break
        move = state.moves()[0]
        if len(state.moves()) > 1:
            ratings = yield from rate_from_view(state.view(seat), ending=ending)
            due = line[len(moves) :][:1] if moves == line[: len(moves)] else []
            fair = (
                each for each in due if each in ratings.verdicts and not ratings.gap(each).is_loss
            )
            move = next(fair, ratings.ranked[0])
    return TurnPlan(moves, _notable(events))


def best_plan(view: View) -> Work[TurnPlan]:
    """Advice without the comparison, which is quicker."""
    ratings = yield from rate_from_view(view)
    return (yield from plan_from(view, ratings.ranked[:1], ratings.is_solved))


def _first_move_only(view: View, move: str) -> Advice:
    return Advice(view, TurnPlan([move], _notable(view.preview(move))), [], is_final=False)


def _notable(events: list[Event]) -> list[Event]:
    return [event for event in events if not event.routine] or events[:1]


def advise(view: View, so_far: Callable[[Advice], None] | None = None) -> Work[Advice]:
    """`so_far` is given the best first move yet found. Those have no bearing on the result."""
    if so_far:
        glance = MonteCarlo(view, Random(0))
        for _ in glance.run(GLANCE_SIMULATIONS if len(view.moves()) > 1 else 1, GLANCE_SECONDS):
            yield None
        so_far(_first_move_only(view, glance.best_move()))
    if len(view.moves()) == 1:
        return Advice(view, (yield from plan_from(view, view.moves())), [])
    ratings = yield from as_part(_rate_for_advice(view), 0, 2)
    best, *others = ratings.ranked
    if so_far:
        so_far(_first_move_only(view, best))
    tied = [move for move in others if ratings.gap(move).points < SAME]
    worse = [move for move in others if move not in tied]
    unplayed = [move for move in tied if view.game.has_secrets and ratings.policy.get(move) == 0]
    why = why_of(ratings, best, worse[0]) if worse else None
    line = why.best.moves if why else [best]
    plan = yield from as_part(plan_from(view, line, ratings.is_solved), 1, 2)
    if why:
        why.sequel = plan.moves[1:]
    return Advice(
        view,
        plan,
        as_good=[move for move in tied if move not in unplayed],
        why=why,
        gap=ratings.gap(worse[0]) if worse else None,
        mix={move: share for move, share in ratings.policy.items() if 0 < share < 1},
        unplayed=unplayed,
    )
