"""Why one move is better than another. The explorer, the coach, votes and puzzles all ask here.

It makes no search of its own. It reads the play that gave the two values, so its parts add up to
the very difference that is shown.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from typing import Literal, NamedTuple, TypeAlias

from toolkit.coach.accounts import Account, difference
from toolkit.coach.lines import (
    Line,
    Step,
    lines_until,
    mean_of,
    runs_in,
    to_its_end,
    typical,
    usual_run,
    with_sequel,
)
from toolkit.model.game import State
from toolkit.model.seats import ALL_SEEING, CHANCE
from toolkit.model.secrets import is_secret_choice, viewed_by
from toolkit.search.ratings import MoveRatings
from toolkit.search.sources import Sourced
from toolkit.search.values import SAME, Values

Gains: TypeAlias = dict[int, dict[str, float]]  # how scores change, by seat and rule
# It is sure to come, hangs on luck, rests on a guess at the secrets, or is chosen at the same time.
ReplyKind = Literal["reply", "may-reply", "guessed-reply", "blind-reply"]
LEAST_RISK = 1  # points of a forecast, below which a rival's secret choice is not worth naming


class Reply(NamedTuple):
    start: State
    moves: list[str]
    gains: Gains  # by the end of its turn
    kind: ReplyKind


class Option:
    """A move or a whole turn. The play that its `values` come from begins with those `moves`."""

    def __init__(self, moves: Sequence[str], values: Values, seat: int, viewer: int) -> None:
        self.first_moves = list(moves)
        self.values = values
        self._seat = seat
        self._viewer = viewer

    @cached_property
    def turns(self) -> list[Line]:
        """Each way in which this turn can go."""
        return list(lines_until(Line(self.values), lambda step: step.after.at_turn_start))

    @cached_property
    def moves(self) -> list[str]:
        """With those that the mover follows them with."""
        return max(self.first_moves, usual_run(self.turns), key=len)

    @cached_property
    def usual(self) -> Line:
        named = [line for line in self.turns if line.moves[: len(self.moves)] == self.moves]
        return typical(named or self.turns, self._seat)

    @cached_property
    def now(self) -> Gains:
        """The mean, by the end of this turn."""
        return self.gains([(line.share, line.steps) for line in self.turns])

    @property
    def is_a_mean(self) -> bool:
        return any(self.gains([(1, line.steps)]) != self.now for line in self.turns[:50])

    def gains(self, lines: Sequence[tuple[float, Sequence[Step]]]) -> Gains:
        found: Gains = defaultdict(lambda: defaultdict(float))
        for share, steps in lines:
            for sign, state in ((-share, steps[0].before), (share, steps[-1].after)):
                view = viewed_by(state, self._viewer)
                for seat in range(state.game.players):
                    for rule, points in view.score_sheet(seat).items():
                        found[seat][rule] += sign * points
        rounded = {
            seat: {rule: round(points, 1) for rule, points in sheet.items() if round(points, 1)}
            for seat, sheet in found.items()
        }
        return {seat: sheet for seat, sheet in rounded.items() if sheet}


class Why:
    """`best` and `other` are some moves and their values. It tells only what `seat` can see."""

    def __init__(
        self,
        seat: int,
        best: tuple[Sequence[str], Values],
        other: tuple[Sequence[str], Values],
        is_open_hand: bool = False,
    ) -> None:
        self.seat = seat
        self.viewer = ALL_SEEING if is_open_hand else seat
        self.best, self.other = (Option(*each, seat, self.viewer) for each in (best, other))
        self.sequel: Sequence[str] = ()  # what a hint advises after a secret choice
        self.points = float(self.best.values[seat] - self.other.values[seat])

    @property
    def start(self) -> State:
        """Among secrets it is a guess."""
        return self.best.usual.steps[0].before

    @cached_property
    def parts(self) -> Account:
        return difference(self.best.values, self.other.values, self.seat)

    @cached_property
    def is_forecast(self) -> bool:
        both = [each.values for each in (self.best, self.other) if isinstance(each.values, Sourced)]
        ends = (end for values in both for _, end in values.ends)
        return any(end.is_forecast and end.state and end.state.to_move is not None for end in ends)

    @cached_property
    def lines(self) -> tuple[Line, Line]:
        """One way for each to go, as far as the search looked."""
        if not is_secret_choice(self.start):
            return to_its_end(self.best.usual, self.seat), to_its_end(self.other.usual, self.seat)
        ours, theirs = self._costliest
        second, alike = typical(theirs, self.seat), ours or [self.best.usual]
        same_deal = [line for line in alike if line.steps[0].before == second.steps[0].before]
        both = typical(same_deal or alike, self.seat), second
        first, second = (with_sequel(to_its_end(line, self.seat), self.sequel) for line in both)
        return first, second

    @cached_property
    def _costliest(self) -> tuple[list[Line], list[Line]]:
        """Both against that secret choice of a rival's which puts the second furthest behind."""
        ours, theirs = self._by_answer(self.best), self._by_answer(self.other)

        def cost(answer: str | State) -> float:
            alike = ours.get(answer) or self.best.turns
            best = mean_of(alike, self.seat)
            return sum(line.share * (best - line.values[self.seat]) for line in theirs[answer])

        answer = max(theirs, key=cost)
        return ours.get(answer, []), theirs[answer]

    @property
    def _has_a_risk(self) -> bool:
        """Whether that secret choice puts the second further behind than it is on average."""
        ours, theirs = self._costliest
        gap = mean_of(ours, self.seat) - mean_of(theirs, self.seat) if ours else 0
        return gap - self.points > (LEAST_RISK if self.is_forecast else SAME)

    def _by_answer(self, option: Option) -> dict[str | State, list[Line]]:
        """If all the rivals have chosen already, their choices are part of the guess."""
        found: dict[str | State, list[Line]] = defaultdict(list)
        for line in option.turns:
            theirs = (step.move for step in line.steps if self._is_answer(step))
            found[next(theirs, line.steps[0].before)].append(line)
        return found

    def _is_answer(self, step: Step) -> bool:
        """A secret choice is answered only by another, and not by what follows the reveal."""
        is_rivals = step.before.to_move not in (self.seat, CHANCE)
        return is_rivals and (is_secret_choice(step.before) or not is_secret_choice(self.start))

    @cached_property
    def reply(self) -> Reply | None:
        """The rival's answer to the second that does it most harm, or else the first of them."""
        if self.points <= SAME:
            return None
        steps = self.lines[1].steps
        ends = [at for at, step in enumerate(steps, start=1) if step.after.at_turn_start]
        if is_secret_choice(self.start):
            return self._blind_reply(steps[: ends[0]] if ends else steps)
        replies: list[Reply] = []
        for run in runs_in(steps):
            first, end = steps[run.start], next((at for at in ends if at >= run.stop), len(steps))
            if self._is_answer(first) and len(replies) < self.start.game.players:
                moves = [step.move for step in steps[run.start : run.stop]]
                gains = self.other.gains([(1, steps[run.start : end])])
                kind = self._kind_of_reply(steps[: run.start])
                # What is only possible, and comes after the first too, is no reason.
                if kind == "reply" or not set(moves) <= set(self.lines[0].moves):
                    replies.append(Reply(first.before, moves, gains, kind))
                if first.before.at_turn_start and self.start.game.players == 2:
                    break
        return max(replies, key=self._harm, default=None)

    def _blind_reply(self, turn: Sequence[Step]) -> Reply | None:
        """It has no gains, since what the round scores is not the doing of one choice alone."""
        pick = next(filter(self._is_answer, (turn[run.start] for run in runs_in(turn))), None)
        if pick is None or not self._has_a_risk:
            return None
        return Reply(pick.before, [pick.move], {}, "blind-reply")

    def _kind_of_reply(self, before: Sequence[Step]) -> ReplyKind:
        if self.start.game.has_secrets and self.viewer != ALL_SEEING:
            return "guessed-reply"
        has_luck = len(self.other.turns) > 1 or any(s.before.to_move == CHANCE for s in before)
        return "may-reply" if has_luck else "reply"

    def _harm(self, reply: Reply) -> tuple[float, bool]:
        """An interruption that scores nothing matters less than a turn."""
        points = {seat: sum(sheet.values()) for seat, sheet in reply.gains.items()}
        own = points.pop(self.seat, 0)
        return max(points.values(), default=0) - own, reply.start.at_turn_start


def why_of(ratings: MoveRatings, best: str, other: str) -> Why:
    return Why(ratings.seat, ([best], ratings.values(best)), ([other], ratings.values(other)))
