"""Playing seeded games until one of them has a good question on a rule."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import Any

from toolkit.model.game import Game, State
from toolkit.model.syllabus import Asker, episode_of
from toolkit.search.work import Work
from toolkit.teaching.practice.questions import (
    Question,
    find_question,
    from_quiz,
    may_question,
)
from toolkit.teaching.practice.syllabi import seeded_game, syllabus_of

Way = Callable[[State, str, Random], Question | None]  # from a position and the move made there

MOST_GAMES = 60
CANDIDATES = 16
PER_GAME = 4
ENOUGH_GAMES = 12  # after which one candidate will do


def question_on(game: Game[Any], rule: str, rng: Random) -> Work[Question | None]:
    """None if the rule has not come up in any of the games."""
    ways = ways_to_ask(game, rule)
    for way in rng.sample(ways, len(ways)):
        if question := (yield from asked_in(way, game, rule, rng)):
            return question
    return None


def asked_in(way: Way, game: Game[Any], rule: str, rng: Random) -> Work[Question | None]:
    found = yield from candidates(way, game, rule, rng)
    return rng.choices(found, chances_of(found))[0] if found else None


def candidates(way: Way, game: Game[Any], rule: str, rng: Random) -> Work[list[Question]]:
    found: list[Question] = []
    for number in range(MOST_GAMES):
        moments, most = list(seeded_game(game, syllabus_of(game), rule, rng)), len(found) + PER_GAME
        for state, move in rng.sample(moments, len(moments)):
            if question := way(state, move, rng):
                if question.goal:  # it has no answer to guess
                    return [question]
                found.append(question)
            if len(found) == most:
                break
            yield None
        is_varied = len(found) >= CANDIDATES and len({each.gist for each in found}) > 1
        if is_varied or (found and number >= ENOUGH_GAMES):
            break
    return found


def chances_of(found: list[Question]) -> list[float]:
    """No answer, and no place among the options, is likelier for being common in play."""
    by_gist = _evened([1.0] * len(found), [each.gist for each in found])
    return _evened(by_gist, [each.answer for each in found])


def _evened(weights: list[float], kinds: Sequence[object]) -> list[float]:
    """Chances that give each kind the same share."""
    totals: dict[object, float] = defaultdict(float)
    for weight, kind in zip(weights, kinds, strict=True):
        totals[kind] += weight
    return [each / totals[kind] / len(totals) for each, kind in zip(weights, kinds, strict=True)]


def ways_to_ask(game: Game[Any], rule: str) -> list[Way]:
    syllabus = syllabus_of(game)

    def quiz(asker: Asker, state: State, move: str, rng: Random) -> Question | None:
        episode = episode_of(state, move)
        return from_quiz(rule, asked, episode, rng) if (asked := asker(episode)) else None

    ways: list[Way] = [partial(quiz, asker) for asker in syllabus.quizzes.get(rule, ())]
    if any(rule in rules for rules in syllabus.refusals.values()):
        ways.append(lambda state, _, rng: may_question(rule, state, syllabus, rng))
    if rule in syllabus.finds:
        ways.append(lambda state, *_: find_question(rule, state, syllabus))
    return ways


def rules_to_ask(game: Game[Any]) -> list[str]:
    return [rule for rule in game.rules if ways_to_ask(game, rule)]
