"""Playing seeded games until one of them has a good question on a rule."""

from collections import defaultdict
from collections.abc import Callable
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
CANDIDATES = 8
ENOUGH_GAMES = 12  # after which one candidate will do


def question_on(game: Game[Any], rule: str, rng: Random) -> Work[Question | None]:
    """None if the rule has not come up in any of the games."""
    ways = ways_to_ask(game, rule)
    for way in rng.sample(ways, len(ways)):
        if question := (yield from asked_in(way, game, rule, rng)):
            return question
    return None


def asked_in(way: Way, game: Game[Any], rule: str, rng: Random) -> Work[Question | None]:
    """Of several questions, each place among the options is as likely to hold the answer."""
    by_answer: dict[int, list[Question]] = defaultdict(list)
    for number in range(MOST_GAMES):
        moments = list(seeded_game(game, syllabus_of(game), rule, rng))
        for state, move in rng.sample(moments, len(moments)):
            if question := way(state, move, rng):
                by_answer[question.answer].append(question)
                break
            yield None
        found = [each for alike in by_answer.values() for each in alike]
        if found and (len(found) == CANDIDATES or number >= ENOUGH_GAMES or found[0].goal):
            return rng.choice(rng.choice(list(by_answer.values())))
    return None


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
