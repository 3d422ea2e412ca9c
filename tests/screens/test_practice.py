"""Practice as a learner meets it. A new widget stands for coming back later."""

import json
from pathlib import Path
from random import Random

import pytest

import toolkit as tk
from tests.catalog.five_tribes_ring.positions import NAME, example
from tests.screens.page import ask, click, frame, request, settle
from tests.screens.test_classroom import opened, visit
from tests.teaching.test_results import WRONG, at_the_match, hand_in, slips_in
from toolkit.catalog.features import games_with
from toolkit.screens.task import LONGEST_SLICE
from toolkit.search.work import finish
from toolkit.teaching.plan import load_plan
from toolkit.teaching.practice.drill import Try
from toolkit.teaching.practice.making import asked_in, ways_to_ask
from toolkit.teaching.practice.recall import after_answer, is_due, next_rule
from toolkit.teaching.progress_file import LessonProgress

DAY = 24 * 60 * 60


def question(practice):
    return practice.screen.drill.current.question


def answer(practice, is_right=True):
    """Gives the rule that was asked about."""
    asked = question(practice)
    if asked.options:
        request(practice, "answer", choice=(asked.answer + (not is_right)) % len(asked.options))
    elif is_right:
        make(practice, asked.line)
    else:
        miss(practice, asked)
    assert settle(practice)["card"]["verdict"] == ("passed" if is_right else "failed")
    return asked.rule


def make(practice, moves):
    for move in moves:
        click(practice, move)
        settle(practice)


def miss(practice, asked):
    lines = [[move] for move in asked.state.moves()]
    for line in lines:
        node = practice.screen.node.reach(line)
        if asked.verdict_at(node):
            continue
        if asked.verdict_at(node) is False:
            make(practice, line)
            return
        lines += [[*line, move] for move in node.state.moves()]


def go_through(practice, answers):
    rules = []
    for is_right in answers:
        rules.append(answer(practice, is_right))
        ask(practice, "next")
    return rules


def check(practice, wrong):
    ask(practice, "check")
    go_through(practice, [False] * wrong + [True] * (9 - wrong))
    answer(practice)
    return frame(practice)["result"]


def test_nothing_gives_the_answer_away_until_it_is_given():
    practice = tk.Practice(NAME, seed=1)
    for _ in range(8):
        page = frame(practice)
        assert (page["previews"], page["scores"], page["card"]["rule"]) == ({}, None, None)
        assert not any(choice["mark"] for choice in page["card"]["choices"])
        rule = answer(practice, is_right=False)
        card = frame(practice)["card"]
        assert card["rule"] == rule and card["explanation"]
        ask(practice, "next")


def test_an_answer_on_the_board_rings_the_right_place_and_explains_only_the_chosen_one():
    practice = tk.Practice("karesansui", seed=1)
    asked = ask(practice, "check")["card"]
    right = question(practice).answer
    chosen = asked["choices"][right - 1]
    card = request(practice, "answer", choice=chosen["id"])["card"]
    assert card["places"] == [asked["choices"][right]["place"]]
    assert card["explanation"] == [f"Cell {chosen['text']} shares no edge with a laid tile."]


def test_a_card_is_found_with_no_previews_and_explained_by_its_own_camel():
    practice, game = tk.Practice("khiva", progress=False), tk.load("khiva")
    asked = finish(asked_in(ways_to_ask(game, "space.3")[-1], game, "space.3", Random(0)))
    with practice.screen.changing():
        practice.screen.drill.current = Try(asked)
    assert frame(practice)["takesMoves"] and "data-ghost" not in frame(practice)["picture"]
    answer(practice)
    assert frame(practice)["card"]["explanation"][-1] == "Space 3: P2 takes 2 gems."


def test_the_board_stays_with_the_player_who_was_asked_about():
    practice = tk.Practice("karesansui", seed=1)
    ask(practice, "check")
    go_through(practice, [True] * 2)
    asked = question(practice)
    assert answer(practice) == "action.meditate" and practice.state.at_turn_start
    assert frame(practice)["viewer"] == asked.state.to_move


def test_a_question_is_answered_once_and_cannot_be_skipped():
    practice = tk.Practice(NAME, seed=1)
    first = question(practice)
    ask(practice, "next")
    assert question(practice) is first
    answer(practice, is_right=False)
    assert request(practice, "answer", choice=first.answer)["card"]["verdict"] == "failed"


def test_a_missed_rule_comes_back_after_two_others():
    missed, *others, again = go_through(tk.Practice(NAME, seed=1), [False, True, True, True])
    assert missed == again and missed not in others


def test_it_then_comes_back_at_growing_intervals():
    now, form = 0, after_answer(LessonProgress(lesson="a"), "rule", False, 0)
    for wait in (120, DAY, 3 * DAY, 9 * DAY, 27 * DAY, 27 * DAY):
        form = after_answer(form, "rule", True, now)
        assert after_answer(form, "rule", True, now + wait - 1) == form  # too soon to count
        now += wait
        assert next_rule(form, ["new", "rule"], [], now, Random(0)) == "rule"
    assert is_due(after_answer(form, "rule", False, now).recall["rule"], now)


def test_a_wrong_step_of_a_lesson_is_asked_about_first_and_only_counts_once():
    lesson = at_the_match(WRONG, progress=True)
    taught = lesson.steps[lesson.step].rules
    practice = tk.Practice(NAME, seed=1)
    assert set(go_through(practice, [True] * len(taught))) == set(taught)
    recall = tk.Practice(NAME, seed=1).screen.drill.progress.form.recall
    assert all(recall[rule].level == 1 for rule in taught)


@pytest.mark.parametrize("keep", [True, False])
def test_a_move_that_a_board_refused_is_asked_about_first(keep):
    board = tk.Board(example(), keep=keep)
    assert click(board, "take C, drop red")["notice"]["rules"][0] == "move.drop"
    assert Path("boardlab-progress").exists() == keep
    if keep:
        assert {question(tk.Practice(NAME, seed=n)).rule for n in range(3)} == {"move.drop"}


@pytest.mark.parametrize(("wrong", "is_ready"), [(2, True), (3, False)])
def test_the_check_says_ready_or_which_rules_to_see_again(wrong, is_ready):
    result = check(tk.Practice(NAME, seed=2), wrong)
    assert result["isReady"] == is_ready and f"{10 - wrong} of 10" in result["text"]
    assert result["again"] == ["move.take", "move.drop", "move.wrap"][:wrong]


def test_a_check_outlasts_the_kernel():
    practice = tk.Practice(NAME)
    ask(practice, "check")
    go_through(practice, [True, False])
    assert frame(tk.Practice(NAME))["card"]["place"] == "Check: question 3 of 10"


def test_the_best_check_is_handed_in_with_the_lesson():
    practice = tk.Practice(NAME, seed=3)
    check(practice, wrong=1)
    check(practice, wrong=4)
    file = hand_in(at_the_match(progress=True), "Aya")
    assert [each["lesson"] for each in json.loads(file.read_text())["others"]] == [
        f"{NAME}-practice"
    ]
    results = tk.Results("class", lang="en")
    [(key, title)] = [each for each in frame(results)["lessons"] if each[0].endswith("practice")]
    assert title.startswith("Five Tribes on a ring: ready to play?")
    sheet = request(results, "lesson", lesson=key)
    assert [row["passed"] for row in sheet["sheet"]["learners"]] == ["9/10"]


def test_a_teacher_sees_who_is_ready_and_which_rules_were_missed():
    for name, wrong in (("Aya", 2), ("Ben", 3), ("Cem", None)):
        practice = tk.Practice(NAME, progress=False, seed=3)
        check(practice, wrong) if wrong else answer(practice)
        hand_in(practice, name)
    results = tk.Results("class")
    rows = frame(results)["sheet"]["learners"]
    assert [row["readiness"] for row in rows] == ["ready", "not ready", "no check yet"]
    rule = tk.load(NAME).rules["move.wrap"]
    assert slips_in(results)[-1] == (
        rule.title(),
        "Got its question wrong in the check",
        "1 learner",
    )
    assert request(results, "lang", lang="fa")["sheet"]["slips"][-1]["step"] == rule.title("fa")


@pytest.mark.parametrize("is_left", [False, True])
def test_an_unfinished_check_counts_as_far_as_it_has_gone(is_left):
    practice = tk.Practice(NAME, progress=False, seed=3)
    ask(practice, "check")
    go_through(practice, [True, False, True])
    if is_left:
        assert "Best check" not in ask(practice, "check", is_on=False)["tally"]
    hand_in(practice, "Aya")
    results = tk.Results("class")
    assert len(frame(results)["lessons"]) == 1
    (row,) = frame(results)["sheet"]["learners"]
    assert (row["passed"], row["readiness"], row["marks"]) == ("2/3", "unfinished", [100, 0, 100])
    assert ",3,2,unfinished,100,0,100," in results.screen.csv().decode()
    check(practice, wrong=9)
    assert "Best check: 1 of 10" in frame(practice)["tally"]


def test_a_teacher_sees_the_share_of_right_answers_on_each_rule_in_practice():
    practice, answers = tk.Practice(NAME, progress=False, seed=3), [False, True, True, True, False]
    rules = go_through(practice, answers)
    assert rules[0] == rules[3]  # it came back
    hand_in(practice, "Aya")
    results = tk.Results("class")
    sheet = request(results, "lesson", lesson=f"{NAME}-practice.all")["sheet"]
    (row,) = sheet["learners"]
    marks = dict(zip([each["id"] for each in sheet["rules"]], row["marks"], strict=True))
    assert row["passed"] == "3/5"
    assert marks == {rules[0]: 50, rules[1]: 100, rules[2]: 100, rules[4]: 0}
    assert "Questions,Right answers" in results.screen.csv().decode()


def test_coming_back_does_not_swap_the_question():
    practice = tk.Practice(NAME)
    ask(practice, "check")
    go_through(practice, [True, False])
    assert tk.Practice(NAME).state == practice.state
    assert frame(tk.Practice(NAME))["card"] == frame(practice)["card"]


def test_checks_on_two_devices_do_not_add_up():
    at_home, at_school = (tk.Practice(NAME, progress=False, seed=seed) for seed in (1, 2))
    request(at_school, "load", [hand_in(at_home, "Aya").read_bytes()], file="monday.json")
    check(at_home, wrong=3)
    ask(at_school, "check")
    go_through(at_school, [True] * 3 + [False] * 7)
    page = request(at_school, "load", [hand_in(at_home, "Aya").read_bytes()], file="friday.json")
    assert page["tally"].endswith("Best check: 7 of 10")


@pytest.mark.parametrize("name", games_with("practice"))
def test_the_short_path_teaches_every_rule_of_the_check(name):
    assert set(tk.load(name).syllabus.basics) <= set(load_plan(name).short_rules)


def test_the_short_path_ends_at_the_check():
    room = tk.Classroom(NAME)
    lesson = opened(room, "lesson")
    *steps, closing_game = load_plan(NAME).short_path
    assert not request(lesson, "step", index=closing_game)["card"].get("canCheck")
    for index in steps:
        lesson.screen.course.progress.note(lesson.steps[index].id, [], passed=True)
    assert request(lesson, "step", index=closing_game)["card"]["canCheck"]
    request(lesson, "hand_on", activity="practice")
    assert settle(room.children[1])["card"]["place"] == "Check: question 1 of 10"


def test_a_check_that_is_passed_in_the_classroom_leads_to_a_game_against_a_bot():
    assert not check(tk.Practice("khiva", progress=False, seed=1), wrong=0)["canPlay"]
    room = tk.Classroom("khiva")
    practice = opened(room, "practice")
    assert not check(practice, wrong=3)["canPlay"]
    assert check(practice, wrong=2)["canPlay"]
    request(practice, "play")
    board = room.children[1]
    assert (board.screen.table.record.seats, frame(board)["viewer"]) == (["person", "random"], 0)
    assert frame(room.children[0])["activity"] == "board" and frame(board)["takesMoves"]


def test_each_learner_practises_apart_and_can_start_afresh():
    browser = {}
    practice = opened(visit(browser), "practice")
    go_through(practice, [True, True])
    request(practice, "rename", name="Aya")
    practice = visit(browser).children[1]
    assert frame(practice)["card"]["place"] == "Question 3"
    assert request(practice, "add_learner", name="Ben")["card"]["place"] == "Question 1"
    go_through(practice, [True])
    assert request(practice, "afresh")["tally"].startswith("Rules known: 0 of")


def test_a_game_with_no_syllabus_is_asked_about_what_it_refuses_and_scores():
    rules = go_through(tk.Practice("tic-tac-toe", seed=1), [True, False, True])
    assert set(rules) == {"mark", "score.line"}


def test_the_question_that_a_check_replaces_takes_no_answer_meanwhile():
    practice = tk.Practice("five-tribes")
    token = LONGEST_SLICE.set(0)
    assert request(practice, "check")["isOutdated"]
    request(practice, "answer", choice=0)
    LONGEST_SLICE.reset(token)
    assert not settle(practice)["isOutdated"]
    assert practice.screen.drill.progress.form.check == []
