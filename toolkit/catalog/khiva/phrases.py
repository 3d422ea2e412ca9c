"""Khiva's moves in words, which stay close to the notation."""

from collections.abc import Sequence

from toolkit.catalog.khiva.state import Facts
from toolkit.language.messages import Messages
from toolkit.model.abilities import Phrase, Played, leading


def phrase(line: Sequence[Played[Facts]], words: Messages) -> Phrase:
    match line[0].move.split(maxsplit=1):
        case ["deal", _]:
            cards = [each.move.removeprefix("deal ") for each in leading(line, "deal")]
            return Phrase(words("phrase:deal", cards=cards), len(cards))
        case ["draw", token]:
            pile, _, what = token.partition(" ")
            return Phrase(words(f"phrase:draw-{pile}", what=what))
        case ["boost", gems]:
            return Phrase(words("phrase:boost", gems=int(gems)))
        case [verb, card]:
            return Phrase(words(f"phrase:{verb}", card=card))
    return Phrase(words(f"phrase:{line[0].move}"))
