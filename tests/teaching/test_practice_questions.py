"""Practice's questions, for every game. Each game's own folder has some with known answers."""

import re
from collections import Counter, defaultdict
from functools import cache
from itertools import product
from pathlib import Path
from random import Random

import pytest

import toolkit as tk
from tests.teaching.guessing import edges
from toolkit.catalog.features import games_with
from toolkit.language.messages import messages_for
from toolkit.model.seats import ALL_SEEING, CHANCE
from toolkit.model.secrets import clickable_picture, viewed_by
from toolkit.model.syllabus import Quiz
from toolkit.records.node import Node
from toolkit.search.work import finish
from toolkit.teaching.practice.making import candidates, chances_of, rules_to_ask, ways_to_ask
from toolkit.teaching.practice.options import answers_to_offer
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
            assert len(options) <= 5, rule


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
def test_no_trick_with_the_wording_does_much_better_than_luck(name):
    asked = [
        each
        for _, found in candidates_on(name)
        for each in zip(found, chances_of(found), strict=True)
    ]
    gains = edges([each for each in asked if each[0].options], messages_for(name))
    assert {trick: gain for trick, gain in gains.items() if gain > 0.1} == {}


@pytest.mark.parametrize("name", BIG)
def test_no_trick_tells_the_answer_to_any_question_of_the_check(name):
    """With four options, luck gets 25% right, and a trick must stay under 60%."""
    game, words, asked = tk.load(name), messages_for(name), defaultdict(list)
    for rule in syllabus_of(game).basics:
        ways = ways_to_ask(game, rule)
        for way, seed in product(ways, range(5)):
            found = finish(candidates(way, game, rule, Random(f"{rule} {seed}")))
            for question, chance in zip(found, chances_of(found), strict=True):
                wording = re.sub(PARTICULARS, "#", question.text(words))
                asked[wording] += [(question, chance / len(ways))] * bool(question.options)
    best = {key: edges(own, words).most_common(1)[0] for key, own in asked.items() if len(own) > 50}
    assert len(best) >= 6 and {key: each for key, each in best.items() if each[1] > 0.35} == {}


def test_the_right_number_stands_in_any_place_and_always_beside_a_real_mistake():
    quiz = Quiz("score", {}, 8, [4, 7, 12])
    offered = [answers_to_offer(quiz, Random(seed)) for seed in range(400)]
    places = Counter(each.index(8) for each in offered)
    assert len(places) == 4 and min(places.values()) > 75
    assert all(len(set(each)) == 4 and {4, 7, 12} & set(each) for each in offered)


def test_no_impossible_number_is_offered():
    for seed in range(20):
        assert min(answers_to_offer(Quiz("score", {}, 1, [0]), Random(seed))) >= 0
        assert answers_to_offer(Quiz("card", {}, 2, [9], among=[1, 2, 3]), Random(seed)) == [
            1,
            2,
            3,
        ]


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
