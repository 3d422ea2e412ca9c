from fractions import Fraction

import pytest

import toolkit as tk
from tests.catalog.five_tribes_ring.positions import example as ring_example
from tests.catalog.khiva.positions import example, reveal
from tests.search.test_solver import BruteForce
from tests.search.toy_games import Blind

pytestmark = pytest.mark.usefixtures("sealed_bids")


def test_the_equilibrium_of_a_table_that_is_solved_by_hand():
    # 2p - (1 - p) = -p + (1 - p) gives p = 2/5, for rows and columns alike.
    table = tk.payoffs(Blind([[2, -1, 5], [-1, 1, 5], [-1, 0, 5]]).new())
    mix = {"pick 0": 0.4, "pick 1": 0.6, "pick 2": 0}
    assert (table.row_mix, table.column_mix) == (pytest.approx(mix), pytest.approx(mix))
    assert table.value == pytest.approx(0.2)
    assert table.dominated_rows == {"pick 2": "pick 1"}
    assert list(table.dominated_columns) == ["pick 2"]


def test_the_equilibrium_leaves_out_a_dominated_choice_that_would_do_as_well():
    # Against the first row every column loses 2, but only the first is safe from the second row.
    table = tk.payoffs(Blind([[2, 2, 2], [-3, 10, 10], [-3, -1, 1]]).new())
    mix = {"pick 0": 1, "pick 1": 0, "pick 2": 0}
    assert (table.row_mix, table.column_mix, table.value) == (mix, mix, 2)


def test_equal_choices_do_not_dominate_each_other():
    table = tk.payoffs(Blind([[1, 1], [1, 1]]).new())
    assert (table.dominated_rows, table.dominated_columns, table.value) == ({}, {}, 1)


def test_khivas_table_has_a_cell_for_each_pair_of_cards():
    table = tk.payoffs(example())
    assert table.rows == ["play white 2", "play white 5", "play green 1"]
    assert table.columns == ["play white 3", "play blue 4", "play black 5"]
    for row, values in zip(table.rows, table.table, strict=True):
        for column, value in zip(table.columns, values, strict=True):
            state = reveal(example(), row.removeprefix("play "), column.removeprefix("play "))
            assert isinstance(value, Fraction)
            assert value == BruteForce("turn").values(state, 0 if state.at_turn_start else 1)[0]


def test_neither_player_gains_by_leaving_the_equilibrium():
    table = tk.payoffs(example())
    rows, columns = table.row_mix.values(), table.column_mix.values()
    against_mix = [sum(map(float.__mul__, columns, map(float, row))) for row in table.table]
    by_column = zip(*table.table, strict=True)
    for_mix = [sum(map(float.__mul__, rows, map(float, column))) for column in by_column]
    assert max(against_mix) == pytest.approx(table.value) == min(for_mix)


def test_the_heat_map_marks_dominated_choices_and_the_mix():
    figure = tk.plot_payoffs(tk.payoffs(Blind([[2, -1], [-1, 1], [-1, 0]]).new()))
    assert [list(row) for row in figure.data[0].z] == [[2, -1], [-1, 1], [-1, 0]]
    assert figure.layout.yaxis.ticktext == (
        "<b>pick 0<br>40%</b>",
        "<b>pick 1<br>60%</b>",
        "<s>pick 2</s>",
    )


@pytest.mark.parametrize(
    "state",
    [ring_example(), tk.load("khiva", players=3).new(1), tk.load("karesansui").new(1)],
    ids=["open", "three players", "a draw"],
)
def test_other_positions_are_refused(state):
    with pytest.raises(tk.InvalidInput, match="two players who are about to choose at once"):
        tk.payoffs(state)


def test_a_turn_that_has_begun_is_refused():
    with pytest.raises(tk.InvalidInput, match="about to choose"):
        tk.payoffs(example().play("play white 2").play("pass green 1"))
