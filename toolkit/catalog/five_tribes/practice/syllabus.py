"""Which questions go with which rule of Five Tribes."""

from functools import partial
from random import Random
from typing import Any

from toolkit.catalog.five_tribes.components import ASSASSIN, CELL_NUMBERS, MERCHANT, distance
from toolkit.catalog.five_tribes.practice import actions, djinns, games, moves, rounds, scores
from toolkit.catalog.five_tribes.practice.asking import naming
from toolkit.catalog.five_tribes.state import Facts
from toolkit.language.messages import Messages
from toolkit.model.game import Game, State
from toolkit.model.syllabus import Asker, Syllabus, tells

DROP_RULES = ("move.drop", "move.no-diagonal", "move.no-backtrack", "move.last-match")
LINES = ("gold", "viziers", "elders", "djinns", "tiles", "goods")

RULES: dict[str, list[Asker]] = {
    "bid.place": [rounds.gold_after_bid],
    "bid.zero": [rounds.place_of_zero],
    "bid.two-player": [rounds.second_marker],
    "bid.broke": [partial(rounds.broke, is_full) for is_full in (True, False)],
    "round.order": [rounds.first_player],
    "round.turn": [rounds.next_player],
    "move.pick-up": [moves.taken],
    **{rule: [partial(moves.next_drop, rule)] for rule in (*DROP_RULES, "move.loop")},
    "move.self-match": [moves.collected_after_loop],
    "move.collect": [moves.collected],
    "move.camel": [moves.camel],
    "move.forced": [moves.may_pass],
    "move.none": [moves.may_pass],
    "tribe.keep": [actions.kept],
    "tribe.merchant": [actions.last_card_taken],
    "tribe.builder": [actions.plain_builders],
    "tribe.kill-camel": [actions.camel_for_kill],
    "tribe.kill-forced": [actions.fakirs_for_kill],
    "tile.which": [actions.action_on_rivals_tile],
    **{
        rule: [partial(actions.buildings, rule)]
        for rule in ("tile.oasis", "tile.village", "tile.supply")
    },
    **{
        rule: [partial(actions.furthest_card, rule), partial(actions.price, rule)]
        for rule in ("tile.small-market", "tile.large-market")
    },
    "tile.sacred": [actions.can_invoke],
    "tile.short-row": [partial(actions.price, "tile.short-row")],
    "sell.sets": [actions.largest_set],
    "sell.table": [actions.sale],
    "cleanup.refill": [partial(rounds.row_length, False)],
    "cleanup.empty": [partial(rounds.row_length, True)],
    "cleanup.draws": [partial(djinns.cards_after_sloar, True)],
    **{rule: [partial(rounds.turns_left, rule)] for rule in ("end.camel", "end.no-move")},
    "end.check": [naming("anun-nak", partial(rounds.turns_left, "end.no-move"))],
    **{f"score.{line}": [partial(scores.points, line, "")] for line in LINES},
    "score.winner": [partial(scores.winner, False)],
    "score.tie": [partial(scores.winner, is_tie) for is_tie in (True, False)],
    **{
        rule: [naming("leta", partial(djinns.may_use, rule, "leta", may)) for may in (True, False)]
        for rule in ("djinn.use", "djinn.when", "djinn.no-effect")
    },
    "djinn.two-player": [naming("enki", partial(djinns.may_use_again, "enki"))],
    "djinn.short-bag": [naming("anun-nak", djinns.poured)],
    "djinn.neighbour": [naming("lamia", djinns.moved_to_corner)],
    "djinn.baal-self": [djinns.baal_himself],
    "djinn.nekir-once": [naming("nekir", djinns.paid_for_two)],
    "djinn.dead-builder": [naming("kandicha", djinns.dead_builder)],
    "djinn.sibittis": [djinns.djinns_after_sibittis],
    "djinn.sloar": [partial(djinns.cards_after_sloar, False)],
    "djinn.wild": [naming("al-amin", actions.set_with_al_amin)],
}

SCORING = {"al-amin": "goods", "haurvatat": "tiles", "jafaar": "viziers", "shamhat": "elders"}
# The questions on these begin by saying who has the djinn.
DJINNS: dict[str, Asker] = {
    **{djinn: partial(scores.points, line, djinn) for djinn, line in SCORING.items()},
    **{djinn: partial(djinns.watcher, djinn) for djinn in ("baal", "marid", "monkir", "nekir")},
    **{djinn: partial(djinns.bare_tile, djinn) for djinn in ("anun-nak", "leta", "utug")},
    **{djinn: partial(djinns.added_building, djinn) for djinn in ("bouraq", "enki")},
    **{djinn: partial(djinns.moved_building, djinn) for djinn in ("hagis", "lamia")},
    "boaz": djinns.kept_victims,
    "echidna": actions.doubled_builders,
    "iblis": djinns.two_victims,
    "kandicha": djinns.plunder,
    "kumarbi": rounds.with_kumarbi,
}


class FiveTribesSyllabus(Syllabus):
    basics = (
        *("bid.place", *DROP_RULES, "move.collect", "move.camel"),
        *("tribe.merchant", "tribe.builder", "tribe.assassin"),
    )
    quizzes = RULES | {f"djinn.{name}": [naming(name, asker)] for name, asker in DJINNS.items()}
    refusals = {"bid": ["bid.place"], "drop": DROP_RULES, "kill": ["tribe.assassin"]}
    finds = {
        "move.camel": tells("camel"),
        "tribe.kill-camel": tells("camel"),
    }

    def start(self, game: Game[Any], rule: str, rng: Random) -> State:
        return games.start(game, rule, rng)

    def choose(self, state: State, rule: str, rng: Random) -> str:
        return games.choose(state, rule, rng)

    def suits_finding(self, state: State, rule: str) -> bool:
        facts: Facts = state.facts
        # Every victim would be tried, and every order in which goods can be sold.
        if facts.stage not in ("drop", "kill") or facts.player.hand:
            return False
        if rule == "tribe.kill-camel":
            return facts.stage == "kill"
        return len(facts.hand) == 2 and {ASSASSIN, MERCHANT}.isdisjoint(facts.hand)

    def attempt(self, state: State, move: str, words: Messages) -> str | None:
        facts: Facts = state.facts
        match move.split():
            case ["bid", price] if facts.stage == "bid" and price != "0":
                return words("attempt:bid", price=int(price))
            case ["drop", cell, colour] if _is_worth_asking(state, move):
                return words("attempt:drop", what=cell, colour=colour)
            case ["kill", cell, colour] if _is_near_the_limit(facts, cell, colour):
                return words("attempt:kill", what=cell, colour=colour, count=len(facts.hand))
        return None


def _is_worth_asking(state: State, move: str) -> bool:
    """A step into a dead end is not, since it takes a search to see why it is refused."""
    facts, (_, name, colour) = state.facts, move.split()
    cell = CELL_NUMBERS[name]
    if facts.stage != "drop" or not moves.is_fair_drop(facts, cell, colour[0]):
        return False
    is_step = distance(facts.at, cell) == 1 and cell != facts.came_from
    if len(facts.hand) == 1:  # it must not break two rules, or two answers would be right
        return is_step or colour[0] in facts.meeples[cell]
    return not is_step or move in state.moves()


def _is_near_the_limit(facts: Facts, target: str, colour: str) -> bool:
    """A victim at the end of the assassins' reach or just beyond it, with no fakir to help."""
    if facts.stage != "kill" or target not in CELL_NUMBERS or facts.player.fakirs:
        return False
    cell = CELL_NUMBERS[target]
    return colour[0] in facts.meeples[cell] and distance(facts.at, cell) - len(facts.hand) in (0, 1)
