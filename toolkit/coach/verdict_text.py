"""Values in words. Each says what it rests on."""

import math
from collections.abc import Mapping
from fractions import Fraction

from toolkit.coach.accounts import chance_of_winning
from toolkit.language.formatting import exactly, percent, points, shares_of, signed
from toolkit.language.messages import Messages
from toolkit.search.ratings import Gap
from toolkit.search.sources import Sourced
from toolkit.search.values import SAME, Number, is_only_a_tie_break, without_tie_break
from toolkit.search.verdicts import Verdict

SHORT_DENOMINATOR = 20


def value_text(verdict: Verdict, seat: int) -> str:
    """A proved value is a fraction if that is short, and is not rounded away if it is small."""
    value = without_tie_break(verdict.values[seat])
    is_short = isinstance(value, Fraction) and value.denominator <= SHORT_DENOMINATOR
    if verdict.basis != "proved" or not (is_short or -1 < value < 1):
        return signed(value)
    text = exactly(value if is_short else round(float(value), 3))
    return f"+{text}" if value > 0 and text != "0" else text


def _kind_of(verdict: Verdict, seat: int) -> str:
    value = verdict.values[seat]
    if verdict.remark == "evaluation":
        return "evaluated-ends" if verdict.basis == "proved" else "evaluated"
    if verdict.basis == "proved" and is_only_a_tie_break(value):
        return "tie-won" if value > 0 else "tie-lost"
    if verdict.remark == "guesses":
        return "guesses-differ" if verdict.error else "guesses"
    if verdict.basis == "estimated" and verdict.turns:  # it looked ahead in each of some guesses
        return "cut-off"
    return verdict.remark if verdict.remark and verdict.basis != "estimated" else verdict.basis


def verdict_note(verdict: Verdict, seat: int, words: Messages) -> str:
    """Short enough for a label."""
    key = f"verdict:{_kind_of(verdict, seat)}-note"
    key = key if words.has(key) else f"verdict:{verdict.basis}-note"
    note = words(key, value=value_text(verdict, seat))
    chance = _open_chance(verdict, seat)
    return words("verdict:wins-note", note=note, chance=chance) if chance else note


def _open_chance(verdict: Verdict, seat: int) -> str:
    """The chance of winning, unless it is unknown or the margin says it all."""
    chance, value = chance_of_winning(verdict.values, seat), verdict.values[seat]
    if chance is None:
        return ""
    if verdict.reach < math.inf:
        return percent(min(max(chance, 0.001), 0.999))  # a forecast is never sure
    is_settled = isinstance(verdict.values, Sourced) and all(
        abs(float(end[seat] - value)) < SAME for _, end in verdict.values.ends
    )
    return "" if is_settled else percent(chance)


def verdict_sentence(verdict: Verdict, seat: int, words: Messages) -> str:
    value, text = without_tie_break(verdict.values[seat]), value_text(verdict, seat)
    if verdict.basis == "proved" and "/" in exactly(value):
        text += f" ({exactly(float(value) if '/' in text else value)})"
    sentence = words(
        f"verdict:{_kind_of(verdict, seat)}", seat=seat, value=text, turns=verdict.turns
    )
    chance = _open_chance(verdict, seat)
    return f"{sentence} {words('verdict:wins', seat=seat, chance=chance)}" if chance else sentence


def mix_sentence(policy: Mapping[str, Number], seat: int | None, words: Messages) -> str:
    return words("payoffs:mix", seat=seat, shares=shares_of(policy))


def gap_phrase(gap: Gap, words: Messages) -> str:
    if is_only_a_tie_break(gap.points):
        return words("gap:tie-break")
    is_remarkable = gap.remark in ("guesses", "one-of-several") and not gap.error
    kind: str = gap.remark if is_remarkable else gap.basis
    if kind == "estimated":  # by the guesses at the secrets, or by simulations
        kind = "guesses-differ" if gap.remark == "guesses" else "cut-off" if gap.turns else kind
    return words(
        f"gap:{kind}", count=round(gap.points, 1), points=points(gap.points), turns=gap.turns
    )
