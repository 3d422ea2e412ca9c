"""Going over a game: what each choice cost, what luck gave, and where it turned."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import Literal, NamedTuple

from toolkit.coach.judging import Choice, Judge
from toolkit.model.abilities import is_small
from toolkit.model.game import State
from toolkit.model.seats import CHANCE
from toolkit.model.secrets import is_hidden_move
from toolkit.records.node import Node
from toolkit.search.forecast import weights_of
from toolkit.search.ratings import NODES
from toolkit.search.sources import over_guesses
from toolkit.search.values import Values, expected
from toolkit.search.verdicts import Verdict, leaving_out, look_ahead, static_verdict
from toolkit.search.work import Work, as_part

MISTAKES_SHOWN = 3  # for each seat
STROKES_SHOWN = 2
LEAST_STROKE = 2.0  # points of luck that are worth pointing out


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
    secret: list[Choice] = []  # those that are still to be revealed
    line, parts = findings.line, len(findings.line)
    judge = Judge()
    yield from judge.solve_ending(line)
    for number, node in enumerate(line):
        if node.state.at_turn_start or node in (line[0], line[-1]):
            findings.course[node.depth] = yield from as_part(_worth(node.state), number, parts)
        if number:
            yield from as_part(_go_over(node, judge, secret, findings), number, parts)
        findings.done += 1
        yield findings.done / parts


def _go_over(node: Node, judge: Judge, secret: list[Choice], findings: Findings) -> Work[None]:
    assert node.parent is not None
    before = node.parent.state
    seat = before.to_move
    assert seat is not None
    if seat == CHANCE:
        points = yield from _luck_of_a_draw(before, node.move)
        findings.luck.append(Luck(node, "draw", points))
        return
    if choice := (yield from judge.choice_at(node)):
        findings.choices.append(choice)
        if before.at_turn_start and not before.game.has_secrets:  # it has looked further
            findings.course[node.parent.depth] = choice.ratings.verdict(choice.ratings.ranked[0])
        if is_hidden_move(before):
            secret.append(choice)
    if secret and any(event.reveals for event in node.events) and _has_a_worth(node.state):
        values, hopes = (yield from _worth(node.state)).values, _to_be_expected(secret)
        points = tuple(float(value - hope) for value, hope in zip(values, hopes, strict=True))
        findings.luck.append(Luck(node, "reveal", points))
        secret.clear()


def _to_be_expected(secret: list[Choice]) -> Values:
    """What secret choices were worth together, before anyone saw how they would meet.

    Each seat's own hope counts how well it chose, but not how well the others did. So their mean
    holds only a share of each choice's merit, and the rest would pass for luck.
    """
    hopes = {each.ratings.seat: each.ratings.values(each.node.move) for each in secret}
    unseen = 1 - 1 / len(hopes)
    merits = map(sum, zip(*map(_merit, secret), strict=True))
    means = map(fmean, zip(*hopes.values(), strict=True))
    return tuple(mean + unseen * merit for mean, merit in zip(means, merits, strict=True))


def _merit(choice: Choice) -> Values:
    """Beside the choice that the others reckoned with: the right one if solved, or else any."""
    ratings = choice.ratings
    moves = ratings.ranked[:1] if ratings.is_solved or ratings.policy else ratings.ranked
    usual = over_guesses([ratings.values(move) for move in moves])
    return tuple(
        own - each for own, each in zip(ratings.values(choice.node.move), usual, strict=True)
    )


def _has_a_worth(state: State) -> bool:
    """With no forecast and no points yet, a position would count as 0, and all hope as lost."""
    can_be_judged = is_small(state.game) or weights_of(state.game.name)
    return state.to_move is None or any(state.scores()) or bool(can_be_judged)


def _luck_of_a_draw(before: State, move: str) -> Work[tuple[float, ...]]:
    outcomes = {each: before.play(each) for each in before.moves()}
    nodes, turns = NODES // 2, 1
    if move.startswith(before.game.late_draws):
        # Such outcomes are equally hard to search, so one shows whether the next turn is in reach.
        one = outcomes[before.moves()[0]]
        tried = yield from _equally_far([one], nodes // len(outcomes), 2)
        turns += tried[one].reach > (not one.at_turn_start)
    found = yield from _equally_far(list(outcomes.values()), nodes, turns)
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
