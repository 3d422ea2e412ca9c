"""Which answers a quiz offers, so that the options themselves do not tell the right one."""

from collections.abc import Iterator
from random import Random
from typing import Any

from toolkit.model.syllabus import Quiz

OPTIONS = 4
NEAR = 3  # how far off a near miss may be


def answers_to_offer(quiz: Quiz, rng: Random) -> list[Any]:
    """In order, with the right one. Nothing is offered if no mistake gives another answer."""
    wrong: list[Any] = [each for each in dict.fromkeys(quiz.mistakes) if each != quiz.answer]
    if isinstance(quiz.answer, int) and (quiz.among or not quiz.option):
        wrong = _numbers_around(quiz.answer, wrong, quiz, rng)
    return sorted([quiz.answer, *wrong]) if wrong else []


def _numbers_around(answer: int, mistakes: list[int], quiz: Quiz, rng: Random) -> list[int]:
    """Mistakes lie on both sides of the answer, so with them alone it would be the middle one.

    It is put in any place instead, with at least one real mistake beside it.
    """

    def is_possible(number: int) -> bool:
        return number in quiz.among if quiz.among else number >= 0 or answer < 0

    mistakes = [each for each in mistakes if is_possible(each)]
    decoys = [each for wrong in mistakes for each in _carried_on(answer, wrong)]
    near = [answer + sign * gap for gap in range(1, NEAR + 1) for sign in (1, -1)]
    later = [*mistakes[1:], *decoys]
    numbers = dict.fromkeys([*mistakes[:1], *rng.sample(later, len(later)), *near, *quiz.among])
    below = [each for each in numbers if each < answer and is_possible(each)]
    above = [each for each in numbers if each > answer and is_possible(each)]
    choices = [below[:place] + above[: OPTIONS - 1 - place] for place in range(OPTIONS)]
    most = max(map(len, choices))
    choices = [each for each in choices if len(each) == most]
    return rng.choice([each for each in choices if set(each) & set(mistakes)] or choices)


def _carried_on(first: int, second: int) -> Iterator[int]:
    """A pair such as 4 and 8 would stand out, but not beside 12 or 16."""
    for start, end in ((first, second), (second, first)):
        yield 2 * end - start
        if end == 2 * start or start == 2 * end:
            yield end * end // start
