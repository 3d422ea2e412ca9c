"""What a seat knows, and how the rest might lie.

A garden card is secret until the game is over, and a gardener until it is used.
"""

from random import Random

from toolkit.catalog.karesansui.components import GARDENERS
from toolkit.catalog.karesansui.settings import Settings
from toolkit.catalog.karesansui.state import Facts
from toolkit.model.seats import HIDDEN


def view(facts: Facts, seat: int | None) -> Facts:
    if facts.stage == "over":
        return facts
    for rival, player in enumerate(facts.players):
        if rival != seat:
            gardener = player.gardener if player.gardener_used else player.gardener and HIDDEN
            facts = facts.with_player(rival, card=player.card and HIDDEN, gardener=gardener)
    return facts


def sample(settings: Settings, view: Facts, seat: int | None, rng: Random) -> Facts:
    for field, deck in (("card", sorted(settings.box.cards)), ("gardener", GARDENERS)):
        held = [getattr(player, field) for player in view.players]
        unseen = rng.sample([card for card in deck if card not in held], held.count(HIDDEN))
        for rival, card in enumerate(held):
            if card == HIDDEN:
                view = view.with_player(rival, **{field: unseen.pop()})
    return view
