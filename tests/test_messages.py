"""A message takes any value, and a game's own messages come in any encoding."""

import re
from pathlib import Path

import pytest

import toolkit as tk
from tests.adapters.simple_games import nim_with
from toolkit.language.messages import languages, messages_for

pytestmark = pytest.mark.usefixtures("own_games")


def nim_with_words(content):
    Path("data/ja").mkdir(parents=True)
    Path("data/ja/game.ftl").write_bytes(content)
    Path("data/ja/._game.ftl").write_bytes(b"\x00\x05\x16\x07\xff")  # as macOS leaves in a zip
    return tk.load(tk.register(nim_with(data_folder="data")).name)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_games_first_message_is_read_in_any_encoding(encoding):
    game = nim_with_words("take = 石を\r\n    取る。\r\n".encode(encoding))
    assert game.rules["take"].text("ja") == "石を取る。"


def test_a_game_that_is_registered_again_gets_its_edited_rules():
    Path("data").mkdir()
    for basis in ("house", "published"):
        Path("data/rules.toml").write_text(f'[play]\ntake = "{basis}"')
        assert tk.load(tk.register(nim_with(data_folder="data")).name).rules["take"].basis == basis


def test_messages_that_are_not_text_are_refused_by_their_files_name():
    with pytest.raises(tk.InvalidInput, match=r"game\.ftl: byte \d+ is not text"):
        nim_with_words("take = 石を取る。".encode("shift_jis")).rules["take"].text("ja")


def test_a_message_that_multiplies_itself_is_still_stopped():
    lines = ["take = { m0 }", *(f"m{n} = " + f"{{ m{n + 1} }}" * 9 for n in range(30)), "m30 = x"]
    with pytest.raises(KeyError, match="Too many parts"):
        nim_with_words("\n".join(lines).encode()).rules["take"].text("ja")


@pytest.mark.parametrize("lang", languages())
def test_a_long_list_text_or_number_is_said_in_full(lang):
    words, moves = messages_for("core", lang), [f"m{number}" for number in range(2000)]
    assert re.findall(r"m\d+", words("solution:best", moves=moves)) == moves
    assert "x" * 9000 in words("hint:as-good", moves="x" * 9000, rest=0)
    assert re.sub(r"\D", "", words("nodes", nodes=10**40 + 1)) == str(10**40 + 1)


def test_the_solver_names_every_best_move_on_a_large_board():
    state = tk.from_openspiel("mnk", m=19, n=19, k=5).new()
    assert len(set(re.findall(r"x\(\d+,\d+\)", tk.solve(state, depth=1).text()))) == 19 * 19
