"""A file gives the same result however it was typed and saved. A misspelling is refused."""

# ruff: noqa: RUF001  (look-alike characters are what this file is about)

import json
import re
from pathlib import Path

import pytest

import toolkit as tk
from tests.catalog.five_tribes_ring.positions import NAME, example
from tests.files.samples import DATA_FILES, SAMPLES, as_text, meaning, opened, saved
from tests.teaching.lessons import lesson_file
from toolkit.files.reading import parse_data
from toolkit.search.work import finish
from toolkit.teaching.authoring import with_step
from toolkit.teaching.plan import load_plan, plan_from_data
from toolkit.teaching.proof import flaws_of
from toolkit.teaching.translations import read_translation

PERSIAN = str.maketrans("0123456789", "۰۱۲۳۴۵۶۷۸۹")
WIDE = {code: code + 0xFEE0 for code in range(0x21, 0x7F)} | {0x20: 0x3000}
FREE_TEXT = {"comment", "title", "text", "task", "chapter", "hints", "learner", "wrong", "slips"}
HABITS = {
    "capitals": str.swapcase,
    "spaces": lambda name: f" {name.replace(' ', '  ')}\t",
    "full-width": lambda name: name.translate(WIDE),
    "word processor": lambda name: name.replace("-", "\N{EN DASH}"),
    "persian": lambda name: f"\N{RIGHT-TO-LEFT MARK}{name.translate(PERSIAN)}",
}


def retyped(value, habit):
    """With every name, but no free text, typed in another way."""
    if isinstance(value, list):
        return [retyped(each, habit) for each in value]
    if not isinstance(value, dict):
        return habit(value) if isinstance(value, str) else value
    free = FREE_TEXT | ({"choices"} if value.get("kind") == "predict" else set())
    table = {
        habit(key): each if key in free else retyped(each, habit) for key, each in value.items()
    }
    if "tips" in value:
        table[habit("tips")] = {habit(rule): tip for rule, tip in value["tips"].items()}
    if "steps" in value and "lesson" in value:  # moves under way are read as they are played
        for step, done in value["steps"].items():
            if "moves" in done:
                table[habit("steps")][habit(step)][habit("moves")] = done["moves"]
    return table


@pytest.mark.parametrize("habit", HABITS)
@pytest.mark.parametrize("name", DATA_FILES)
def test_names_typed_in_another_way(name, habit):
    path = Path(f"庭 の{Path(name).suffix.upper()}")
    text = as_text(name, retyped(saved(name), HABITS[habit]))
    path.write_bytes(f"\n\n{text}\n\n".replace("\n", " \r\n").encode("utf-16"))
    assert meaning(name, path) == meaning(name, SAMPLES / name)
    if name.startswith("lessons"):
        assert list(flaws_of(load_plan(path))) == []


@pytest.mark.parametrize("digits", [PERSIAN, WIDE])
@pytest.mark.parametrize("name", DATA_FILES)
def test_bare_numbers_in_other_digits(name, digits):
    path, text = Path(Path(name).name), as_text(name, saved(name))
    text = re.sub(r"(?m)(?<= )\d+(?=,?$)", lambda number: number[0].translate(digits), text)
    path.write_text(text, encoding="utf-8-sig")
    assert meaning(name, path) == meaning(name, SAMPLES / name)


def test_only_the_syntax_is_narrowed():
    toml = (
        "# it's ۱ \"\n"
        'a\u3000\uff1d ۱۲\nb = \'۳ \\\'\nc = "\\" ۴ # TRUE"\n'
        'd = """۵ "" ۶\n۷""""\ne = \'\'\'۸ \' ۹\'\'\'\nf = [\uff0d\uff11\uff0c 2]\n'
        "True = TRUE\n[TRUE]"
    )
    assert parse_data(toml.encode(), is_toml=True) == {
        **{"a": 12, "b": "۳ \\", "c": '" ۴ # TRUE', "d": '۵ "" ۶\n۷"'},
        **{"e": "۸ ' ۹", "f": [-1, 2], "True": True, "TRUE": {}},
    }


def test_a_raised_digit_is_not_taken_for_part_of_a_number():
    with pytest.raises(tk.InvalidInput, match="not valid JSON"):
        parse_data('{"turn": 10²}'.encode())


@pytest.mark.parametrize("habit", HABITS)
def test_a_typed_move(habit):
    state = tk.load("khiva").new(seed=1)
    for move in state.moves():
        assert state.checked(HABITS[habit](move)) == move


def test_a_translation_typed_in_another_way():
    clean = (SAMPLES / "lessons/lesson.ja.ftl").read_text(encoding="utf-8")
    typed = re.sub(r"(?m)^    (\S+ =)", lambda head: f"\t{head[1].upper().translate(WIDE)}", clean)
    typed = re.sub(r"(?m)^\S+ =$", lambda head: f" {head[0].title().translate(PERSIAN)} ", typed)
    Path("Mine.toml").write_bytes((SAMPLES / "lessons/lesson.toml").read_bytes())
    Path("mine.JA.ftl").write_bytes(typed.replace("\n", "\r\n\r\n").encode("utf-16"))
    assert load_plan("Mine.toml").texts.translations == {
        "ja": read_translation(clean.encode(), "ja")
    }


def test_a_step_is_added_to_a_lesson_as_that_spells_its_steps():
    text = as_text("x.toml", retyped(saved("lessons/lesson.toml"), str.upper))
    longer = finish(with_step(text, example(), {"kind": "show", "title": "New", "text": "Look."}))
    assert plan_from_data(parse_data(longer.encode(), is_toml=True)).steps[-1].id == "step-6"


@pytest.mark.parametrize(
    ("name", "right", "wrong", "complaint"),
    [
        ("records/khiva.json", '"format"', '"fromat"', "'fromat'; did you mean 'format'"),
        ("records/khiva.json", '"version"', '"verison"', "'verison'; did you mean 'version'"),
        ("records/khiva.json", '"khiva"', '"KIHVA"', "game: .*did you mean 'khiva'"),
        ("records/khiva.json", '"hand": 5', '"hnad": 5', "option 'hnad'; did you mean 'hand'"),
        ("records/five-tribes-ring.json", '"leave"', '"laeve"', "matched: .*mean 'leave'"),
        ("records/khiva.json", '"white": ', '"whiet": ', "start: camels: .*mean 'white'"),
        ("records/khiva.json", '"pink ', '"pnik ', r"hand\[\d\]: .*mean 'pink'"),
        ("components/five-tribes.toml", "al-amin", "al-amni", "djinns: .*mean 'al-amin'"),
        ("components/karesansui.toml", "flat a1", "falt a1", r"stones\[0\]: .*mean 'flat'"),
        ("positions/five-tribes.json", '"fakir"', '"fakri"', r"\[\d\]: .*mean 'fakir'"),
        ("positions/five-tribes.drop.json", '"drop"', '"dorp"', "stage: .*mean 'drop'"),
        ("lessons/lesson.toml", '"predict"', '"perdict"', r"step 3 .*kind: .*mean 'predict'"),
        ("lessons/lesson.toml", '"greedy"', '"gredy"', "step 5 .*bots: .*mean 'greedy'"),
        ("lessons/lesson.toml", '"take C"', '"tkae C"', "step 4 .*mean “take C”"),
        ("progress/hand-in.json", '"show"', '"shwo"', "steps.step-1.kind: .*mean 'show'"),
        ("components/khiva.toml", "point = 3", 'point = "3"', "without quotes"),
        ("components/khiva.toml", "point = 3", 'point = "n/a"', "found 'n/a'$"),
        # Two spellings of one name
        ("records/khiva.json", '"game"', '"Game": "khiva", "game"', "'game' is given twice"),
        ("records/khiva.json", '"hand": 5', '"hand": 5, "HAND": 8', "'hand' is given twice"),
        ("positions/khiva.json", '"blue": ', '"Blue": {}, "blue": ', "camels: 'blue' .* twice"),
        ("positions/five-tribes.json", '"palms": {', '"palms": {"f5": 1, "F5": 2', "'f5' .* twice"),
        ("components/five-tribes.toml", "al-amin", "Al-Amin = 1\nal-amin", "djinns: .* twice"),
        ("progress/progress.json", '"step-1"', '"STEP-2"', "steps: 'step-2' is given twice"),
    ],
)
def test_a_mistake_is_refused_with_its_place(name, right, wrong, complaint):
    path, text = Path(Path(name).name), (SAMPLES / name).read_text(encoding="utf-8")
    path.write_text(text.replace(right, wrong, 1), encoding="utf-8")
    with pytest.raises(tk.InvalidInput, match=f"{path}: .*{complaint}"):
        opened(name, path)


def test_a_name_that_may_be_of_two_kinds_gets_one_complaint():
    position = saved("positions/five-tribes.json") | {"shown": ["enkj"]}
    with pytest.raises(tk.InvalidInput) as refusal:
        tk.load("five-tribes", players=len(position["players"])).position(position)
    assert str(refusal.value) == "shown[0]: unknown name 'enkj'; did you mean 'enki'?"


@pytest.mark.parametrize(
    ("name", "typed", "meant"),
    [
        ("tic-tac-toe", {"position": "x.. .o. ..."}, {"position": "X...O...."}),
        ("kuhn-poker", {"cards": "kj", "bets": ["CHECK"]}, {"cards": "KJ", "bets": ["check"]}),
    ],
)
def test_a_small_games_position_is_spelt_as_each_field_spells_it(name, typed, meant):
    assert tk.load(name).position(typed).to_position() == meant


def test_a_change_to_a_misspelt_card_is_not_a_new_card():
    with pytest.raises(tk.InvalidInput, match=r"cards: .*did you mean 'fox-path'"):
        tk.load("karesansui", components={"cards": {"fox-pth": {"points": 3}}})


@pytest.mark.parametrize(
    ("values", "complaint"),
    [({"regoin": "B"}, "did you mean 'region'"), ({"colour": "bleu"}, "did you mean 'blue'")],
)
@pytest.mark.parametrize("kind", ["move", "predict"])
def test_a_lesson_with_a_misspelt_value_in_a_goal_is_refused(kind, values, complaint):
    step = next(step for step in saved("lessons/lesson.toml")["steps"] if step["kind"] == kind)
    step["goal"] = {"rules": ["land.control"], "values": values}
    with pytest.raises(tk.InvalidInput, match=rf"step 1 \(step-.\): goal.values: .*{complaint}"):
        tk.Lesson(lesson_file(step))


def test_a_goal_that_is_well_spelt_but_out_of_reach_opens_and_fails_its_proof():
    step = saved("lessons/lesson.toml")["steps"][1]
    step["goal"]["values"] = {"region": "E"}
    assert list(flaws_of(load_plan(lesson_file(step)))) == [
        "step 1 (step-2): no line of play reaches its goal"
    ]


def test_a_steps_values_replace_the_lessons_however_either_is_spelt():
    step = saved("lessons/lesson.toml")["steps"][0]
    file = lesson_file(step, options={"ROUNDS": 7}, position={"Market": ["lamp"]})
    state = load_plan(file).steps[0].state
    assert (state.game.options["rounds"], state.to_position()["market"]) == (1, [])


def test_a_record_is_not_taken_for_a_position_or_for_component_values():
    record = SAMPLES / f"records/{NAME}.json"
    with pytest.raises(tk.InvalidInput, match=r"expected a position, but .*boardlab-record"):
        tk.load(NAME).position(record)
    with pytest.raises(tk.InvalidInput, match=r"expected component values, but .*boardlab-record"):
        tk.load(NAME, components=record)


class Letters(tk.SimpleGame):
    """One move, which leaves one of these words. Case and spaces matter."""

    name = "letters"
    rules = {"move": "Pick a word.", "score.none": "Nothing scores."}
    words = ("Ab", "aB", "Ka", "kb", "xy", "z ")
    all_moves = tuple("123456")
    start = ""

    def to_move(self, word):
        return None if word else 0

    def moves(self, word):
        return list(self.all_moves)

    def play(self, word, move):
        return self.words[int(move) - 1]

    def scores(self, word):
        return [0, 0]


@pytest.mark.parametrize(
    ("typed", "word"), [("Ab", "Ab"), ("aB", "aB"), (" XY", "xy"), ("Z ", "z ")]
)
def test_an_exact_position_of_a_simple_game_wins(own_games, typed, word):
    tk.register(Letters)
    Path("word.json").write_text(json.dumps({"Position": typed}))
    assert tk.load("letters").position("word.json").to_position() == {"position": word}


@pytest.mark.parametrize("typed", ["AB", "ka", "Ｋb", " z"])
def test_a_position_of_a_simple_game_is_never_guessed(own_games, typed):
    tk.register(Letters)
    with pytest.raises(tk.InvalidInput, match="no play leads"):
        tk.load("letters").position({"position": typed})
