"""What Practice asks about Khiva, and the games in which it looks for each question."""

from collections.abc import Callable
from random import Random
from typing import Any

from toolkit.catalog.khiva.components import colour_of
from toolkit.catalog.khiva.practice import camels, table
from toolkit.catalog.khiva.practice.turns import is_seen_through, turn_of
from toolkit.language.messages import Messages
from toolkit.model.game import Game, State
from toolkit.model.syllabus import Asker, Quiz, Syllabus, tells

GEMS = ("camel.consolation", "space.1", "space.3")
FOUR_PLAYERS = ("choose.reveal", "camel.order")  # all other questions are worded for two
LAST_CARPET = ("space.empty", "end.pile")


def _on_turn(ask: Callable[..., Quiz | None], *rule: str) -> Asker:
    return lambda episode: ask(*rule, turn) if (turn := turn_of(episode)) else None


class KhivaSyllabus(Syllabus):
    basics = (
        *("choose.two", "camel.steps", "camel.lowest", "camel.consolation", "camel.back"),
        *("camel.jump", "camel.overshoot", "camel.boost", "space.3", "space.5"),
    )
    quizzes = {
        "choose.two": [_on_turn(table.cards_in_hand, "choose.two")],
        "choose.reveal": [table.who_is_passed],
        "camel.order": [_on_turn(camels.which_is_first)],
        "camel.lowest": [_on_turn(camels.who_moves)],
        "camel.boost": [_on_turn(camels.most_gems), _on_turn(camels.boosted_steps)],
        **{
            rule: [_on_turn(camels.where_it_stops, rule)]
            for rule in ("camel.steps", "camel.back", "camel.jump")
        },
        "camel.overshoot": [
            _on_turn(camels.where_it_stops, "camel.overshoot"),
            _on_turn(camels.stops_short),
        ],
        **{rule: [_on_turn(camels.gems_after, rule)] for rule in GEMS},
        **{
            rule: [_on_turn(camels.reward, rule), _on_turn(camels.other_reward, rule)]
            for rule in ("space.2", "space.empty")
        },
        "space.4": [_on_turn(camels.reward, "space.4")],
        "space.who": [_on_turn(camels.who_is_rewarded)],
        "space.5": [_on_turn(camels.banked)],
        "round.end": [
            _on_turn(table.cards_in_hand, "round.end"),
            _on_turn(table.cards_before_a_deal),
        ],
        "end.pile": [_on_turn(table.is_it_over)],
        "score.tea": [_on_turn(table.after_delivery, "score.tea")],
        "score.carpets": [_on_turn(table.after_delivery, "score.carpets")],
        "score.salt": [table.after_salt],
        "score.gems": [table.gem_points],
        "score.winner": [table.tie],
    }
    refusals = {"pass": ["choose.two"]}
    finds = {
        "camel.lowest": tells("lowest"),
        "camel.consolation": tells("gem"),
        "camel.back": tells("turns"),
        "camel.jump": tells("jumps"),
        "space.who": tells("rivals-road"),
        "space.3": tells("gems"),
        "space.4": tells("salt"),
        "space.5": tells("tea"),
    }

    def start(self, game: Game[Any], rule: str, rng: Random) -> State:
        players = 4 if rule in FOUR_PLAYERS else 2
        game = game.with_options({**game.options, "players": players, "hand": 5})
        facts = super().start(game, rule, rng).facts
        if rule in LAST_CARPET:  # the players have banked all the others
            pile = facts.carpet_pile
            facts = facts.with_player(0, carpets=pile[1::2]).with_player(1, carpets=pile[2::2])
            facts = facts._replace(carpet_pile=pile[:1])
        return State(game, facts)

    def choose(self, state: State, rule: str, rng: Random) -> str:
        wanted: tuple[str, ...] = ("salt",) if rule == "score.salt" else ()
        if rule in ("camel.lowest", "camel.consolation"):
            wanted = (f"play {colour_of(state.facts.players[0].playing)} ",)
        hopeful = [move for move in state.moves() if move.startswith(wanted)]
        if rule in LAST_CARPET and rng.random() < 0.6:  # a 2 goes from the city to a carpet
            hopeful = [move for move in state.moves() if move[:4] == "play" and move[-1] == "2"]
        return rng.choice(hopeful or state.moves())

    def suits_finding(self, state: State, rule: str) -> bool:
        """At the last pick, with the rival's card on show, since only then is the outcome sure."""
        picks = [move for move in state.moves() if move.startswith("play")]
        is_last = state.to_move == state.game.players - 1
        return is_last and len(picks) > 2 and all(is_seen_through(state, move) for move in picks)

    def attempt(self, state: State, move: str, words: Messages) -> str | None:
        card = move.removeprefix("pass ")
        player = state.facts.players[state.facts.picker]
        return words("attempt:pass", card=card) if card in player.hand else None
