"""Going over a game: what each choice cost, what luck gave, and where it turned."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import Literal, NamedTuple

from toolkit.coach.why import Why, why_of
from toolkit.model.abilities import is_small
from toolkit.model.game import State
from toolkit.model.seats import CHANCE
from toolkit.model.secrets import is_hidden_move
from toolkit.records.node import Node
from toolkit.search.budget import Budget
from toolkit.search.forecast import weights_of
from toolkit.search.ratings import NODES, Gap, MoveRatings, glance_from_view, rate_from_view
from toolkit.search.values import SAME, Values, expected
from toolkit.search.verdicts import Verdict, leaving_out, look_ahead, static_verdict
from toolkit.search.work import Work, as_part

UNSOLVED_IN_A_ROW = 2  # choices, before which no ending is tried. One alone may be a fluke.
MISTAKES_SHOWN = 3  # for each seat
STROKES_SHOWN = 2
LEAST_STROKE = 2.0  # points of luck that are worth pointing out


class Choice(NamedTuple):
    node: Node  # the one that the move led to
    ratings: MoveRatings
    gap: Gap

    def why(self) -> Why:
        return why_of(self.ratings, self.ratings.ranked[0], self.node.move)


class Luck(NamedTuple):
    """How much better than expected something that nobody could know turned out, by seat."""

    node: Node
    kind: Literal["draw", "reveal"]
    points: tuple[float, ...]


@dataclass
class Findings:
    line: Sequence[Node]
    course: dict[int, Verdict] = field(default_factory=dict)  # by the number of moves made
    choices: list[Choice] = field(default_factory=list)
    luck: list[Luck] = field(default_factory=list)
    done: int = 0  # how many nodes of the line have been gone over

    @property
    def is_complete(self) -> bool:
        return self.done == len(self.line)

    @property
    def mistakes(self) -> list[Choice]:
        return [each for each in self.choices if each.gap.is_mistake]

    def lost_by(self, seat: int) -> float:
        return sum(each.gap.points for each in self.mistakes if each.ratings.seat == seat)

    def luck_of(self, seat: int, kind: str) -> float:
        return sum(each.points[seat] for each in self.luck if each.kind == kind)

    def worst(self, seat: int) -> list[Choice]:
        own = [each for each in self.choices if each.gap.is_loss and each.ratings.seat == seat]
        return sorted(own, key=lambda each: -each.gap.points)[:MISTAKES_SHOWN]

    def turning_points(self, seat: int) -> list[Choice | Luck]:
        """A seat's worst mistake. Then, in the order of play, everyone's others and its luck."""
        strokes = sorted(self.luck, key=lambda each: -abs(each.points[seat]))[:STROKES_SHOWN]
        seats, lead = range(self.line[0].state.game.players), self.worst(seat)[:1]
        points: list[Choice | Luck] = [each for one in seats for each in self.worst(one)]
        points += [each for each in strokes if abs(each.points[seat]) >= LEAST_STROKE]
        return sorted(points, key=lambda each: (not lead or each is not lead[0], each.node.depth))


def review(line: Sequence[Node]) -> Work[Findings]:
    findings = Findings(line)
    yield from fill(findings)
    return findings


def fill(findings: Findings) -> Work[None]:
    """Go over its line from the start. At every pause, what it holds so far can be shown."""
    hopes: dict[int, Values] = {}  # what each seat expected after its secret choice
    line, parts = findings.line, len(findings.line)
    ending = yield from judge_ending(line)
    for number, node in enumerate(line):
        if node.state.at_turn_start or node in (line[0], line[-1]):
            findings.course[node.depth] = yield from as_part(_worth(node.state), number, parts)
        if number:
            yield from as_part(_go_over(node, ending, hopes, findings), number, parts)
        findings.done += 1
        yield findings.done / parts


def judge_ending(line: Sequence[Node]) -> Work[dict[Node, Choice]]:
    """The last choices, backwards until they are too many moves from the end to be solved.

    Finding that out anew for each earlier choice would take most of a review's time.
    """
    choices, unsolved = {}, 0
    for node in reversed(line[1:]):
        if choice := (yield from as_part(judge(node), 0, len(line))):
            choices[node] = choice
            unsolved = 0 if choice.ratings.is_solved else unsolved + 1
            if unsolved == UNSOLVED_IN_A_ROW:
                break
    return choices


def judge(node: Node, is_early: bool = False) -> Work[Choice | None]:
    """The move that led to a node, unless that was a draw or was forced.

    It is called a mistake only after as full a look as a hint takes.
    """
    assert node.parent is not None
    before = node.parent.state
    if before.to_move == CHANCE or len(before.moves()) == 1:
        return None
    view = before.view(before.to_move)
    ending = Budget(0) if is_early else None
    choice = choice_in((yield from glance_from_view(view, node.move, ending)), node)
    if not _needs_a_full_look(choice):
        return choice
    ending = ending if choice.ratings.is_solved else Budget(0)  # it would only fail again
    return choice_in((yield from rate_from_view(view, ending=ending)), node)


def _needs_a_full_look(glanced: Choice) -> bool:
    if glanced.ratings.verdict(glanced.node.move).remark == "guesses":  # perhaps too few of them
        return glanced.gap.points >= SAME
    return glanced.gap.is_mistake and not glanced.ratings.is_solved


def choice_in(ratings: MoveRatings, node: Node) -> Choice:
    """What can be used once is not lost by keeping it, though a short search cannot see that."""
    is_one_off = node.state.game.is_one_off
    if not (ratings.is_solved or is_one_off(node.move)):
        others = {move: each for move, each in ratings.verdicts.items() if not is_one_off(move)}
        ratings = ratings._replace(verdicts=others)
    return Choice(node, ratings, ratings.gap(node.move))


def _go_over(
    node: Node, ending: dict[Node, Choice], hopes: dict[int, Values], findings: Findings
) -> Work[None]:
    assert node.parent is not None
    before = node.parent.state
    seat = before.to_move
    assert seat is not None
    if seat == CHANCE:
        points = yield from _luck_of_a_draw(before, node.move)
        findings.luck.append(Luck(node, "draw", points))
        return
    if choice := ending.get(node) or (yield from judge(node, is_early=True)):
        findings.choices.append(choice)
        if before.at_turn_start and not before.game.has_secrets:  # it has looked further
            findings.course[node.parent.depth] = choice.ratings.verdict(choice.ratings.ranked[0])
        if is_hidden_move(before):
            hopes[seat] = choice.ratings.values(node.move)
    if hopes and any(event.reveals for event in node.events) and _has_a_worth(node.state):
        values = (yield from _worth(node.state)).values
        means = map(fmean, zip(*hopes.values(), strict=True))
        points = tuple(value - mean for value, mean in zip(values, means, strict=True))
        findings.luck.append(Luck(node, "reveal", points))
        hopes.clear()


def _has_a_worth(state: State) -> bool:
    """With no forecast and no points yet, a position would count as 0, and all hope as lost."""
    can_be_judged = is_small(state.game) or weights_of(state.game.name)
    return state.to_move is None or any(state.scores()) or bool(can_be_judged)


def _luck_of_a_draw(before: State, move: str) -> Work[tuple[float, ...]]:
    outcomes = {each: before.play(each) for each in before.moves()}
    turns = 1 + move.startswith(before.game.late_draws)
    found = yield from _equally_far(list(outcomes.values()), NODES // 2, turns)
    values = {each: found[state].values for each, state in outcomes.items()}
    means = expected(before.odds(), values)
    return tuple(float(value - mean) for value, mean in zip(values[move], means, strict=True))


def _worth(state: State) -> Work[Verdict]:
    return (yield from _equally_far([state], NODES // 4))[state]


def _equally_far(states: list[State], nodes: int, turns: int = 1) -> Work[dict[State, Verdict]]:
    """Only so many `turns` if a forecast judges them, or if more would show the secrets."""
    found, game = None, states[0].game
    if is_small(game) or not (game.has_secrets or weights_of(game.name)):
        found = yield from look_ahead(states, nodes)
    elif not any(map(is_hidden_move, states)):
        moves = leaving_out(game.side_moves)
        found = yield from look_ahead(states, nodes, turns, open_hand=True, moves=moves)
    return found or {state: static_verdict(state) for state in states}
