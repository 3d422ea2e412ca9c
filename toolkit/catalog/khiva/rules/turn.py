"""Khiva's moves: which there are, which are legal, and which rule carries each out."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from toolkit.catalog.khiva.components import CARDS
from toolkit.catalog.khiva.rules import cards
from toolkit.catalog.khiva.rules.camels import Caravan, most_boost
from toolkit.catalog.khiva.settings import Settings
from toolkit.catalog.khiva.state import Facts
from toolkit.model.events import Narrator
from toolkit.model.tuples import draws_from, odds_of


def all_moves(settings: Settings) -> Iterator[str]:
    yield from (f"{verb} {card}" for verb in ("play", "pass", "deal") for card in CARDS)
    yield from (f"boost {gems}" for gems in range(10))
    yield from ("salt", "carpet")
    yield from (f"draw tea {value}" for value in dict.fromkeys(settings.box.tea_pile()))
    yield from (f"draw carpet {each}" for each in dict.fromkeys(settings.box.carpet_pile()))


def moves(settings: Settings, facts: Facts) -> list[str]:
    match facts.stage:
        case "pick":
            player = facts.players[facts.picker]
            verb = "pass" if player.playing else "play"
            return [f"{verb} {card}" for card in player.hand if card != player.playing]
        case "boost":
            return [f"boost {gems}" for gems in range(most_boost(settings, facts) + 1)]
        case "trade":
            return ["salt", "carpet"]
        case "over":
            return []
        case _:
            return draws_from(*_to_draw(facts))


def odds(facts: Facts) -> dict[str, Fraction]:
    return odds_of(*_to_draw(facts))


def _to_draw(facts: Facts) -> tuple[str, Sequence[object]]:
    """How chance's move begins, and the pile that it draws from."""
    if facts.stage == "draw-tea":
        return "draw tea", facts.tea_pile
    if facts.stage == "draw-carpet":
        return "draw carpet", facts.carpet_pile
    return "deal", facts.stock


def play(settings: Settings, facts: Facts, move: str, tell: Narrator | None) -> Facts:
    verb, _, what = move.partition(" ")
    if verb == "play":
        return cards.pick_to_play(facts, what, tell)
    if verb == "deal":
        return cards.deal(settings, facts, what, tell)
    caravan = Caravan(settings, tell)
    match verb:
        case "pass":
            facts = cards.pick_to_pass(facts, what, tell)
            return facts if facts.stage == "pick" else caravan.start_from(facts, 0)
        case "boost":
            return caravan.boost(facts, int(what))
        case "salt":
            return caravan.buy_salt(facts)
        case "carpet":
            return caravan.choose_carpet(facts)
        case "draw" if facts.stage == "draw-tea":
            return caravan.draw_tea(facts, int(what.removeprefix("tea ")))
        case _:
            return caravan.draw_carpet(facts, what.removeprefix("carpet "))
