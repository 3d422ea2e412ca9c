"""`boardlab check` and `boardlab export`, and what `boardlab present` refuses."""

import json
import re
import socket
from itertools import cycle
from pathlib import Path

import pytest

import toolkit as tk
from tests.catalog.five_tribes_ring.positions import NAME
from tests.teaching.lessons import TWO_TURNS, lesson_file, puzzle
from toolkit.catalog.features import games_with
from toolkit.commands.main import main

HOSTILE = "</script><img src=x onerror=alert(1)>"


def task(gain, **fields):
    return puzzle(kind="move", text="Text", task="Score.", goal={"gain": gain}, **fields)


def run(capsys, *arguments):
    code = main(list(arguments))
    output = capsys.readouterr()
    return code, output.out + output.err


def deck_in(path):
    page = Path(path).read_text(encoding="utf-8")
    return json.loads(re.search(r'id="deck">(.*?)</script>', page)[1])


def test_check_passes_a_sound_lesson(capsys):
    file = lesson_file(task(2), puzzle(id="two"))
    assert run(capsys, "check", file) == (0, "mine.json: all 2 steps can be passed\n")


def test_check_names_every_step_that_cannot_be_passed(capsys):
    file = lesson_file(task(3), task(2, id="two"), task(9, id="three"))
    assert run(capsys, "check", file) == (
        1,
        "mine.json: step 1 (one): no line of play reaches its goal\n"
        "mine.json: step 3 (three): no line of play reaches its goal\n",
    )


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        (task(2, rules=["action.blu"]), "rules: unknown rule 'action.blu'; did you mean"),
        (task(2, before=["take C"]), "before: 'take C': Region C is empty"),
        (task(2, point_at=["region:Z"]), "point_at: unknown place 'region:Z'"),
        (puzzle(seat="P2"), "a puzzle starts with the learner to move"),
        (puzzle(depth=1, turns=2), "depth: the solver must look"),
    ],
)
def test_check_names_the_step_and_the_cause(capsys, step, cause):
    code, output = run(capsys, "check", lesson_file(step))
    assert code == 1 and output.startswith("mine.json: step 1 (one): ") and cause in output


@pytest.mark.parametrize(
    ("translation", "cause"),
    [
        ("lesson =\n    .title = 題\n", "ja: no translation of step-one.title"),
        ("step-one =\n    .titel = 題\n", "did you mean 'step-one.title'"),
        ("\n\nstep-one =\n    .title = { $x }\n", "line 3: a lesson's text takes no values"),
        ("題\n", "mine.ja.ftl: line 1: not valid Fluent"),
    ],
)
def test_check_reads_translations_too(capsys, translation, cause):
    Path("mine.ja.ftl").write_text(translation, encoding="utf-8")
    code, output = run(capsys, "check", lesson_file(puzzle()))
    assert code == 1 and cause in output


def test_a_lesson_is_never_run_as_code(capsys):
    code = "__import__('pathlib').Path('ran').touch()"
    file = lesson_file(puzzle(title=code, text="{{ 7 * 7 }}"))
    assert run(capsys, "export", "worksheet", file)[0] == 0
    assert "{{ 7 * 7 }}" in Path("mine-worksheet.html").read_text(encoding="utf-8")
    assert not Path("ran").exists()


@pytest.mark.parametrize("what", ["lesson", "worksheet"])
def test_a_teachers_text_stays_text(capsys, what):
    file = lesson_file(task(2, title=HOSTILE, success=HOSTILE), title=HOSTILE)
    run(capsys, "export", what, file, "-o", "page.html")
    page = Path("page.html").read_text(encoding="utf-8")
    assert "onerror" in page and "<img" not in page


EXPORTS = [
    (what, name, lang)
    for what, needs in {
        "lesson": ["lesson"],
        "worksheet": ["lesson"],
        "rules": [],
        "tree": [],
    }.items()
    for name, lang in zip(games_with(*needs), cycle(["fa", "ja", "en"]))
]


@pytest.mark.slow(unless="ring")
@pytest.mark.parametrize(("what", "name", "lang"), EXPORTS)
def test_every_games_pages_need_no_other_file(capsys, what, name, lang):
    depth = ["--depth", "1"] * (what == "tree")
    assert run(capsys, "export", what, name, "--lang", lang, "-o", "page.html", *depth)[0] == 0
    page = Path("page.html").read_text(encoding="utf-8")
    assert f'<html lang="{lang}"' in page
    assert set(re.findall(r"https?://[\w.]+", page)) == {"http://www.w3.org"}
    assert re.findall(r'(?:src|href)="(?!#|data:)', page) == []


def test_the_answer_key_follows_the_exercises(capsys):
    run(capsys, "export", "worksheet", lesson_file(puzzle()))
    sheet, key = Path("mine-worksheet.html").read_text(encoding="utf-8").split("Answer key")
    assert "take A" not in sheet
    assert "The best first moves: take A." in key and "margin of +3" in key


def test_the_rules_sheet_has_every_rule_of_the_game(capsys):
    run(capsys, "export", "rules", "khiva")
    page = Path("khiva-rules.html").read_text(encoding="utf-8").replace("&#39;", "'")
    rules = [rule for name, rule in tk.load("khiva").rules.items() if "core." not in name]
    assert [rule.id for rule in rules if rule.text() not in page] == []


def test_a_record_keeps_its_variations_and_comments(capsys):
    record = tk.Record(TWO_TURNS)
    record.play("take D")
    record.comment = "Careless"
    record.undo()
    record.play("take A")
    record.save("game.json")
    run(capsys, "export", "record", "game.json")
    slides = deck_in("game-record.html")["slides"]
    assert [(slides[at]["move"], slides[at]["comment"]) for at in slides[0]["next"]] == [
        ("take D", "Careless"),
        ("take A", ""),
    ]


def test_a_tree_has_its_values_with_the_best_move_first(capsys):
    tk.Record(TWO_TURNS).save("game.json")
    run(capsys, "export", "tree", "game.json")
    (root,) = deck_in("game-tree.html")["contents"]
    assert [(each["label"], each["note"]) for each in root["children"]] == [
        ("★ take A", "+3 proved"),
        ("take B", "+1 proved"),
        ("take D", "\N{MINUS SIGN}1 proved"),
    ]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("export rules khiva -o kept.html", "kept.html exists already"),
        ("export rules khiva -o nowhere/page.html", "nowhere/page.html"),
        ("export lesson kiva", "did you mean 'khiva'"),
        ("export record kept.html", "kept.html: not valid JSON"),
        (f"export tree {NAME} --depth 30", "more than 2,000 positions"),
        ("export tree khiva --depth 0", "--depth: expected a whole number from 1"),
        ("present kiva", "did you mean 'khiva'"),
        ("present --lesson missing.toml", "missing.toml: cannot be read"),
    ],
)
def test_bad_input_is_named_and_nothing_is_written(capsys, arguments, cause):
    Path("kept.html").write_text("mine")
    code, output = run(capsys, *arguments.split())
    assert code == 1 and cause in output
    assert [(path.name, path.read_text()) for path in Path().iterdir()] == [("kept.html", "mine")]


def test_the_presenter_names_a_flag_that_it_does_not_know(capsys):
    with pytest.raises(SystemExit):
        main(["present", "--clas"])
    assert capsys.readouterr().err.endswith("unrecognized arguments: --clas\n")


def test_the_presenter_does_not_move_to_another_port(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        code, output = run(capsys, "present", "--port", str(taken.getsockname()[1]))
    assert code == 1 and "If the presenter is running already" in output


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("check tic-tac-toe", "tic-tac-toe has no lesson"),
        ("export lesson kuhn-poker", "kuhn-poker has no lesson"),
        ("export worksheet kuhn-poker-puzzles", "kuhn-poker has no puzzles"),
    ],
)
def test_a_game_without_a_lesson_or_puzzles_says_so(capsys, arguments, cause):
    code, output = run(capsys, *arguments.split())
    assert code == 1 and cause in output
