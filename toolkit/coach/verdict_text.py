"""Values in words. Each says whether it is proved, estimated or cut off."""

from collections.abc import Mapping
from fractions import Fraction

from toolkit.language.formatting import exactly, points, shares_of, signed
from toolkit.language.messages import Messages
from toolkit.search.ratings import Gap
from toolkit.search.values import Number, is_only_a_tie_break, without_tie_break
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
    if verdict.basis == "proved" and is_only_a_tie_break(value):
        return "tie-won" if value > 0 else "tie-lost"
    if verdict.remark == "guesses":
        return "guesses-differ" if verdict.error else "guesses"
    return verdict.remark if verdict.remark and verdict.basis != "estimated" else verdict.basis


def verdict_note(verdict: Verdict, seat: int, words: Messages) -> str:
    """Short enough for a label."""
    key = f"verdict:{_kind_of(verdict, seat)}-note"
    key = key if words.has(key) else f"verdict:{verdict.basis}-note"
    return words(key, value=value_text(verdict, seat), error=points(verdict.error))


def verdict_sentence(verdict: Verdict, seat: int, words: Messages) -> str:
    value, text = without_tie_break(verdict.values[seat]), value_text(verdict, seat)
    if verdict.basis == "proved" and "/" in exactly(value):
        text += f" ({exactly(float(value) if '/' in text else value)})"
    figures = {"value": text, "error": points(verdict.error), "turns": verdict.turns}
    return words(f"verdict:{_kind_of(verdict, seat)}", seat=seat, **figures)


def mix_sentence(policy: Mapping[str, Number], seat: int | None, words: Messages) -> str:
    return words("payoffs:mix", seat=seat, shares=shares_of(policy))


def gap_phrase(gap: Gap, words: Messages) -> str:
    if is_only_a_tie_break(gap.points):
        return words("gap:tie-break")
    is_remarkable = gap.remark in ("guesses", "one-of-several") and not gap.error
    kind = gap.remark if is_remarkable else gap.basis
    figures = {"points": points(gap.points), "error": points(gap.error)}
    return words(f"gap:{kind}", count=round(gap.points, 1), **figures)
