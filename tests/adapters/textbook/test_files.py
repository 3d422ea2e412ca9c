"""Gambit's formats, as its manual describes them and as people write them."""

import re
from fractions import Fraction
from pathlib import Path
from random import Random

import pytest

import toolkit as tk
from tests.small_games import FOLDER, after, small
from toolkit.commands.main import main

FILES = sorted(path.name for path in FOLDER.glob("*.?fg"))
HEAD = 'EFG 2 R "" { "A" "B" }\n'
CHOICE = HEAD + 'p "" 1 1 "" { "l" "r" } 0\n'
TABLE = 'NFG 1 R "" { "A" "B" } { 3 2 }\n'


def load(text, name="game.efg"):
    Path(name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return tk.load(name)


def leaves(state):
    below = [leaves(state.play(move)) for move in state.moves()]
    return dict(zip(state.moves(), below, strict=True)) or state.scores()


def test_a_payoff_on_the_way_is_added_and_an_outcome_need_not_be_repeated():
    half = Fraction(1, 2)
    assert leaves(small("umbrella.efg").new()) == {
        "take it": {"rain": [3 - half], "sun": [4 - half]},
        "leave it": {"rain": [-2 - half], "sun": [4]},
    }
    assert after(small("umbrella.efg"), "take it").odds()["rain"] == Fraction(3, 10)


def test_an_information_set_need_not_be_described_twice():
    ends = 't "" 1 "" {1 2} t "" 0\n'
    game = load(CHOICE + f'p "" 2 7 "" {{ "x" "y" }} 0 {ends} p "" 2 7 0 {ends}')
    assert after(game, "l").view(1) == after(game, "r").view(1)
    assert leaves(after(game, "r")) == {"x": [1, 2], "y": [0, 0]}


def test_labels_that_are_repeated_empty_or_not_ascii():
    moves = r'{ "Go" "go" "" "say \"茶\"" "two' + '\n lines" }'
    game = load(HEAD + f'p "a" 1 1 "" {moves} 0' + ' t "a" 0' * 5)
    assert game.new().moves() == ["Go", "go #2", "3", 'say "茶"', "two lines"]


@pytest.mark.parametrize("written", [".5", "+0.50", "5e-1", "1/2", "\N{FULLWIDTH DIGIT ZERO}.5"])
def test_numbers(written):
    assert load(HEAD + f't "" 1 "" {{ {written}, \N{MINUS SIGN}2 }}').new().scores() == [0.5, -2]


def test_odds_that_were_rounded_or_are_zero():
    draws = '{ "a" 0.333 "b" 0.333 "never" 0 "c" 0.333 }'
    game = load(HEAD + f'c "" 1 "" {draws} 0' + ' t "" 0' * 4)
    assert game.new().odds() == dict.fromkeys("abc", Fraction(1, 3))


@pytest.mark.parametrize(
    "body",
    ["1 2 3 4 5 6 7 8 1 2 0 0", '"a comment" { {"" 1,2} {"x" 3,4} {"" 5 6} {"" 7,8} } 1 2 3 4 1 0'],
)
def test_in_a_table_the_first_players_choice_changes_fastest(body):
    assert leaves(load(TABLE + body, "game.nfg").new()) == {
        "1": {"1": [1, 2], "2": [7, 8]},
        "2": {"1": [3, 4], "2": [1, 2]},
        "3": {"1": [5, 6], "2": [0, 0]},
    }


def test_a_table_for_three():
    numbers = " ".join(f"{cell} 0 0" for cell in range(8))
    game = load('NFG 1 R "" { "A" "B" "C" } { 2 2 2 }' + numbers, "game.nfg")
    assert after(game, "2, 1, 2").scores() == [5, 0, 0]
    assert after(game, "2, 1").view(2) == after(game, "1, 2").view(2)


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.replace("\n", "\t").encode("utf-16"),
        lambda text: text.replace("{ ", "{").replace(" }", "}").replace(" R ", " D "),
    ],
)
def test_however_it_is_saved(name, save):
    game = load(save((FOLDER / name).read_text()), name.upper())
    assert leaves(game.new()) == leaves(small(name).new())


def test_a_file_that_was_edited_is_read_afresh():
    for paid in (1, 2):
        assert tk.solve(load(CHOICE + f't "" 1 "" {{ {paid} 0 }} t "" 0').new()).value == paid


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("", "line 1: expected EFG or NFG.*found the end of the file"),
        ('EFG 3 R ""', "line 1: expected the version, 2, found '3'"),
        ("EFG 2 R “title”", "line 1: .*labels need straight quotes"),
        ('EFG 2 R "" { "1" "2" "3" "4" "5" "6" }', "line 1: expected 1 to 5 players, found 6"),
        (CHOICE + 't "" 0', r"line 3: expected a node \(p, c or t\).*found the end of the file"),
        (CHOICE + 't "" 0\nt "" 0\nt "" 0', "line 5: expected the end of the file"),
        (
            CHOICE + 't "" 1 "" { 1 }',
            "line 3: expected a payoff for each player, so 2, but found 1",
        ),
        (CHOICE + 't "" 1 "" { 1,5 2,5 }', "line 3: .*so 2, but found 4"),
        (CHOICE + 't "" 1 "" { 1/0 2 }', "line 3: expected a payoff, found '1/0'"),
        (CHOICE + 't "" 1 "" { 1e99 2 }', "line 3: a number may be at most 1,000,000,000"),
        (CHOICE + 't "" 4\nt "" 0', "line 4: expected { before outcome 4's payoffs"),
        (CHOICE + 't "" 1 "" {1 2}\nt "" 1 "" {2 1}', "line 4: outcome 1 had other payoffs before"),
        (CHOICE + 'p "" 3 1 "" { "x" } 0', "line 3: expected a player from 1 to 2, found 3"),
        (CHOICE + 'p "" 1 1 "" { "x" } 0', "line 3: this information set had other moves.*l, r"),
        (CHOICE + 'p "" 2 1 "" { } 0', "line 3: expected at least one move"),
        (CHOICE + 't "open 0', "line 3: this quotation mark is never closed"),
        (HEAD + 'c "" 1 "" { "a" 0.5 "b" 0.4 } 0', "line 2: the probabilities sum to 0.9"),
        (HEAD + 'c "" 1 "" { "a" 2 "b" -1 } 0', "line 2: a probability cannot be below 0"),
        (TABLE + "1 2 3", r"line 2: expected a payoff \(the table needs 12\)"),
        (TABLE + '{ { "" 1 2 } }\n1 2', "line 3: there is no outcome 2"),
        ('NFG 1 R "" { "A" "B" } { 999999999 9 }', "line 1: .*more than 20,000 nodes"),
        (HEAD + 'p "" 1 1 "" { "on" } 0\n' * 300, "line 203: a line has more than 200 moves"),
        (HEAD + " " * 1_000_000, "it has more than 1,000,000 characters"),
    ],
    ids=lambda each: each[-30:],
)
def test_a_bad_file_is_refused_with_its_line(text, complaint):
    with pytest.raises(tk.InvalidInput, match=f"^game.efg: {complaint}"):
        load(text)


@pytest.mark.slow
def test_damaged_files_are_refused_or_can_be_played():
    rng, opened = Random(1), 0
    spare = [
        '"',
        "{",
        "}",
        "0",
        "1",
        "2",
        "-1",
        "1/3",
        "p",
        "c",
        "t",
        '"x"',
        "\\",
        "²",
        "۲",
        "1e5",
        "",
    ]
    for _ in range(2500):
        tokens = re.findall(r'"[^"]*"|\S+', (FOLDER / rng.choice(FILES)).read_text())
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(tokens))
            tokens[at : at + rng.randint(0, 1)] = [rng.choice(rng.choice([spare, tokens]))]
        try:
            state = load(" ".join(tokens)).new()
        except tk.InvalidInput as refusal:
            assert re.match(r"game\.efg: line 1: \w", str(refusal))
            continue
        opened += 1
        tk.solve(state)
        while state.moves():
            assert state.view(0).svg()
            state = state.play(rng.choice(state.moves()))
    assert 100 < opened < 2000


def test_the_command_checks_a_file(capsys):
    assert main(["check", str(FOLDER / "bluff.efg")]) == 0
    assert "One card, one raise" in capsys.readouterr().out
    Path("bad.nfg").write_text(TABLE)
    assert main(["check", "bad.nfg"]) == 1
