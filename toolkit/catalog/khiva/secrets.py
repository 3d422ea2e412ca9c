"""What a seat knows, and how the rest might lie.

It knows its own hand and picks, the cards played this round, the card that it last passed
(which the next seat holds), and the card that it last received.
"""

from random import Random

from toolkit.catalog.khiva.components import in_order
from toolkit.catalog.khiva.rules.cards import next_to_be_dealt
from toolkit.catalog.khiva.settings import Settings
from toolkit.catalog.khiva.state import Facts, Player
from toolkit.model.seats import HIDDEN


def view(facts: Facts, seat: int | None) -> Facts:
    seats = range(len(facts.players))
    return facts._replace(players=tuple(_as_known(facts, each, viewer=seat) for each in seats))


def _as_known(facts: Facts, seat: int, viewer: int | None) -> Player:
    player = facts.players[seat]
    if seat == viewer:
        return player
    gift = facts.players[viewer].passed if viewer is not None else ""
    seen = tuple(card for card in player.hand if card == gift)
    return player._replace(
        hand=seen + (HIDDEN,) * (len(player.hand) - len(seen)),
        passed=player.passed if facts.left_of(seat) == viewer else _face_down(player.passed),
        playing=_face_down(player.playing) if facts.stage == "pick" else player.playing,
        passing=_face_down(player.passing),
    )


def _face_down(card: str) -> str:
    return HIDDEN if card else ""


def sample(view: Facts, seat: int | None, rng: Random) -> Facts:
    unseen = view.stock
    rng.shuffle(unseen)
    hands = [
        in_order([unseen.pop() if card == HIDDEN else card for card in player.hand])
        for player in view.players
    ]
    players = []
    for owner, player in enumerate(view.players):
        passed = rng.choice(hands[view.left_of(owner)])
        playing, passing = rng.sample(hands[owner], 2) if player.playing == HIDDEN else ("", "")
        players.append(
            player._replace(
                hand=hands[owner],
                passed=passed if player.passed == HIDDEN else player.passed,
                playing=playing if player.playing == HIDDEN else player.playing,
                passing=passing if player.passing == HIDDEN else player.passing,
            )
        )
    return view._replace(players=tuple(players))


def seen_by(settings: Settings, facts: Facts) -> list[int] | None:
    if facts.stage == "deal":
        seat = next_to_be_dealt(settings, facts)
        return None if seat is None else [seat]
    return [facts.picker] if facts.stage == "pick" else None


def needs_secrets(facts: Facts) -> bool:
    return facts.stage == "pick"
