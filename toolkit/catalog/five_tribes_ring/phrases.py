"""The ring game's moves in words. A sowing is told by how it ends."""

from collections.abc import Sequence

from toolkit.catalog.five_tribes_ring.components import REGIONS
from toolkit.catalog.five_tribes_ring.state import Facts
from toolkit.language.messages import Messages
from toolkit.model.abilities import Phrase, Played, leading


def phrase(line: Sequence[Played[Facts]], words: Messages) -> Phrase:
    facts, move, _ = line[0]
    verb, _, what = move.partition(" ")
    if verb in ("take", "drop"):
        return _sowing(line, words)
    key = facts.stage if verb == "draw" else verb
    return Phrase(words(f"phrase:{key}", what=what), goes_without_saying=move == "end")


def _sowing(line: Sequence[Played[Facts]], words: Messages) -> Phrase:
    facts, move, _ = line[0]
    verb, _, what = move.partition(" ")
    is_whole = verb == "take"
    drops = leading(line[is_whole:], "drop")
    moves = is_whole + len(drops)
    if moves == 1 or drops[-1].after.hand:
        region = what if is_whole else REGIONS[facts.next_region]
        return Phrase(words(f"phrase:{verb}", region=region, colour=what))

    *earlier, colour = [each.move.removeprefix("drop ") for each in drops]
    parts = [words("phrase:take", region=what)] if is_whole else []
    if len(set(earlier)) > 1:  # the order was a choice, and this tells most orders apart
        parts.append(words("phrase:first", colour=earlier[0]))
    last = drops[-1].before
    there, region = last.regions[last.next_region], REGIONS[last.next_region]
    alike = there.count(colour[0])
    ending, count = ("match", alike + 1) if alike else ("loot", len(there) + 1)
    parts.append(words(f"phrase:{ending}", count=count, colour=colour, region=region))
    return Phrase(words("list:comma").join(parts), moves)
