"""The ring game's moves: which there are, which are legal, and which rule carries each out."""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache

from toolkit.catalog.five_tribes_ring.components import COLOURS, DJINNS, GOODS, REGIONS
from toolkit.catalog.five_tribes_ring.rules.steps import Steps
from toolkit.catalog.five_tribes_ring.settings import Settings
from toolkit.catalog.five_tribes_ring.state import Facts, owner
from toolkit.model.events import Narrator
from toolkit.model.tuples import odds_of


def all_moves(settings: Settings) -> Iterator[str]:
    yield from (f"take {region}" for region in REGIONS)
    yield from (f"drop {colour}" for colour in COLOURS.values())
    yield from (f"draw {card}" for card in (*GOODS, *sorted(set(settings.box.score_cards))))
    yield from (f"{verb} {djinn}" for verb in ("buy", "reveal") for djinn in DJINNS)
    yield from ("skip", "again", "end")


def moves(facts: Facts) -> list[str]:
    match facts.stage:
        case "take":
            regions = zip(REGIONS, facts.regions, strict=True)
            return [f"take {name}" for name, meeples in regions if meeples]
        case "drop":
            return list(_drops(facts.hand))
        case "draw-goods" | "draw-score":
            return [f"draw {card}" for card in dict.fromkeys(facts.deck_in_use)]
        case "buy":
            return [f"buy {djinn}" for djinn in dict.fromkeys(facts.market)] + ["skip"]
        case "reveal":
            return [f"reveal {djinn}" for djinn in dict.fromkeys(facts.djinn_deck)]
        case "proviso":
            return ["again", "end"]
        case "over":
            return []


@lru_cache(maxsize=4096)
def _drops(hand: str) -> list[str]:
    return [f"drop {colour}" for letter, colour in COLOURS.items() if letter in hand]


def odds(facts: Facts) -> dict[str, Fraction]:
    return odds_of("reveal" if facts.stage == "reveal" else "draw", facts.deck_in_use)


def play(settings: Settings, facts: Facts, move: str, tell: Narrator | None) -> Facts:
    steps = Steps(settings, owner(settings, facts), tell)
    verb, _, word = move.partition(" ")
    match verb:
        case "take":
            return steps.take(facts, REGIONS.index(word))
        case "drop":
            return steps.drop(facts, word[0])
        case "draw" if facts.stage == "draw-goods":
            return steps.draw_goods(facts, word)
        case "draw":
            return steps.draw_score_card(facts, int(word))
        case "buy":
            return steps.buy(facts, word)
        case "skip":
            return steps.skip_purchase(facts)
        case "reveal":
            return steps.refill(facts, word)
        case "again":
            return steps.use_proviso(facts)
        case _:
            return steps.keep_proviso(facts)
