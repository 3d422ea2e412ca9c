"""What hints at points to come in Khiva. Searches go by it; it is no rule."""

from toolkit.catalog.khiva.components import COLOURS, OUTPOST, SALT_PRICE, colour_of, value_of
from toolkit.catalog.khiva.settings import Settings
from toolkit.catalog.khiva.state import Facts

PLENTY_OF_TEA = 6
TOPICS = {
    "carpets": ("carpets",),
    "gems": ("first-gems", "more-gems", "odd-gem"),
    "salt": ("salt-to-buy",),
    "camels": ("loads-",),
    "delivery": ("best-delivery", "second-delivery"),
    "cards": ("high-cards", "card-values"),
}


def signs(facts: Facts, seat: int) -> dict[str, float]:
    player = facts.players[seat]
    time = min(len(facts.tea_pile), 3 * len(facts.salt_pile), PLENTY_OF_TEA) / PLENTY_OF_TEA
    carpets: dict[str, int] = dict.fromkeys(COLOURS, 0)
    for carpet in player.unscored:
        carpets[colour_of(carpet)] += value_of(carpet)

    loads: dict[str, int] = {}  # what each camel would deliver
    distances: dict[str, int] = {}  # about how far it has to go
    for colour, camel in zip(COLOURS, facts.camels, strict=True):
        road, space = camel.spot
        loads[colour] = (camel.tea or 0) + carpets[colour]
        distances[colour] = OUTPOST - space if road == seat else OUTPOST + max(space - 1, 0)
    in_reach = {
        colour_of(card) for card in player.hand if value_of(card) >= distances[colour_of(card)]
    }
    *_, second, best = 0, 0, *sorted(loads[colour] for colour in in_reach)
    near = {colour: OUTPOST - steps for colour, steps in distances.items() if steps < OUTPOST}

    return {
        "carpets": time * sum(carpets.values()),
        "first-gems": time * min(player.gems, SALT_PRICE),
        "more-gems": time * min(max(player.gems - SALT_PRICE, 0), SALT_PRICE),
        "odd-gem": player.gems % 2,
        "salt-to-buy": sum(facts.salt_pile[:1]) * (player.gems >= SALT_PRICE),
        "loads-on-my-road": sum([loads[colour] for colour in near]),
        "loads-by-nearness": sum([loads[colour] * space for colour, space in near.items()]),
        "best-delivery": best,
        "second-delivery": time * second,
        "high-cards": time * sum([value_of(card) >= 4 for card in player.hand]),
        "card-values": time * sum(map(value_of, player.hand)) / max(len(player.hand), 1),
    }


def share_left(settings: Settings, facts: Facts) -> float:
    """The game ends with the first pile to run out."""
    box = settings.box
    tea = len(facts.tea_pile) / (len(box.tea) - len(COLOURS))
    carpets = len(facts.carpet_pile) / (len(box.carpets) * len(COLOURS))
    return min(tea, carpets, len(facts.salt_pile) / len(box.salt))
