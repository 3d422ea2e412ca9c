"""The score, as if the game ended now."""

from toolkit.catalog.khiva.components import value_of
from toolkit.catalog.khiva.settings import Settings
from toolkit.catalog.khiva.state import Facts


def score_sheet(settings: Settings, facts: Facts, seat: int) -> dict[str, int]:
    player = facts.players[seat]
    return {
        "score.tea": sum(player.tea),
        "score.carpets": sum(map(value_of, player.carpets)),
        "score.salt": sum(player.salt),
        "score.gems": player.gems // settings.box.gems_per_point,
    }
