"""What a seat knows, and how the rest might lie.

Every coin that changes hands, and every card from the row, is seen by all and then left to their
memory. Only a card from the top of the deck is truly secret.
"""

from random import Random

from toolkit.catalog.five_tribes.components import pile
from toolkit.catalog.five_tribes.rules.djinns import OWN_TURN
from toolkit.catalog.five_tribes.state import DRAWN_STAGES, Facts
from toolkit.model.seats import HIDDEN


def view(facts: Facts, seat: int | None) -> Facts:
    for rival, player in enumerate(facts.players):
        if rival != seat and player.drawn:
            facts = facts._replace(deck=pile(facts.deck + player.drawn))
            facts = facts.with_player(rival, drawn=(HIDDEN,) * len(player.drawn))
    return facts


def sample(view: Facts, seat: int | None, rng: Random) -> Facts:
    for owner, player in enumerate(view.players):
        if HIDDEN in player.drawn:
            unseen, count = rng.sample(view.deck, len(view.deck)), len(player.drawn)
            view = view._replace(deck=pile(unseen[count:]))
            view = view.with_player(owner, drawn=pile(unseen[:count]))
    return view


def seen_by(facts: Facts) -> list[int] | None:
    return [facts.seat] if facts.stage == "draw" else None


def needs_secrets(facts: Facts) -> bool:
    """Only if a card that nobody else has seen could be spent."""
    if facts.stage in ("over", *DRAWN_STAGES) or not facts.player.drawn:
        return False
    if facts.stage in ("bid", "take"):
        powers = ["kumarbi"] if facts.stage == "bid" else OWN_TURN
        return any(djinn in powers for djinn in facts.player.djinns)
    return facts.stage in ("pause", "build", "kill", "palm", "palace", "invoke", "sell")
