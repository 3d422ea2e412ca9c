import multiprocessing
import tracemalloc
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from fractions import Fraction
from pathlib import Path
from random import Random

import numpy as np
import pytest
from pandas.testing import assert_frame_equal

import toolkit as tk
from toolkit.catalog.registry import OURS
from toolkit.experiments import summaries
from toolkit.search.match import BotFailed

MIXED = [tk.bot("mcts", simulations=4), "random"]


def simulate(*arguments, **settings):
    return tk.simulate(*arguments, **settings, progress=False)


def make_race():
    """Its classes are local, so they are as hard to send to a worker as a notebook's are."""

    class Race(tk.SimpleGame):
        name = "race"
        rules = {"step": "Step or wait.", "score.home": "The fifth step scores 1."}
        all_moves = ("step", "wait")
        start = (0, 0)

        def to_move(self, position):
            return None if position[0] == 5 else position[1]

        def moves(self, position):
            return self.all_moves

        def play(self, position, move):
            return position[0] + (move == "step"), 1 - position[1]

        def scores(self, position):
            return [int(position == (5, 1 - seat)) for seat in (0, 1)]

    class Dice:
        def __init__(self):
            self.rng = np.random.default_rng(0)

        def choose(self, view):
            return str(self.rng.choice(view.moves()))

    tk.register(Race)
    return tk.load("race"), Dice()


class Always:
    def __init__(self, move):
        self.name = self.move = move

    def choose(self, view):
        return self.move


def test_a_row_tells_the_whole_of_a_game(own_games):
    """P1 alone steps, so the game is five of its turns and four of P2's."""
    table = simulate(make_race()[0], [Always("step"), Always("wait")], games=2, seed=1)
    assert list(table.index) == [0, 1]
    assert table.drop(columns="seed").iloc[1].to_dict() == {
        "game": "race",
        "finished": True,
        "turns": 9,
        "moves": 9,
        "winner": "P1",
        "p1_bot": "step",
        "p1_win": 1,
        "p1_score": 1,
        "p2_bot": "wait",
        "p2_win": 0,
        "p2_score": 0,
        "p1_score.home": 1,
        "p2_score.home": 0,
        "branching": "2 2 2 2 2 2 2 2 2",
    }


def test_random_tic_tac_toe_gives_the_odds_that_its_tree_does():
    def odds(state):
        if state.to_move is None:
            return Fraction(0 in state.winners(), len(state.winners()))
        return sum(known(state.play(move)) for move in state.moves()) / len(state.moves())

    seen = {}

    def known(state):
        if state not in seen:
            seen[state] = odds(state)
        return seen[state]

    table = simulate("tic-tac-toe", "random", games=2000, seed=1)
    found = summaries.wins_by_seat(table)["P1"]
    assert found.low < odds(tk.load("tic-tac-toe").new()) < found.high < found.low + 0.05
    assert [each.mean for each in summaries.branching_by_turn(table).values()] == [*range(9, 0, -1)]


@pytest.mark.parametrize("name", sorted(OURS))
def test_the_lines_of_a_score_add_up_and_the_wins_to_one(name):
    table = simulate(name, "random", games=3, seed=1)
    assert list(table.filter(like="p2_score.").sum(axis=1)) == list(table["p2_score"])
    assert list(table["p1_win"] + table["p2_win"]) == [1, 1, 1]


def test_the_seed_alone_decides_the_games():
    table = simulate("khiva", MIXED, games=4, seed=5)
    assert_frame_equal(simulate("khiva", MIXED, games=2, seed=5), table[:2])
    assert set(simulate("khiva", MIXED, games=2, seed=6)["seed"]).isdisjoint(table["seed"])


def test_a_bot_with_a_seed_of_its_own_does_not_play_one_game_over_and_over(own_games):
    game, dice = make_race()
    for player in (tk.bot("random", seed=1), dice):
        assert simulate(game, player, games=20, seed=1)["moves"].nunique() > 3


def test_rotating_gives_every_bot_every_seat():
    game, bots = tk.load("khiva", players=3), ["random", MIXED[0], tk.bot("greedy", lines=1)]
    table = simulate(game, bots, games=3, seed=1, rotate=True, move_limit=6)
    labels = ["random", "mcts simulations=4", "greedy lines=1"]
    assert list(table["p1_bot"]) == labels
    assert list(table["p3_bot"]) == labels[2:] + labels[:2]


IN_OTHER_PROCESSES = [pytest.param(kind, marks=pytest.mark.slow) for kind in ("processes", "dask")]


@pytest.fixture(scope="module", params=["threads", *IN_OTHER_PROCESSES])
def executor(request):
    if request.param == "dask":
        distributed = pytest.importorskip("distributed")
        cluster = distributed.LocalCluster(
            n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
        )
        with cluster, distributed.Client(cluster) as client:
            yield client.get_executor()
    elif request.param == "processes":
        with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
            yield pool
    else:
        with ThreadPoolExecutor(3) as pool:
            yield pool


@pytest.mark.slow(unless="threads-k")
@pytest.mark.parametrize("name", sorted(OURS))
def test_any_executor_gives_the_same_table(name, executor):
    bots = [tk.bot("mcts", simulations=4), tk.bot("greedy", lines=2)]
    settings = {
        "games": 3,
        "seed": 1,
        "rotate": True,
        "move_limit": 20 if name == "five-tribes" else 120,
    }
    here = simulate(name, bots, **settings)
    assert_frame_equal(simulate(name, bots, **settings, executor=executor), here)


def test_a_notebooks_game_and_bot_reach_the_workers(own_games, executor):
    game, dice = make_race()
    assert_frame_equal(simulate(game, dice, 500, 1, executor), simulate(game, dice, 500, 1))


def test_an_openspiel_game_reaches_the_workers(executor):
    pytest.importorskip("pyspiel")
    game = tk.from_openspiel("pig", winscore=10)
    assert_frame_equal(simulate(game, MIXED, 4, 1, executor), simulate(game, MIXED, 4, 1))


@pytest.mark.slow
def test_all_cores_give_the_same_table():
    game = tk.load("khiva", components={"salt": [20]})
    here = simulate(game, MIXED, games=6, seed=1)
    assert_frame_equal(simulate(game, MIXED, games=6, seed=1, cores="all"), here)


class Weigher:
    """It waits for ever, and twice notes how much memory Boardlab's own code holds."""

    held = []

    def __init__(self):
        self.moves = 0

    def choose(self, view):
        self.moves += 1
        if self.moves in (200, 10_000):
            ours = tracemalloc.Filter(True, str(Path(tk.__file__).parent / "*"))
            traces = tracemalloc.take_snapshot().filter_traces([ours]).traces
            self.held.append(sum(trace.size for trace in traces))
        return "wait"


def test_an_endless_game_is_unfinished_and_takes_no_more_memory_for_being_longer(own_games):
    game = make_race()[0]
    tracemalloc.start()
    row = simulate(game, [Weigher(), Always("wait")], games=1, move_limit=20_000).iloc[0]
    tracemalloc.stop()
    assert (row["finished"], row["winner"], row["moves"]) == (False, "unfinished", 20_000)
    assert np.isnan(row["p1_win"])
    early, late = Weigher.held
    assert late < early + 10_000  # less than a byte a move


@pytest.mark.slow(unless="[1]")
@pytest.mark.parametrize("cores", [1, 2])
def test_a_bots_mistake_names_the_game_and_the_rule(cores):
    with pytest.raises(BotFailed, match=r"game \d+: P2's bot \(a1\) chose an illegal .*\[mark\]"):
        simulate("tic-tac-toe", Always("a1"), games=300, cores=cores)


def test_a_bots_error_names_its_line_and_promises_no_kept_games():
    def divides(view):
        return 1 / 0

    with pytest.raises(BotFailed, match=r"ZeroDivisionError.*\(in divides, line \d+\)$") as stop:
        simulate("tic-tac-toe", divides, games=3)
    assert not hasattr(stop.value, "__notes__")


def test_a_progress_bar_counts_the_games(capsys):
    tk.simulate("tic-tac-toe", "random", games=7)
    assert "7/7" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("settings", "complaint"),
    [
        ({"game": "kiva"}, "did you mean 'khiva'"),
        ({"game": tk.load("khiva").new().view(0)}, "game: expected a name, a game"),
        ({"bots": ["gredy", "random"]}, "bots: unknown bot 'gredy'; did you mean 'greedy'"),
        ({"bots": ["random"] * 3}, "3 are listed, but this game has 2 players"),
        ({"bots": {0: "random"}}, "bots: expected a list"),
        ({"bots": [Always, "random"]}, r"write Always\(\)"),
        ({"bots": Always(each for each in "ab")}, "cannot be copied"),
        ({"games": 0}, "games: expected a whole number from 1"),
        ({"seed": "one"}, "seed: expected a whole number"),
        ({"cores": -1}, "cores: expected"),
        ({"move_limit": None}, "move_limit: expected"),
        ({"executor": Random()}, r"get_executor\(\)"),
        ({"executor": ThreadPoolExecutor(), "cores": 2}, "one or the other"),
    ],
)
def test_bad_arguments_are_refused_by_name(settings, complaint):
    with pytest.raises(tk.InvalidInput, match=complaint):
        simulate(**{"game": "khiva", "bots": "random"} | settings)


def test_an_interrupted_run_can_be_repeated_on_the_same_executor(executor, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    for _ in range(3):
        with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
            patch.setattr("tqdm.auto.tqdm.update", interrupt)
            simulate("tic-tac-toe", "random", 100, 8, executor)
    resumed = simulate("tic-tac-toe", "random", 100, 8, executor)
    assert_frame_equal(resumed, simulate("tic-tac-toe", "random", 100, 8))
