"""Drawing resource cards and djinns, and the clean-up's refill."""

from toolkit.catalog.five_tribes.components import DJINNS_ON_OFFER, ROW_LENGTH, pile
from toolkit.catalog.five_tribes.state import Facts, player_place
from toolkit.model.events import Narrator
from toolkit.model.tuples import without


def can_draw_card(facts: Facts) -> bool:
    return bool(facts.deck_size or facts.discards)


def can_draw_djinn(facts: Facts) -> bool:
    return bool(facts.djinn_deck or facts.djinn_discards)


def with_a_deck(facts: Facts, rule: str, tell: Narrator) -> Facts:
    if facts.deck:
        return facts
    tell(rule, "shuffled", "row", routine=True, deck="cards")
    return facts._replace(deck=facts.discards, discards=())


def with_a_djinn_deck(facts: Facts, rule: str, tell: Narrator) -> Facts:
    if facts.djinn_deck:
        return facts
    tell(rule, "shuffled", "djinn-row", routine=True, deck="djinns")
    return facts._replace(djinn_deck=facts.djinn_discards, djinn_discards=())


def start_drawing(facts: Facts, tell: Narrator) -> Facts:
    """For the cards that are due from the top of the deck, as long as there are any."""
    if facts.due and can_draw_card(facts):
        return with_a_deck(facts, "cleanup.draws", tell)._replace(stage="draw")
    if facts.due:
        tell("cleanup.draws", "none-left", "row")
    return facts._replace(stage="flow", due=0)


def draw_card(facts: Facts, card: str, tell: Narrator) -> Facts:
    seat, place = facts.seat, player_place(facts.seat)
    tell("setup.hidden", "own-draw", place, audience=(seat,), seat=seat, card=card)
    tell("setup.hidden", "drawn", place, seat=seat)
    facts = facts.with_player(seat, drawn=pile((*facts.player.drawn, card)))
    return start_drawing(facts._replace(deck=without(facts.deck, card), due=facts.due - 1), tell)


def needs_card(facts: Facts) -> bool:
    return len(facts.row) < ROW_LENGTH and can_draw_card(facts)


def needs_djinn(facts: Facts) -> bool:
    return len(facts.djinn_row) < DJINNS_ON_OFFER and can_draw_djinn(facts)


def refill(facts: Facts, tell: Narrator) -> Facts:
    """The next draw of the clean-up or, when there is none, the next round's bidding."""
    if needs_card(facts):
        facts = with_a_deck(facts, "cleanup.empty", tell)
    elif needs_djinn(facts):
        facts = with_a_djinn_deck(facts, "cleanup.empty", tell)
    else:
        return facts._replace(stage="bid")
    return facts if facts.stage == "refill" else facts._replace(stage="refill")


def deal_to_row(facts: Facts, card: str, tell: Narrator) -> Facts:
    if tell:
        tell("cleanup.refill", "card", "row", card=card)
    return refill(facts._replace(row=(*facts.row, card), deck=without(facts.deck, card)), tell)


def reveal_to_row(facts: Facts, djinn: str, tell: Narrator) -> Facts:
    tell("cleanup.refill", "djinn", "djinn-row", see=(f"djinn.{djinn}",), djinn=djinn)
    row, deck = (*facts.djinn_row, djinn), without(facts.djinn_deck, djinn)
    return refill(facts._replace(djinn_row=row, djinn_deck=deck), tell)
