"""Practice's questions, for every game. Each game's own folder has some with known answers."""

import re
from collections import Counter, defaultdict
from functools import cache
from pathlib import Path
from random import Random

import pytest

import toolkit as tk
from toolkit.catalog.features import games_with
from toolkit.language.messages import messages_for
from toolkit.model.seats import ALL_SEEING, CHANCE
from toolkit.model.secrets import clickable_picture, viewed_by
from toolkit.records.node import Node
from toolkit.search.work import finish
from toolkit.teaching.practice.making import candidates, chances_of, rules_to_ask, ways_to_ask
from toolkit.teaching.practice.questions import refusals_at
from toolkit.teaching.practice.syllabi import seeded_game, syllabus_of

BIG = games_with("practice")
PARTICULARS = r"\b([a-fP]?\d+|[A-E]|white|blue|green|pink|black|red|yellow)\b"

pytestmark = pytest.mark.slow(unless="ring")


@cache
def candidates_on(name):
    """For each way of asking about each rule, the questions of which Practice would pick one."""
    game = tk.load(name)
    ways = [(rule, way) for rule in rules_to_ask(game) for way in ways_to_ask(game, rule)]
    return [
        (rule, finish(candidates(way, game, rule, Random(seed))))
        for seed, (rule, way) in enumerate(ways)
    ]


@cache
def questions_on(name):
    rng = Random(0)
    return [
        (rule, rng.choices(found, chances_of(found))[0] if found else None)
        for rule, found in candidates_on(name)
    ]


@pytest.mark.parametrize("name", games_with())
def test_every_way_of_asking_gives_a_question_in_every_language(name):
    assert [rule for rule, question in questions_on(name) if question is None] == []
    for words in (messages_for(name, lang) for lang in ("en", "ja", "fa")):
        for rule, question in questions_on(name):
            options = [option.text(words) for option in question.options]
            assert question.text(words) and len(set(options)) == len(options) != 1, rule


@pytest.mark.parametrize("name", games_with())
def test_the_answers_are_those_of_the_rules(name):
    for rule, question in questions_on(name):
        state = question.state
        if question.move and question.answer:
            with pytest.raises(tk.IllegalMove) as refusal:
                state.play(question.move)
            assert refusal.value.rule == rule
        elif question.move:
            assert question.move in state.moves()
        elif question.goal:
            end, seat = Node(state).reach(question.line), state.to_move
            if rule.startswith("score."):
                gain = end.state.score_sheet(seat)[rule] - state.score_sheet(seat)[rule]
                assert gain > 0 or (gain, rule) == (0, "score.breaks")
            else:
                assert rule in {each.rule for each in end.events_so_far()}


@pytest.mark.parametrize("name", BIG)
def test_whatever_is_pointed_at_is_in_the_picture(name):
    for rule, question in questions_on(name):
        picture = clickable_picture(viewed_by(question.state, ALL_SEEING), "en", [])
        wanted = {*question.point_at, *(option.place for option in question.options)} - {""}
        assert wanted <= set(re.findall(r'data-place="([^"]*)"', picture)), rule


@pytest.mark.parametrize("name", BIG)
def test_no_trick_with_the_wording_gets_more_than_half_right(name):
    words, right = messages_for(name), Counter()
    asked = [question for _, question in questions_on(name) if question.options]
    for question in asked:
        texts = [option.text(words) for option in question.options]
        own = set(re.findall(r"\w+", question.text(words).lower()))
        echoes = [len(own & set(re.findall(r"\w+", text.lower()))) for text in texts]
        guesses = {
            **{f"option {at}": at for at in range(len(texts))},
            "last": len(texts) - 1,
            "longest": texts.index(max(texts, key=len)),
            "shortest": texts.index(min(texts, key=len)),
            "echo": echoes.index(max(echoes)),
        }
        right.update(trick for trick, guess in guesses.items() if guess == question.answer)
    assert {trick: count for trick, count in right.items() if count > len(asked) / 2} == {}


@pytest.mark.parametrize("name", BIG)
def test_no_rule_and_no_wording_nearly_always_has_one_answer(name):
    """Questions that differ only in their figures, seats, places and colours have one wording."""
    words, asked = messages_for(name), defaultdict(list)
    for rule, found in candidates_on(name):
        for question, chance in zip(found, chances_of(found), strict=True):
            if question.options:
                answer = question.options[question.answer].text(words)
                answer = re.sub(r"P\d", "P", answer) if " " in answer else answer
                for key in (rule, re.sub(PARTICULARS, "#", question.text(words))):
                    asked[key].append((answer, chance))

    def best_guess(answers):
        right = max(
            sum(chance for each, chance in answers if each == guess) for guess, _ in answers
        )
        return right / sum(chance for _, chance in answers)

    assert [key for key, own in asked.items() if len(own) >= 8 and best_guess(own) > 0.75] == []


@pytest.mark.parametrize("name", BIG)
def test_each_rule_that_acts_refuses_or_scores_is_asked_or_else_listed(name):
    game, rng, met = tk.load(name), Random(1), set()
    syllabus = syllabus_of(game)
    for state, move in (each for _ in range(12) for each in seeded_game(game, syllabus, "", rng)):
        met |= {event.rule for event in state.explain(move)} | set(state.score_sheet(0))
        if state.to_move != CHANCE:
            refusals = refusals_at(state, syllabus.kind_of(move), syllabus, rng)
            met |= {reason.rule for reason in refusals.values()}
    page = (Path(__file__).parents[2] / "docs/practice.md").read_text(encoding="utf-8")
    row = next(line for line in page.splitlines() if line.startswith(f"| `{name}` |"))
    listed, asked = set(re.findall(r"`(\w+\.[\w-]+)`", row)), set(rules_to_ask(game))
    assert {rule for rule in met - asked - listed if not rule.startswith("core.")} == set()
    assert listed <= game.rules.keys() - asked
    assert len(syllabus.basics) == 10 and set(syllabus.basics) <= asked
