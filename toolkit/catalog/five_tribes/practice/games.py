"""Seeded games that are set up and played so that one rule is likely to come up."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

from toolkit.catalog.five_tribes.components import (
    CELLS,
    DJINNS,
    ELDER,
    FAKIR,
    pile,
)
from toolkit.catalog.five_tribes.rules.tiles import BUILDINGS
from toolkit.catalog.five_tribes.state import Facts
from toolkit.model.game import Game, State
from toolkit.model.tuples import replaced, without

PLAYERS = {
    **dict.fromkeys(("bid.zero", "round.order", "round.turn"), 4),
    **dict.fromkeys(("score.viziers", "djinn.boaz"), 3),
}
# The djinns that a rule needs, unless it is a djinn's own.
NEEDED = {
    "cleanup.draws": ["sloar"],
    "end.check": ["anun-nak"],
    **{f"djinn.{name}": ["leta"] for name in ("use", "when", "no-effect")},
    "djinn.two-player": ["enki"],
    "djinn.short-bag": ["anun-nak"],
    "djinn.neighbour": ["lamia"],
    "djinn.nekir-once": ["iblis", "nekir"],
    "djinn.dead-builder": ["kandicha"],
    "djinn.wild": ["al-amin"],
    **{f"djinn.{djinn}": [djinn] for djinn in DJINNS},
}
# Only for these does anyone gain a djinn in play, so that none bears on another rule's question.
INVOKING = ("", "score.djinns", "djinn.baal", "djinn.baal-self")
LOOPING = ("move.loop", "move.self-match")
SELLING = ("sell.table", "")


def start(game: Game[Any], rule: str, rng: Random) -> State:
    if (players := PLAYERS.get(rule, 2)) != game.players:
        game = game.with_options({**game.options, "players": players})
    facts: Facts = game.new(rng.getrandbits(32)).facts
    seat = rng.randrange(players)
    for djinn in NEEDED.get(rule, ()):
        facts = _with_djinn(facts, rng.randrange(players) if djinn == "nekir" else seat, djinn)
    if rule in NEEDED or rule in (*INVOKING, "tribe.kill-forced"):
        facts = _with_means(facts, seat, rng)
    if rule in SET_UPS:
        facts = SET_UPS[rule](game, facts, rng)
    return State(game, facts)


def choose(state: State, rule: str, rng: Random) -> str:
    facts, moves = state.facts, state.moves()
    if facts.stage == "bid":  # the cheap bids come first, and leave gold for the markets
        if rule in ("bid.zero", "score.tie") and rng.random() < 0.7:
            return moves[0]
        return min(rng.choices(moves, k=2), key=moves.index)
    if facts.stage == "take" and rule in LOOPING:
        return max(moves, key=lambda move: len(state.play(move).facts.hand))
    if facts.stage == "drop" and rule in LOOPING:
        moves = [move for move in moves if CELLS.index(move.split()[1]) in facts.path] or moves
    if facts.stage == "invoke":
        return rng.choice(moves[1:] or moves) if rule in INVOKING else "skip"
    if facts.stage == "sell":
        offers = [move for move in moves if move.startswith("offer") and rule in SELLING]
        moves = offers or [move for move in moves if not move.startswith("offer")]
    powers = [move for move in moves if move.startswith("use")]
    # A power for any time is saved up, so that it is used on all sorts of boards.
    is_used = powers and rng.random() < (0.25 if facts.stage in ("take", "pause", "sell") else 0.9)
    return rng.choice(powers if is_used else [move for move in moves if move not in powers])


# Each of these moves pieces from one place to another, so that the box still has them all.


def _with_djinn(facts: Facts, seat: int, djinn: str) -> Facts:
    facts = _with_djinn_on_offer(facts, djinn)
    row, deck = (*without(facts.djinn_row, djinn), facts.djinn_deck[0]), facts.djinn_deck[1:]
    facts = facts._replace(djinn_row=row, djinn_deck=deck)
    return facts.with_player(seat, djinns=pile((*facts.players[seat].djinns, djinn)))


def _with_djinn_on_offer(facts: Facts, djinn: str) -> Facts:
    if djinn in facts.djinn_row:
        return facts
    deck = pile((*without(facts.djinn_deck, djinn), facts.djinn_row[0]))
    return facts._replace(djinn_row=(djinn, *facts.djinn_row[1:]), djinn_deck=deck)


def _with_means(facts: Facts, seat: int, rng: Random) -> Facts:
    """Elders from the board and fakirs from the deck, with which to pay."""
    cells = [cell for cell, meeples in enumerate(facts.meeples) if ELDER in meeples]
    for cell in rng.sample(cells, min(len(cells), rng.randint(2, 4))):
        facts = facts.with_meeples(cell, facts.meeples[cell].replace(ELDER, "", 1))
        facts = facts.with_kept(seat, ELDER, 1)
    return _with_cards(facts, seat, [FAKIR] * min(facts.deck.count(FAKIR), rng.randint(2, 3)))


def _with_cards(facts: Facts, seat: int, cards: list[str]) -> Facts:
    for card in cards:
        facts = facts._replace(deck=without(facts.deck, card))
    return facts.with_player(seat, cards=pile((*facts.players[seat].cards, *cards)))


def _hands(game: Game[Any], facts: Facts, rng: Random) -> Facts:
    for seat in range(game.players):
        facts = _with_cards(facts, seat, rng.sample(facts.deck, min(len(facts.deck), 4)))
    return facts


def _no_gold(game: Game[Any], facts: Facts, rng: Random) -> Facts:
    return facts._replace(players=tuple(each._replace(gold=0) for each in facts.players))


def _few_meeples(game: Game[Any], facts: Facts, rng: Random) -> Facts:
    """Close together, so that a move may well be left."""
    corner = rng.choice([cell for cell, name in enumerate(CELLS) if name < "e" and name[1] < "4"])
    kept = rng.sample([corner + 6 * row + column for row in range(3) for column in range(3)], 5)
    for cell, meeples in enumerate(facts.meeples):
        left = rng.choice((1, 1, 2)) if cell in kept else 0
        mixed = "".join(rng.sample(meeples, len(meeples)))
        facts = facts.with_meeples(cell, mixed[:left]).into_bag(mixed[left:])
    return facts


def _few_camels(game: Game[Any], facts: Facts, rng: Random) -> Facts:
    seat = rng.randrange(game.players)
    for cell in rng.sample(range(len(CELLS)), facts.players[seat].camels - 1):
        facts = facts._replace(owners=replaced(facts.owners, cell, seat))
    return facts.with_player(seat, camels=1)


def _some_camels(game: Game[Any], facts: Facts, rng: Random) -> Facts:
    cells = iter(rng.sample(range(len(CELLS)), len(CELLS)))
    for seat, player in enumerate(facts.players):
        count = min(3, player.camels - 1)
        for _ in range(count):
            facts = facts._replace(owners=replaced(facts.owners, next(cells), seat))
        facts = facts.with_player(seat, camels=player.camels - count)
    return facts


def _built(share: float, game: Game[Any], facts: Facts, rng: Random) -> Facts:
    for building in BUILDINGS.values():
        sites = [cell for cell, tile in enumerate(facts.tiles) if tile.kind == building.kind]
        count = int(share * getattr(game.components, building.field))
        chosen = rng.choices(sites, k=count if sites else 0)
        counts: Any = tuple(map(chosen.count, range(len(CELLS))))
        facts = facts._replace(**{building.field: counts})
    return facts


def _lone_card(game: Game[Any], facts: Facts, rng: Random) -> Facts:
    return facts._replace(row=facts.row[:1], discards=pile(facts.row[1:]))


def _no_deck(game: Game[Any], facts: Facts, rng: Random) -> Facts:
    return facts._replace(deck=(), discards=facts.deck)


def _short_deck(game: Game[Any], facts: Facts, rng: Random) -> Facts:
    facts = _hands(game, facts, rng)
    return facts._replace(deck=facts.deck[:1], discards=facts.deck[1:])


SET_UPS: dict[str, Callable[[Game[Any], Facts, Random], Facts]] = {
    "bid.broke": _no_gold,
    **dict.fromkeys(("move.forced", "move.none", "end.no-move", "end.check"), _few_meeples),
    **dict.fromkeys(
        ("round.turn", "sell.sets", "sell.table", "cleanup.refill", "score.goods"), _hands
    ),
    **dict.fromkeys(("djinn.al-amin", "djinn.wild", "djinn.two-player"), _hands),
    **dict.fromkeys(("tile.which", "score.tiles", "djinn.haurvatat", "djinn.marid"), _some_camels),
    "tile.short-row": _lone_card,
    **dict.fromkeys(("tile.oasis", "tile.village"), partial(_built, 0.5)),
    "tile.supply": partial(_built, 1),
    "cleanup.empty": _short_deck,
    "cleanup.draws": _no_deck,
    "end.camel": _few_camels,
    "djinn.baal-self": lambda game, facts, rng: _with_djinn_on_offer(facts, "baal"),
}
