"""What a value is made of: points by rule, the forecast's terms, and a chance of winning."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Literal, NamedTuple, TypeAlias

from toolkit.model.abilities import HasForecast
from toolkit.search.chances import chance_at
from toolkit.search.forecast import weights_of
from toolkit.search.sources import Sourced
from toolkit.search.values import SAME, Values, is_only_a_tie_break


class Part(NamedTuple):
    """A rule by which a seat scores, a topic of its forecast, or something that is no seat's."""

    whose: int | None
    kind: Literal["rule", "penalty", "topic", "leader", "tie-break", "rest"]
    name: str = ""


Account: TypeAlias = dict[Part, float]  # what each part adds to one seat's value

LEADER = Part(None, "leader")  # the whole score of whichever rival is furthest ahead
TIE_BREAK, REST = Part(None, "tie-break"), Part(None, "rest")


def account_of(values: Values, seat: int) -> Account:
    account: Account = defaultdict(float)
    for share, end in values.ends if isinstance(values, Sourced) else ():
        for part, points in _account_at(end, seat).items():
            account[part] += share * points
    return account


def _account_at(end: Sourced, seat: int) -> Account:
    state = end.state
    assert state is not None
    game, weights = state.game, weights_of(state.game.name)

    def parts_of(player: int) -> Account:
        # Never empty, so that a leader with no points is still known as the leader.
        parts: Account = defaultdict(float, {Part(player, "rule"): 0})
        for rule, points in state.score_sheet(player).items():
            parts[Part(player, "rule", rule)] += points
        if end.is_forecast and state.to_move is not None and isinstance(game, HasForecast):
            for sign, size in game.signs(state.facts, player).items():
                parts[Part(player, "topic", game.topic_of(sign))] += weights.get(sign, 0) * size
        return parts

    others = () if game.has_payoffs else (each for each in range(game.players) if each != seat)
    rival = max(map(parts_of, others), key=lambda parts: sum(parts.values()), default={})
    account = parts_of(seat) | {part: -points for part, points in rival.items()}
    tip = float(end[seat]) - sum(account.values())
    return account | {TIE_BREAK: tip} if is_only_a_tie_break(tip) else account


def difference(one: Values, other: Values, seat: int) -> Account:
    """What makes one value greater than another, the greatest part first.

    There is a rest only where play can go in circles, or an equilibrium is not exact.
    """
    ours, theirs = account_of(one, seat), account_of(other, seat)
    # Rule by rule, one rival's points against another's would tell of gains that nobody makes.
    leaders = {part.whose for part in (*ours, *theirs)} - {seat, None}
    parts: Account = defaultdict(float)
    for part in {**ours, **theirs}:
        both = ours.get(part, 0), theirs.get(part, 0)
        most = max(both) if part.whose == seat else -min(both)
        if part.whose in leaders and len(leaders) > 1:
            part = LEADER
        elif part.kind == "rule" and most <= 0:
            part = part._replace(kind="penalty")
        parts[part] += both[0] - both[1]
    parts[REST] = float(one[seat] - other[seat]) - sum(parts.values())
    return by_size(parts)


def by_size(parts: Mapping[Part, float]) -> Account:
    found = [(part, points) for part, points in parts.items() if abs(points) > SAME]
    return dict(sorted(found, key=lambda each: -abs(each[1])))


def chance_of_winning(values: Values, seat: int) -> float | None:
    """With the play that gives these values, which is for the margin. None if it is not known."""
    if not isinstance(values, Sourced):
        return None
    if seat not in values.chances:
        found = [(share, _chance_at(end, seat)) for share, end in values.ends]
        known = [(share, chance) for share, chance in found if chance is not None]
        is_whole = sum(share for share, _ in known) > 1 - 1e-6
        values.chances[seat] = sum(share * chance for share, chance in known) if is_whole else None
    return values.chances[seat]


def _chance_at(end: Sourced, seat: int) -> float | None:
    assert end.state is not None
    is_judged = end.is_forecast or end.state.to_move is None
    return chance_at(end.state, float(end[seat]), seat) if is_judged else None
