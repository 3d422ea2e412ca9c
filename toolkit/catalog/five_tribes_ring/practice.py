"""What Practice asks about the ring game, and the mistakes that learners make in it."""

from functools import partial
from random import Random
from typing import Any

from toolkit.catalog.five_tribes_ring.components import COLOURS, REGIONS
from toolkit.catalog.five_tribes_ring.state import Facts
from toolkit.language.messages import Messages
from toolkit.model.game import Game, State
from toolkit.model.syllabus import Episode, Quiz, Syllabus, score_quiz, tells

Ring = Episode[Facts]

MATCHING = 0.8  # how often a player matches if they can; at random, the board is soon empty


def _landing(is_wrapped: bool, episode: Ring) -> Quiz | None:
    told, count = episode.told("move.order"), len(episode.after.hand)
    if not told or is_wrapped != (count >= len(REGIONS)):
        return None
    start = episode.after.at
    values = {"seat": told.values["seat"], "region": REGIONS[start]}
    answer, place = told.values["region"], "region:{}".format
    # They skip the emptied region, start in it, or go the wrong way round: it could be anywhere.
    return Quiz("landing", values, answer, REGIONS, place=place, reasons=episode.events[1:])


def _last_drop(episode: Ring) -> dict[str, Any] | None:
    told = episode.told("move.drop")
    return dict(told.values) if told and not told.values["left"] else None


def _match_or_loot(episode: Ring) -> Quiz | None:
    if not (drop := _last_drop(episode)) or not episode.before.regions[episode.before.next_region]:
        return None
    told = episode.events[1]
    answer = "match" if told.rule == "land.control" else "loot"
    return Quiz("outcome", drop, answer, ["match", "loot", "nothing"], "outcome", reasons=[told])


def _count(rule: str, question: str, episode: Ring) -> Quiz | None:
    if not ((told := episode.told(rule)) and (drop := _last_drop(episode))):
        return None
    count, there = told.values["count"], episode.before.regions[episode.before.next_region]
    # They leave their own meeple out, or count every colour, or only their own.
    mistakes = [count - 1, len(there) + 1, there.count(drop["colour"][0]) + 1, 1]
    return Quiz(question, drop, count, [each for each in mistakes if each >= 0])


def _action(colour: str, episode: Ring) -> Quiz | None:
    if not (drop := _last_drop(episode)) or drop["colour"] != colour:
        return None
    answer = colour if episode.told(f"action.{colour}") else "loot"
    options = ["white", "green", "loot", "yellow"]
    return Quiz("action", drop, answer, options, "action", reasons=episode.events[1:3])


def _price(episode: Ring) -> Quiz | None:
    told, drop = episode.told("djinn.buy", "offered", "too-dear"), _last_drop(episode)
    if not (told and drop):
        return None
    there = len(episode.after.regions[episode.before.next_region])
    return Quiz("price", drop, told.values["price"], [1, told.values["reds"], there])


def _left_behind(episode: Ring) -> Quiz | None:
    if not (episode.told("action.blue") and (drop := _last_drop(episode))):
        return None
    there = episode.after.regions[episode.before.next_region]
    return Quiz("stay", drop, len(there), [len(there) - there.count("b"), len(there) + 1, 0])


def _score(rule: str, episode: Ring) -> Quiz | None:
    seat = episode.before.turn % len(episode.before.players)
    player = episode.before.players[seat]
    mistakes = {
        "score.loot": [-player.loot, player.loot, -(player.loot + 1) // 2],
        "score.kills": [player.killed, (player.killed + 1) // 2],
        "score.cards": [len(player.cards)],
        "score.goods": [len(player.goods), len(set(player.goods))],
        "score.djinns": [len(player.djinns)],
        "score.blue": [player.points // 2, player.points + player.coins],
    }
    quiz = score_quiz(episode, rule, seat, *mistakes[rule])
    return quiz and quiz._replace(point_at=[f"mat:{seat}"])


def _card(rule: str, episode: Ring) -> Quiz:
    seat = episode.before.turn % len(episode.before.players)
    points = episode.game.score_sheet(episode.before, seat)[rule]
    return Quiz("score", {"seat": seat}, points, [0, 1, 2], plays=False, among=range(3))


def _may_play_again(episode: Ring) -> Quiz | None:
    game, _, _, after, _ = episode
    if not (episode.told("land.loot") and (drop := _last_drop(episode))):
        return None
    answer = "yes" if "again" in game.moves(after) else "no"
    return Quiz("again", drop, answer, ["yes", "no"], "yes")


def _last_round(episode: Ring) -> Quiz | None:
    game, before, _, after, _ = episode
    is_late = game.options["rounds"] and before.turn >= 4 * game.options["rounds"] - 2
    if not (is_late and (drop := _last_drop(episode)) and game.at_turn_start(after)):
        return None
    answer = "ends" if game.to_move(after) is None else "goes-on"
    return Quiz("ending", drop, answer, ["ends", "goes-on"], "ending")


def _goes_on(episode: Ring) -> Quiz | None:
    if not (episode.told("land.loot") and (drop := _last_drop(episode))):
        return None
    if sum(map(bool, episode.after.regions)) > 1:
        return None
    answer = "ends" if episode.told("end.empty") else "goes-on"
    return Quiz("ending", drop, answer, ["ends", "goes-on"], "ending")


SCORES = ("blue", "kills", "loot", "cards", "goods", "djinns")


class RingSyllabus(Syllabus):
    basics = (
        *("move.take", "move.drop", "move.wrap", "land.control", "land.loot"),
        *("action.blue", "action.yellow", "action.red", "djinn.buy", "score.loot"),
    )
    quizzes = {
        "move.drop": [partial(_landing, False)],
        "move.order": [partial(_landing, False)],
        "move.wrap": [partial(_landing, True)],
        "land.control": [_match_or_loot],
        "land.stay": [_left_behind],
        "land.loot": [partial(_count, "land.loot", "loot")],
        "action.blue": [partial(_count, "action.blue", "points")],
        "action.yellow": [partial(_count, "action.yellow", "coins")],
        "action.red": [partial(_count, "action.red", "kills")],
        "action.white": [partial(_action, "white")],
        "action.green": [partial(_action, "green")],
        "djinn.buy": [_price],
        "proviso.again": [_may_play_again],
        "end.empty": [_goes_on],
        "end.rounds": [_last_round],
        "score.turn-card": [partial(_card, "score.turn-card")],
        "score.proviso": [partial(_card, "score.proviso")],
        **{f"score.{name}": [partial(_score, f"score.{name}")] for name in SCORES},
    }
    refusals = {"take": ["move.take"], "drop": ["move.drop"], "buy": ["djinn.buy"]}
    finds = {
        "land.control": tells("matched"),
        "action.blue": tells("scored"),
        "action.yellow": tells("paid"),
        "action.white": tells("draws"),
        "action.green": tells("draws"),
    }

    def start(self, game: Game[Any], rule: str, rng: Random) -> State:
        if rule == "move.wrap":
            game = game.with_options({**game.options, "setup": "five-random"})
        if rule == "end.rounds":
            game = game.with_options({**game.options, "rounds": 3})
        return super().start(game, rule, rng)

    def choose(self, state: State, rule: str, rng: Random) -> str:
        wanted = rule != "end.empty" and rng.random() < MATCHING
        hopeful = [move for move in state.moves() if wanted and _can_match(state.play(move).facts)]
        return rng.choice(hopeful) if hopeful else super().choose(state, rule, rng)

    def attempt(self, state: State, move: str, words: Messages) -> str | None:
        verb, _, what = move.partition(" ")
        return words(f"attempt:{verb}", what=what, region=REGIONS[state.facts.next_region])


def _can_match(facts: Facts) -> bool:
    last = facts.regions[(facts.at + len(facts.hand)) % len(REGIONS)]
    return any(letter in facts.hand and letter in last for letter in COLOURS)
