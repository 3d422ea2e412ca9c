import json
import os
import sys
import time
from collections import Counter
from itertools import combinations
from pathlib import Path

import psutil
import pytest
from pandas.testing import assert_frame_equal
from scipy.stats import binomtest

import toolkit as tk
from tests.experiments.test_simulate import executor, make_race  # noqa: F401
from toolkit.commands.main import main
from toolkit.experiments import clock
from toolkit.experiments.experiment import Experiment

RING = tk.load("five-tribes-ring", rounds=1)
FIELD = {"a": "random", "b": tk.bot("greedy", lines=2), "c": "random"}


def tournament(game, bots, games=2, seed=1, *more, seconds=None, **settings):
    return tk.tournament(
        game, bots, games, seed, *more, seconds=seconds, progress=False, **settings
    )


def first(view):
    return view.moves()[0]


def last(view):
    return view.moves()[-1]


def perfect(view):
    return tk.bot("equilibrium").choose(view)


def test_standings_that_can_be_worked_out_by_hand():
    """Whoever is X wins between the simple bots, whether they start at the top or the bottom."""
    found = tournament(
        "tic-tac-toe", {"one": first, "two": first, "late": last, "best": perfect}, 4
    )
    assert found.standings.index[0] == "best"
    assert found.standings.loc["best", "losses"] == 0
    assert list(found.standings["games"]) == [12] * 4
    assert found.cross_table.loc["one", "two"] == found.cross_table.loc["late", "two"] == 0.5
    assert found.cross_table.loc["best", "one"] == 1 - found.cross_table.loc["one", "best"] > 0.5
    late = found.standings.loc["late"]
    assert late["wins"] + late["ties"] / 2 == 12 * late["share"]
    assert found.standings["margin"].sum() == pytest.approx(0)


def test_the_interval_is_wilsons():
    row = tournament("kuhn-poker", {"bold": last, "meek": first}, 30).standings.loc["bold"]
    expected = binomtest(int(row["wins"]), 30).proportion_ci(method="wilson")
    assert (row["low"], row["high"]) == pytest.approx(expected)


def test_all_meet_on_the_same_deals_in_both_seats():
    bots = {"a": "random", "b": first, "c": tk.bot("mcts", simulations=3)}
    found = tournament("kuhn-poker", bots, 12)
    deals = [(found.games.loc[n, "deal"], *found.record(n).moves[:2]) for n in found.games.index]
    assert sorted(Counter(deals).values()) == [6] * 6
    assert len({cards for _, *both in deals for cards in [tuple(both)]}) > 1
    seatings = Counter(zip(found.games["p1_bot"], found.games["p2_bot"], strict=True))
    assert seatings == {(one, other): 6 for one in bots for other in bots if one != other}
    assert list(tournament(RING, FIELD, 4).games.groupby("deal")["seed"].nunique()) == [1, 1]


def test_with_three_seats_every_group_meets_in_every_order():
    bots = dict.fromkeys("abcd", "random")
    games = tournament(tk.load("five-tribes-ring", players=3, rounds=1), bots, games=5).games
    seatings = list(games["p1_bot"] + games["p2_bot"] + games["p3_bot"])
    assert len(seatings) == len(set(seatings)) == 6 * len(list(combinations(bots, 3)))


def test_a_game_with_payoffs_ranks_by_them():
    dilemma = tk.table_game([[(3, 3), (0, 5)], [(5, 0), (1, 1)]], ["quiet", "talk"])
    bots = {"kind": first, "kind too": first, "mean": last, "broken": lambda view: 1 / 0}
    found = tournament(dilemma, bots)
    assert found.standings["payoff"].to_dict() == {
        "mean": 5,
        "kind": 1.5,
        "kind too": 1.5,
        "broken": 0,
    }
    assert found.standings.index[0] == "mean"
    assert found.cross_table.loc["kind", "kind too"] == 3
    assert tk.plot_tournament(found).data[1].x == (5, 1.5, 1.5, 0)


def test_any_games_record_replays_to_its_row():
    found = tournament(RING, FIELD)
    for number, row in found.games.iterrows():
        record = found.record(number)
        assert record.state.scores() == [row["p1_score"], row["p2_score"]]
        assert record.names == (row["p1_bot"], row["p2_bot"])
    with pytest.raises(tk.InvalidInput, match="number: expected 0 to 5, found 6"):
        found.record(6)


def test_it_starts_from_a_position_too():
    one_left = tk.load("tic-tac-toe").position({"position": "XOXXOOOX."})
    assert list(tournament(one_left, FIELD).standings["ties"]) == [4, 4, 4]


def test_an_unfinished_game_has_no_result():
    found = tournament("tic-tac-toe", FIELD, move_limit=2)
    assert list(found.standings["unfinished"]) == [4, 4, 4]
    assert found.standings["share"].isna().all()
    assert "without a result: 6" in tk.plot_tournament(found).layout.title.subtitle.text


def divides(view):
    return view.moves()[1 // 0]


@pytest.mark.parametrize(
    ("bot", "reason"),
    [
        (divides, r"raised ZeroDivisionError: .* by zero \(in divides, line \d+\)"),
        (lambda view: sys.exit(3), "raised SystemExit: 3"),
        (lambda view: None, "gave None in place of a move"),
        (lambda view: "z9", r"chose the illegal move 'z9': .*\[core.notation\]"),
        (lambda view: "a1", r"chose the illegal move 'a1': a1 already has an? [XO].*\[mark\]"),
    ],
)
def test_a_fault_forfeits_that_game_and_the_rest_go_on(bot, reason):
    found = tournament("tic-tac-toe", {"bad": bot, "first": first, "last": last})
    assert found.standings.loc["bad", ["forfeits", "losses", "share"]].tolist() == [4, 4, 0]
    assert list(found.cross_table["bad"][:2]) == [1, 1]
    assert list(found.forfeits["bot"]) == ["bad"] * 4
    assert found.forfeits["reason"].str.match(reason).all()
    assert found.games["finished"].sum() == 2
    said = f"bad {found.forfeits['reason'].iloc[0]}"
    assert found.record(found.forfeits.index[0]).comment.endswith(f"forfeited here: {said}")
    assert said in repr(found)
    assert "a forfeit counts as -1 for its bot" in found._repr_html_()


def test_a_chart_tells_forfeited_games_from_unfinished_ones():
    found = tournament("tic-tac-toe", {"bad": divides, "a": first, "b": last}, move_limit=3)
    caption = tk.plot_simulation(found.games, "bots").layout.title.subtitle.text
    assert "without a result: 2." in caption and "the length: 4." in caption
    assert "forfeit counts as" not in repr(found)  # no game has a margin


# Against the clock. Each of these fails at its second move, and only as P1.


def late(fault):
    def bot(view):
        if view.seat == 0 and len(view.moves()) == 7:
            fault()
        return view.moves()[0]

    return bot


def stubborn():
    while True:
        try:
            while True:
                print("still here")
        except BaseException:
            pass


@pytest.mark.slow(unless="stubborn")
@pytest.mark.parametrize(
    ("fault", "reason"),
    [
        (stubborn, "took more than 1 s for a move (in stubborn, line"),
        (lambda: sum(range(10**15)), "took more than 1 s"),  # which lets no other thread run
        (lambda: time.sleep(600), "took more than 1 s"),
        (lambda: os._exit(7), "crashed Python, with the exit code 7"),
        (input, "raised EOFError"),
        (lambda: exec("raise KeyboardInterrupt"), "raised KeyboardInterrupt"),
    ],
)
def test_a_bot_that_never_answers_forfeits(fault, reason):
    before = psutil.Process().children()
    found = tournament("tic-tac-toe", {"bad": late(fault), "good": first}, seconds=1)
    assert list(found.games["forfeit"]) == ["bad", ""]
    assert found.games.loc[0, "reason"].startswith(reason)
    assert found.record(0).moves == ["a1", "b1"]
    assert found.standings.loc["good", "wins"] == 2
    assert set(psutil.Process().children()) <= set(before)


@pytest.mark.slow
def test_any_executor_goes_past_an_endless_loop(executor):  # noqa: F811
    bots = {"bad": late(stubborn), "good": first}
    found = tournament("tic-tac-toe", bots, 2, 1, executor, seconds=1)
    assert list(found.games["forfeit"]) == ["bad", ""]


@pytest.mark.slow
def test_the_clock_and_the_cores_change_no_game(own_games):
    game, dice = make_race()
    bots = {"dice": dice, "own": lambda view: __import__("random").choice(view.moves())}
    here = tournament(game, bots, 8).games
    assert here["moves"].nunique() > 1
    assert_frame_equal(tournament(game, bots, 8, seconds=60).games, here)
    assert_frame_equal(tournament(game, bots, 8, seconds=60, cores=2).games, here)


CACHING = """
import functools, random

@functools.cache
def value(state, seat):
    values = [value(state.play(move), seat) for move in state.moves()]
    return (max if state.to_move == seat else min)(values, default=state.scores()[seat])

def bot(view):
    return max(view.moves(), key=lambda move: value(view.sample(random).play(move), view.seat))
"""


@pytest.mark.slow(unless="None")
@pytest.mark.parametrize("seconds", [None, 60])
def test_a_notebooks_bot_may_cache_a_function_that_calls_itself(seconds):
    exec(CACHING, notebook := {"__name__": "__main__"})
    fork = tk.load("tic-tac-toe").position({"position": "XO......."})  # which X wins
    found = tournament(fork, {"mine": notebook["bot"], "first": first}, seconds=seconds)
    assert (found.games.loc[0, "winner"], len(found.forfeits)) == ("P1", 0)
    assert bool(notebook["value"].cache_info().currsize) == (seconds is None)


@pytest.mark.slow
def test_a_bot_that_cannot_be_loaded_is_an_error_and_no_forfeit():
    class Brittle:
        def choose(self, view): ...

        def __reduce__(self):
            return __import__, ("no_such_module",)

    with pytest.raises(RuntimeError, match=r"(?s)could not begin game 0.*no_such_module"):
        tournament("tic-tac-toe", {"a": Brittle(), "b": first}, seconds=60)


@pytest.mark.slow
def test_an_interrupt_ends_the_bots_process(monkeypatch):
    def interrupt(bots, state):
        raise KeyboardInterrupt

    before = psutil.Process().children()
    monkeypatch.setattr(clock._Bots, "next_move", interrupt)
    with pytest.raises(KeyboardInterrupt):
        tournament("tic-tac-toe", {"bad": late(stubborn), "good": first}, seconds=600)
    assert set(psutil.Process().children()) <= set(before)


# Resuming


@pytest.fixture
def played(monkeypatch):
    numbers, play = [], Experiment.play
    monkeypatch.setattr(Experiment, "play", lambda own, n: numbers.append(n) or play(own, n))
    return numbers


def test_a_longer_tournament_goes_on_from_a_shorter_ones_file(played):
    bots = FIELD | {"c": divides}
    tournament(RING, bots, 2, None, resume="cup.jsonl")
    resumed = tournament(RING, bots, 4, None, resume="cup.jsonl")
    assert played == list(range(12))
    seed = json.loads(Path("cup.jsonl").read_text().splitlines()[0])["seed"]
    whole = tournament(RING, bots, 4, seed)
    assert_frame_equal(resumed.games, whole.games)
    assert resumed.record(0).state == whole.record(0).state
    assert main(["check", "cup.jsonl"]) == 0


def test_the_file_is_refused_once_a_bot_plays_differently():
    tournament("tic-tac-toe", {"mine": first, "other": last}, resume="cup.jsonl")
    tournament("tic-tac-toe", {"mine": lambda view: first(view), "other": last}, resume="cup.jsonl")
    with pytest.raises(tk.InvalidInput, match="from before a change to the bot 'mine':"):
        tournament("tic-tac-toe", {"mine": last, "other": last}, resume="cup.jsonl")
    with pytest.raises(tk.InvalidInput, match="with seconds="):
        tournament("tic-tac-toe", {"mine": first, "other": last}, seconds=1, resume="cup.jsonl")
    with pytest.raises(tk.InvalidInput, match="games of a tournament"):
        tk.simulate("tic-tac-toe", first, resume="cup.jsonl")


@pytest.mark.parametrize("lang", ["en", "ja", "fa"])
def test_the_chart_has_the_cross_table_and_the_intervals(lang):
    found = tournament("tic-tac-toe", {"<b>bad": divides, "first": first, "best": perfect})
    figure = tk.plot_tournament(found, lang)
    cells, overall = figure.data
    assert [row[2] for row in cells.text] == ["100%", "100%", ""]
    assert figure.layout.yaxis.ticktext[2].startswith("&lt;b&gt;bad")
    assert figure.layout.xaxis.ticktext == ("best", "first", "&lt;b&gt;bad")
    tops = [x + more for x, more in zip(overall.x, overall.error_x.array, strict=True)]
    assert tops == pytest.approx(list(found.standings["high"]))


def test_names_that_would_not_fit_side_by_side_give_way_to_ranks():
    found = tournament("tic-tac-toe", {"a bot that takes the first move": first, "best": perfect})
    layout = tk.plot_tournament(found).layout
    assert (layout.xaxis.ticktext, layout.yaxis.ticktext[0]) == (("(1)", "(2)"), "best (1) ")


@pytest.mark.parametrize(
    ("settings", "complaint"),
    [
        ({"bots": ["random", "greedy"]}, "bots: expected names and bots"),
        ({"bots": {"a": "random"}}, "2 seats, and 1 cannot fill them"),
        ({"bots": {1: "random", 2: "random"}}, "expected text for a name, found 1"),
        ({"bots": {"a": "gredy", "b": first}}, "bots: a: unknown bot 'gredy'"),
        ({"bots": {"a": 3, "b": first}}, "bots: a: expected a bot's name, a function"),
        ({"bots": {"a": lambda state, seat: 0, "b": first}}, r"function of \(view\), found one"),
        ({"games": 0}, "games: expected"),
        ({"games": 10_000_000}, "games: that makes 30,000,000"),
        ({"seconds": 0}, "seconds: expected a number above 0"),
    ],
)
def test_bad_arguments_are_refused_by_name(settings, complaint):
    with pytest.raises(tk.InvalidInput, match=complaint):
        tournament(**{"game": RING, "bots": FIELD} | settings)


def first_move(view):
    return view.moves()[0]


def test_bots_that_only_repeat_one_game_are_pointed_out():
    def result(rival):
        bots = {"<a>": first_move, "b": rival}
        return tk.tournament("tic-tac-toe", bots, 4, seed=1, seconds=None, progress=False)

    assert "<a> against b is the same game every time" in repr(result(first_move))
    assert "&lt;a&gt; against b is the same game" in result(first_move)._repr_html_()
    assert "same game" not in repr(result("random"))


def test_names_that_begin_alike_are_told_apart_in_a_record():
    bots = {f"the bot of student number {number}": "random" for number in (1, 2)}
    found = tk.tournament("tic-tac-toe", bots, 2, seed=1, seconds=None, progress=False)
    first, second = found.record(0).names
    assert first.endswith("1") and second.endswith("2")
    assert found.record(1).names == (second, first)
