"""What hints at points to come in Khiva. Searches go by it; it is no rule."""

from functools import lru_cache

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
    carpets = _worth_by_colour(player.unscored)
    highest, high_cards, card_values = _strength(player.hand)

    on_my_road = by_nearness = 0
    in_reach = [0, 0]  # the loads that one card could bring home
    for ((road, space), tea), carpet, card in zip(facts.camels, carpets, highest, strict=True):
        load = (tea or 0) + carpet
        if road == seat:
            on_my_road += load
            by_nearness += load * space
        distance = OUTPOST - space if road == seat else OUTPOST + max(space - 1, 0)  # about
        if card and card >= distance:
            in_reach.append(load)
    in_reach.sort()

    return {
        "carpets": time * sum(carpets),
        "first-gems": time * min(player.gems, SALT_PRICE),
        "more-gems": time * min(max(player.gems - SALT_PRICE, 0), SALT_PRICE),
        "odd-gem": player.gems % 2,
        "salt-to-buy": sum(facts.salt_pile[:1]) * (player.gems >= SALT_PRICE),
        "loads-on-my-road": on_my_road,
        "loads-by-nearness": by_nearness,
        "best-delivery": in_reach[-1],
        "second-delivery": time * in_reach[-2],
        "high-cards": time * high_cards,
        "card-values": time * card_values / max(len(player.hand), 1),
    }


@lru_cache(maxsize=4096)
def _worth_by_colour(carpets: tuple[str, ...]) -> tuple[int, ...]:
    worth = [0] * len(COLOURS)
    for carpet in carpets:
        worth[COLOURS.index(colour_of(carpet))] += value_of(carpet)
    return tuple(worth)


@lru_cache(maxsize=4096)
def _strength(hand: tuple[str, ...]) -> tuple[tuple[int, ...], int, int]:
    """The highest card of each colour, or 0; how many cards are high; and the sum of them all."""
    highest: dict[str, int] = dict.fromkeys(COLOURS, 0)
    for card in hand:  # which is in order, so the highest of a colour comes last
        highest[colour_of(card)] = value_of(card)
    values = list(map(value_of, hand))
    return tuple(highest.values()), sum([value >= 4 for value in values]), sum(values)


def share_left(settings: Settings, facts: Facts) -> float:
    """The game ends with the first pile to run out."""
    box = settings.box
    tea = len(facts.tea_pile) / (len(box.tea) - len(COLOURS))
    carpets = len(facts.carpet_pile) / (len(box.carpets) * len(COLOURS))
    return min(tea, carpets, len(facts.salt_pile) / len(box.salt))
