"""What Practice asks about Karesansui, and the games in which it looks for each question."""

from functools import partial
from random import Random
from typing import Any

from toolkit.catalog.karesansui.components import CELLS, GARDENERS
from toolkit.catalog.karesansui.practice import finds, gardens, scores
from toolkit.catalog.karesansui.practice.effects import (
    held_tile_too,
    last_tile,
    most_tiles,
    near_the_limit,
    next_turn,
    paid_for_stone,
    theft,
    thiefs_tiles,
    virtue_after,
    virtue_by_the_end,
    what_is_next,
)
from toolkit.catalog.karesansui.practice.moments import SMALL_GARDEN, price_of
from toolkit.catalog.karesansui.practice.permissions import may, may_discard_late, may_set
from toolkit.catalog.karesansui.practice.places import first_thief, turned_corner, where
from toolkit.catalog.karesansui.rules.actions import against_cell
from toolkit.catalog.karesansui.rules.gardeners import BRING_TILES
from toolkit.catalog.karesansui.state import Facts
from toolkit.language.messages import Messages
from toolkit.model.game import Game, State
from toolkit.model.syllabus import Asker, Syllabus

PLAYERS = {"steal.priority": 4, "give.offer": 3, "stone.one-boat": 3}  # or else two
KEEN = 0.9  # how often a player makes the first of the rule's favourite moves that is legal
FAVOURITES = {
    "pieces.virtue": ("accept", "give", "allow", "meditate"),
    "pieces.stones": ("stone lying", "allow", "place", "meditate"),
    "steal.priority": ("allow", "place", "meditate"),
    "store.last": ("store", "done", "allow", "place"),
    "tile.reshuffle": ("place", "meditate"),
    "stone.one-boat": ("stone boat", "accept", "give", "allow", "meditate"),
    "tile.draw": ("meditate",),
    "end.full": ("meditate",),
    "end.all": ("meditate",),
    "gardener.collector": ("store", "done"),
}
SCORES = ("sand", "moss", "symmetry", "circles", "breaks")
STONE_RULES = ("stone.apart", "stone.column")


def _either(*options: str) -> list[Asker]:
    """What follows a turn. It is each of the first two options as often, whichever is commoner."""
    return [partial(next_turn, answer, options) for answer in options[:2]]


QUIZZES: dict[str, list[Asker]] = {
    "pieces.turning": [turned_corner],
    "pieces.stones": [partial(may_set, "pieces.stones", "lying")],
    "pieces.virtue": [partial(virtue_after, "pieces.virtue", (), (2, 3, 0, -1)), near_the_limit],
    "tile.draw": _either("draw", "rest", "act", "bonus"),
    "tile.reshuffle": _either("reshuffle", "draw", "skip", "over"),
    "place.first": [partial(where, "place.first", ["place.first"])],
    "place.adjacent": [partial(where, "place.adjacent", ["place.adjacent"])],
    "steal.when": [theft],
    "steal.cost": [partial(virtue_after, "steal.cost", (), (-1, 0, -3, 2))],
    "steal.priority": [first_thief],
    "steal.lay": [thiefs_tiles],
    "give.accept": [partial(virtue_after, "give.accept", (), (1, 0, -2, 3))],
    "discard.cost": [
        partial(may, "discard.cost", "choose", "discard"),
        partial(virtue_after, "discard.cost", (), (0, -2, 1, -3)),
    ],
    "store.one": [partial(may, "store.one", "choose", "store")],
    "store.use": [held_tile_too],
    "store.last": [partial(last_tile, answer) for answer in ("stored", "after-held")],
    "action.meditate": [partial(virtue_after, "action.meditate", (), (0, 1))],
    "action.walk": [partial(where, "action.walk", ["action.walk"])],
    "stone.price": [paid_for_stone],
    "stone.column": [partial(where, "stone.column", ["stone.column"])],
    "stone.apart": [partial(where, "stone.column", STONE_RULES)],
    "stone.one-boat": [partial(may_set, "stone.one-boat", "boat")],
    "stone.bonus-walk": [partial(what_is_next, "stone", "act", ["bonus", "draw"], ["act"])],
    "gardener.use": [partial(may, "gardener.use", "act", "gardener")],
    "gardener.tiles": [partial(virtue_after, "gardener.tiles", ["discarded"], (-1, -2, 1, 2))],
    **{f"gardener.{name}": [partial(most_tiles, f"gardener.{name}")] for name in BRING_TILES},
    "gardener.muso": [
        partial(where, "gardener.muso", STONE_RULES),
        partial(virtue_after, "gardener.muso", ["set"], (-1, 1)),
    ],
    "gardener.rikyu": [virtue_by_the_end],
    "gardener.abbot": [partial(virtue_after, "gardener.abbot", (), (3, 1, 2, 0))],
    "gardener.mason": [partial(where, "gardener.mason", STONE_RULES)],
    "gardener.raker": [partial(where, "gardener.raker", ["gardener.raker"])],
    "end.closing": [may_discard_late],
    "end.full": _either("rest", "draw", "skip", "over"),
    "end.all": _either("over", "rest", "skip", "draw"),
    **{f"score.{name}": [partial(scores.score, f"score.{name}")] for name in SCORES},
    **{rule: [partial(scores.score, rule)] for rule in gardens.PATTERNS},
    "score.winner": [scores.tie],
}


class KaresansuiSyllabus(Syllabus):
    basics = (
        *("place.adjacent", "store.one", "action.meditate", "action.walk", "stone.price"),
        *("stone.column", "score.sand", "score.moss", "score.breaks", "score.symmetry"),
    )
    quizzes = QUIZZES
    refusals = {"stone": ["stone.price"], "give": ["give.offer"]}
    finds = finds.FINDS

    def start(self, game: Game[Any], rule: str, rng: Random) -> State:
        game = game.with_options({"players": PLAYERS.get(rule, 2)})
        facts: Facts = super().start(game, rule, rng).facts
        box, name = game.components, rule.removeprefix("gardener.")
        if rule == "gardener.tiles":
            name = "zenami"
        if name in GARDENERS and name not in (player.gardener for player in facts.players):
            facts = facts.with_player(rng.randrange(2), gardener=name)
        if rule and not rule.startswith("gardener."):  # a card's words would argue with the answer
            facts = facts._replace(players=tuple(p._replace(gardener="") for p in facts.players))
        if rule == "tile.reshuffle":
            tiles = rng.sample(facts.pile, len(facts.pile))
            facts = facts._replace(pile=tuple(sorted(tiles[:9])), discards=tuple(sorted(tiles[9:])))
        elif rule == "score.symmetry":
            facts = gardens.with_mirrored_rows(box, facts, rng)
        elif rule == "score.circles":
            facts = gardens.with_whirls(box, facts, rng)
        elif rule in gardens.PATTERNS:
            facts = gardens.with_stones(box, facts, rule, rng)
        return State(game, facts)

    def choose(self, state: State, rule: str, rng: Random) -> str:
        moves, laid = state.moves(), state.facts.player.laid
        if rule and laid < 5:  # a gardener is kept until there is a garden to work on
            moves = [move for move in moves if move != "gardener"]
        elif rule and "gardener" in moves and rng.random() < 0.5:
            return "gardener"
        if rule == "store.last" and "place held" in moves:  # it is kept to be the fifteenth
            if laid == len(CELLS) - 1 and state.facts.drawn:
                return "place held"
            if laid != len(CELLS) // 2:  # but for once, to show the usual case
                moves = [move for move in moves if move != "place held"]
            elif state.facts.drawn:
                return "place held"
        for wanted in FAVOURITES.get(rule, ()) if rng.random() < KEEN else ():
            if hopeful := [move for move in moves if move.startswith(wanted)]:
                return rng.choice(hopeful)
        return rng.choice(rng.choice(list(self.by_kind(moves).values())))

    def suits_finding(self, state: State, rule: str) -> bool:
        return finds.suits(state.facts, rule)

    def attempt(self, state: State, move: str, words: Messages) -> str | None:
        facts: Facts = state.facts
        match move.split():
            case ["give", rival] if len(facts.declined) == 1:
                seat = int(rival.removeprefix("P")) - 1
                if seat in facts.rivals:
                    return words("attempt:give", rival=seat, declined=facts.declined[0])
            case ["stone", kind, cell] if facts.player.laid <= SMALL_GARDEN:
                # The price alone decides, and it is close.
                is_close = -1 <= facts.player.virtue - price_of(state.game, kind) <= 0
                if is_close and not against_cell(facts, CELLS.index(cell), is_free=False):
                    return words("attempt:stone", stone=kind, cell=cell)
        return None
