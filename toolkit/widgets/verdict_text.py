"""Values in words. Each says whether it is proved, estimated or cut off."""

from __future__ import annotations

from fractions import Fraction

from toolkit.analysis.coach import Gap
from toolkit.analysis.verdicts import Verdict
from toolkit.core.messages import Catalogue
from toolkit.core.wording import points, signed


def verdict_note(verdict: Verdict, seat: int, words: Catalogue) -> str:
    """Short enough for a label."""
    value, error = signed(verdict.values[seat]), points(verdict.error)
    return words(f"verdict:{verdict.basis}-note", value=value, error=error)


def verdict_sentence(verdict: Verdict, seat: int, words: Catalogue) -> str:
    value = verdict.values[seat]
    text = signed(value)
    if verdict.basis == "proved" and isinstance(value, Fraction) and value.denominator > 1:
        text += f" ({value})".replace("-", "\N{MINUS SIGN}")
    figures = {"value": text, "error": points(verdict.error), "turns": verdict.turns}
    return words(f"verdict:{verdict.basis}", seat=seat, **figures)


def gap_phrase(gap: Gap, words: Catalogue) -> str:
    figures = {"points": points(gap.points), "error": points(gap.error)}
    return words(f"gap:{gap.basis}", count=round(gap.points, 1), **figures)
