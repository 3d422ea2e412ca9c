"""What the questions on Karesansui have in common."""

from typing import Any

from toolkit.catalog.karesansui.components import CELLS, STONES
from toolkit.catalog.karesansui.state import Facts
from toolkit.model.events import Event, Narrator
from toolkit.model.game import Game
from toolkit.model.syllabus import Episode

Moment = Episode[Facts]

SMALL_GARDEN = 8  # tiles, which can be taken in at a glance


def refusal_of(episode: Moment, move: str) -> Event | None:
    game, facts = episode.game, episode.before
    return None if move in game.moves(facts) else game.refusal(facts, move, Narrator(game.name))


def words_for(episode: Moment) -> dict[str, Any]:
    """The values that word the move. `rival` is the next seat, which suits two players."""
    facts, (verb, *words) = episode.before, episode.move.split()
    return {
        "verb": verb,
        "seat": facts.turn,
        "rival": facts.rivals[0],
        "gardener": facts.player.gardener,
        "stone": next((word for word in words if word in STONES), ""),
        "cell": next((word for word in words if word in CELLS), ""),
    }


def price_of(game: Game[Any], stone: str) -> int:
    return int(game.components.stones[stone].price)
