"""Values in words. Each says whether it is proved, estimated or cut off."""

from fractions import Fraction

from toolkit.coach.ratings import Gap
from toolkit.language.formatting import points, signed
from toolkit.language.messages import Messages
from toolkit.search.verdicts import Verdict


def verdict_note(verdict: Verdict, seat: int, words: Messages) -> str:
    """Short enough for a label."""
    value, error = signed(verdict.values[seat]), points(verdict.error)
    return words(f"verdict:{verdict.basis}-note", value=value, error=error)


def verdict_sentence(verdict: Verdict, seat: int, words: Messages) -> str:
    value = verdict.values[seat]
    text = signed(value)
    if verdict.basis == "proved" and isinstance(value, Fraction) and value.denominator > 1:
        text += f" ({value})".replace("-", "\N{MINUS SIGN}")
    figures = {"value": text, "error": points(verdict.error), "turns": verdict.turns}
    return words(f"verdict:{verdict.basis}", seat=seat, **figures)


def gap_phrase(gap: Gap, words: Messages) -> str:
    figures = {"points": points(gap.points), "error": points(gap.error)}
    return words(f"gap:{gap.basis}", count=round(gap.points, 1), **figures)
