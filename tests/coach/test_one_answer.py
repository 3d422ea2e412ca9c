"""The solver, the hint, the review and the explorer agree, and none of them peeks."""

from random import Random

import pytest

import toolkit as tk
from tests.catalog.five_tribes.positions import table
from tests.screens.page import ask, frame
from tests.small_games import after, small
from toolkit.catalog.features import games_with
from toolkit.coach.judging import Choice
from toolkit.coach.review import review
from toolkit.screens.classroom.board import ClassBoardScreen
from toolkit.search.finder import find_turns
from toolkit.search.open_hand import rate_moves
from toolkit.search.ratings import ENDING_NODES
from toolkit.search.sources import judged
from toolkit.search.work import finish
from toolkit.storage.stores import MemoryStore
from toolkit.teaching.plan import load_plan
from toolkit.trees.secret_analysis import tree_for

TIE = {
    "regions": ["b", "r", "", "y", "y"],
    "turn": 3,
    "market": [],
    "players": [
        {"coins": 1, "points": 1, "proviso": False},
        {"coins": 0, "points": 2, "proviso": False},
    ],
}


def labels(explorer):
    targets = frame(explorer)["tree"]["targets"]
    return [each["label"] for each in targets if each["request"]["action"] == "select"][1:]


def starred(explorer):
    return [label.removeprefix("★ ") for label in labels(explorer) if label.startswith("★")]


def test_the_tie_break_decides_between_equal_margins():
    state = tk.load("five-tribes-ring", rounds=1).position(TIE)
    solution = tk.solve(state)
    assert solution.move_values["take B"] == solution.move_values["take D"] == 0
    assert "take D" in solution.best and "take B" not in solution.best
    assert tk.hint(state.view(1)).moves[0] in solution.best
    assert starred(tk.Explorer(state)) == solution.best
    record = tk.Record(state)
    record.play("take B")
    assert tk.review(record).loc[1, ["loss", "mistake"]].tolist() == [0, True]


@pytest.mark.parametrize("number", [7, 12, 13, 15])
@pytest.mark.slow(unless="7")
def test_the_hint_solves_an_ending_that_has_secrets(number):
    state = load_plan("karesansui-puzzles").steps[number - 1].state
    assert tk.hint(state.view(state.to_move)).moves[0] in tk.solve(state, open_hand=True).best


def last_choices(name, seed, count):
    rng, line = Random(seed), []
    state = tk.load(name, **{"rounds": 2} if name == "five-tribes-ring" else {}).new(seed)
    while moves := state.moves():
        line += [state] * (state.to_move != tk.CHANCE and len(moves) > 1)
        state = state.play(rng.choice(moves))
    return line[-count:]


@pytest.mark.parametrize("name", games_with())
@pytest.mark.slow(unless="ring")
def test_what_the_solver_settles_the_coach_agrees_with(name):
    settled = 0
    for state in (each for seed in range(4) for each in last_choices(name, seed, 3)):
        solution = tk.solve(state, max_nodes=ENDING_NODES // 5)
        if not (solution.exact or solution.method == "guesses"):
            continue
        settled += 1
        assert tk.hint(state.view(state.to_move)).moves[0] in solution.best
        for move in solution.best[:2]:
            record = tk.Record(state)
            record.play(move)
            assert tk.review(record).loc[1, ["loss", "mistake"]].tolist() == [0, False]
    assert settled >= 3


def look_alikes(name):
    """Two states that differ only in what their mover does not know."""
    state, rng = (
        table("a1 b, a2 b, b1 g, b2 g", {}, {"drawn": ["ivory"]})
        if name == "five-tribes"
        else tk.load(name).new(7),
        Random(1),
    )
    while True:
        if state.to_move != tk.CHANCE and len(state.moves()) > 1:
            other = state.view(state.to_move).sample(rng)
            if other != state:
                return state, other
        state = state.play(rng.choice(state.moves()))


@pytest.mark.parametrize("name", [name for name in games_with() if tk.load(name).has_secrets])
@pytest.mark.slow(unless="karesansui")
def test_positions_that_look_the_same_get_the_same_advice(name):
    def advice(state):
        explorer = tk.Explorer(state)
        return [
            tk.solve(state),
            tk.solve(state, depth=1),
            finish(rate_moves(state, is_open_hand=False, effort=0.1)),
            labels(explorer),
            list(explorer.graph.nodes(data="values")),
        ]

    one, other = look_alikes(name)
    assert advice(one) == advice(other)


def test_whole_turns_do_not_count_a_rivals_secret_card():
    state = load_plan("karesansui-puzzles").steps[6].state
    rng, seen = Random(1), set()
    for guess in {state, *(state.view(state.to_move).sample(rng) for _ in range(12))}:
        explorer = tk.Explorer(guess, by="turn")
        seen.add(repr([labels(explorer), list(explorer.graph.nodes(data="values"))]))
    assert len(seen) == 1


@pytest.mark.slow
@pytest.mark.parametrize("is_open_hand", [False, True])
def test_a_wide_turns_first_move_is_worth_its_best_whole_turn(is_open_hand):
    """From c2, three assassins clear c1 and its 15 points, by one route among hundreds."""
    state = tk.load("five-tribes").new(seed=7)
    for bid in (3, 0, 1, 5):
        state = state.play(f"bid {bid}")
    turns = {turn.moves[0]: turn for turn in reversed(finish(find_turns(state, judged)))}
    verdicts = finish(rate_moves(state, is_open_hand))
    for move, turn in turns.items():
        assert verdicts[move].values[0] >= judged(turn.end)[0] - 1e-9, move
    assert verdicts["take c2"].values == next(iter(verdicts.values())).values
    tree = tree_for(state, is_open_hand)
    root = tree.node(state)
    finish(tree.expand(root))
    for move, edge in tree.moves(root).items():
        assert tree.value_to_mover(root, edge) == pytest.approx(verdicts[move].values[0]), move


def test_khivas_tree_and_its_table_give_one_answer():
    state = tk.load("khiva").new(seed=7)
    table, explorer = tk.payoffs(state), tk.Explorer(state)
    assert "is now on" in ask(explorer, "tab", name="payoffs")["notice"]["text"]
    ask(explorer, "tab", name="tree")
    assert explorer.open_hand and table.dominated_rows
    assert set(starred(explorer)) == {row for row, share in table.row_mix.items() if share}
    assert float(explorer.graph.nodes[0]["values"][0]) == pytest.approx(table.value)
    verdicts = finish(rate_moves(state, is_open_hand=True))
    for row, cells in zip(table.rows, table.table, strict=True):
        mean = sum(
            cell * share for cell, share in zip(cells, table.column_mix.values(), strict=True)
        )
        assert float(verdicts[row].values[0]) == pytest.approx(mean)


def test_the_explorer_shows_how_often_and_what_is_believed():
    kuhn = tk.load("kuhn-poker")
    explorer = tk.Explorer(kuhn.new())
    assert frame(explorer)["about"][0].startswith(
        "In equilibrium, P1's margin is \N{MINUS SIGN}1/18 (\N{MINUS SIGN}0.0556)."
    )
    explorer.play("deal J")
    explorer.play("deal Q")
    assert {"check", "bet"} <= set(starred(explorer))
    explorer.play("bet")
    assert frame(explorer)["about"] == [
        # A third of -2, and two thirds of +1
        "In equilibrium, P1's margin is 0. The chance of winning is 67%.",
        "P1 cannot see everything, and expected \N{MINUS SIGN}1 for P1 from this move.",
        "In equilibrium P2 chooses call (33%) or fold (67%).",
        "P2 thinks this position 25% likely, and cannot tell it from one other. "
        "Any in the tree are pink.",
    ]
    texts = {each.name: each.text for each in explorer.figure.data}
    assert "\N{MINUS SIGN}1 · 33%" in texts["notes"] and texts["asides"] == (
        "25%",
        "\N{MINUS SIGN}2",
    )
    about = frame(explorer)["about"]
    explorer.by = "turn"
    assert frame(explorer)["about"] == about
    explorer.play("call")
    assert frame(explorer)["about"][0].startswith("P1's final margin is \N{MINUS SIGN}2")
    explorer.open_hand = True
    assert "In equilibrium" not in " ".join(frame(explorer)["about"])


def test_watch_shows_cfr_plus_converge():
    explorer = tk.Explorer(after(small("bluff.efg"), "low"))
    first = ask(explorer, "tab", name="watch")
    assert (first["search"]["algorithm"], first["steps"]["at"]) == ("cfr", 0)
    gains, raises, _ = (each["y"] for each in ask(explorer, "step", to=999)["chart"]["data"])
    assert gains[-1] < 0.02 < gains[0] and raises[-1] == pytest.approx(0.5, abs=0.03)
    assert "every secret" in ask(explorer, "search", algorithm="minimax")["about"][0]


def test_a_review_has_a_row_for_each_choice():
    record = tk.Record(small("entry.efg").new())
    record.play("open")
    record.play("fight")
    assert tk.review(record).to_dict("list") == {
        "move": ["open", "fight"],
        "seat": [0, 1],
        "best": ["open", "share"],
        "loss": [0, 2],
        "basis": ["proved", "proved"],
        "mistake": [False, True],
    }


def test_a_hint_says_how_to_mix():
    advice = tk.hint(after(tk.load("kuhn-poker"), "deal K, deal Q, bet").view(1))
    assert "P2 chooses call (33%) or fold (67%)" in advice.text()
    with pytest.raises(tk.InvalidInput, match="expected a view"):
        tk.hint(advice.view.sample(Random(0)))


@pytest.mark.parametrize(
    ("opens", "values"),
    [(False, ["\N{MINUS SIGN}1"] * 2), (True, ["\N{MINUS SIGN}1", "\N{MINUS SIGN}2"])],
)
def test_a_class_sees_every_card_but_its_values_need_a_switch_to_count_them(opens, values):
    state = after(tk.load("kuhn-poker"), "deal J, deal K")
    screen = ClassBoardScreen(state, MemoryStore(), "test", "en", hand_on=None)
    screen.draw()
    screen.answer({"action": "switch", "name": "open", "is_on": opens})
    rows = screen.answer({"action": "switch", "name": "values", "is_on": True})["teaching"][
        "values"
    ]
    screen.answer({"action": "vote"})
    screen.answer({"action": "count", "move": "bet", "by": 1})
    screen.answer({"action": "count", "move": "check", "by": 1})
    voted = screen.answer({"action": "reveal"})["teaching"]["vote"]["rows"][::-1]
    assert screen.table.privacy.sees_all
    assert [row["value"].split()[0] for row in rows + voted] == values * 2


def test_with_open_hands_a_choice_of_many_players_is_estimated():
    explorer = tk.Explorer(tk.load("khiva", players=5).new(seed=7), open_hand=True)
    assert {basis for _, basis in explorer.graph.nodes(data="basis")} == {"estimated"}


def test_a_tables_whole_turns_have_the_values_of_its_cells():
    cells = [[(3, 1), (0, 0)], [(1, 0), (2, 3)]]
    for open_hand in (False, True):
        start = tk.table_game(cells).new()
        explorer = tk.Explorer(start, by="turn", open_hand=open_hand)
        for row in start.moves():
            explorer.state = start.play(row)
        ends = [node for _, node in explorer.graph.nodes(data=True) if node["depth"] == 2]
        assert len(ends) == 4 and all(end["worth"] == end["state"].scores() for end in ends)


def test_a_move_of_another_equilibrium_is_no_mistake_but_a_dominated_one_is():
    def mistakes(game):
        found = []
        for move in game.new().moves():
            record = tk.Record(game.new())
            record.play(move)
            found.append(tk.review(record).loc[1, "mistake"])
        return found

    chicken = tk.table_game([[(0, 0), (-1, 1)], [(1, -1), (-9, -9)]], ["swerve", "straight"])
    assert mistakes(chicken) == [False, False]
    assert mistakes(small("dilemma.nfg")) == [True, False]


@pytest.mark.parametrize("by", ["move", "turn"])
def test_the_value_of_a_draw_does_not_count_a_secret_that_the_drawer_lacks(by):
    state = tk.load("karesansui").new(seed=7)
    other = state.view(0).sample(Random(3))
    assert state.to_move == tk.CHANCE and other != state
    shown = [list(tk.Explorer(each, by=by).graph.nodes(data="values")) for each in (state, other)]
    assert shown[0] == shown[1]


def test_opening_hands_in_a_small_game_keeps_the_tree_unfolded_and_solved():
    explorer = tk.Explorer(tk.load("kuhn-poker").new())
    for move in ("deal K", "deal Q", "bet"):
        explorer.play(move)
    before = {state for _, state in explorer.graph.nodes(data="state")}
    explorer.open_hand = True
    nodes = {each["state"]: each for each in explorer.graph.nodes.values()}
    assert set(nodes) == before and {each["basis"] for each in nodes.values()} == {"proved"}
    assert nodes[after(tk.load("kuhn-poker"), "deal K")]["values"][0] == 1  # the rival folds


def test_a_review_lists_a_loss_against_one_equilibrium_and_does_not_count_it():
    crash = tk.table_game([[(0, 0), (-1, 1)], [(1, -1), (-9, -9)]], ["swerve", "straight"])
    record = tk.Record(crash.new())
    record.play("straight")
    record.play("straight")
    findings = finish(review(record.node.line()))
    assert findings.mistakes == []
    [loss] = [each for each in findings.turning_points(0) if isinstance(each, Choice)]
    assert loss.gap.points == 8  # -9, where swerving gets -1


def test_blends_are_spoken_of_only_where_ties_allow_them():
    strict, tied = [[(2, 1), (0, 0)], [(0, 0), (1, 2)]], [[(0, 2), (0, 2)], [(-3, -1), (2, 1)]]
    texts = [tk.payoffs(tk.table_game(cells).new()).text() for cells in (strict, tied)]
    assert ["blends" in text for text in texts] == [False, True]
