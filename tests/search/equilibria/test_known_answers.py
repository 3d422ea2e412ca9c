from fractions import Fraction

import pytest

import toolkit as tk
from tests.small_games import SIGNS, after, rock_paper_scissors, small
from tests.small_games.pig import pig

KUHN = tk.load("kuhn-poker")
THIRD = Fraction(1, 3)


@pytest.mark.parametrize(
    ("name", "line", "values"),
    [
        ("entry.efg", ["open", "share"], [2, 1]),
        ("both-gain.efg", ["much"], [8, 9]),
        ("umbrella.efg", ["take it"], [Fraction(16, 5)]),
        ("dilemma.nfg", ["tell", "tell"], [1, 1]),
    ],
)
def test_each_plays_for_their_own_payoff(name, line, values):
    state = small(name).new()
    assert tk.equilibrium(state).values == tk.solve(state).values == values
    for move in line:
        solution, view = tk.solve(state), state.view(state.to_move)
        assert (solution.best, solution.exact) == ([move], True)
        assert tk.hint(view).moves[0] == tk.bot("equilibrium").choose(view) == move
        assert tk.bot("mcts", seed=1).choose(view) == move
        state = state.play(move)


def test_the_bluff():
    game = small("bluff.efg")
    found, half = tk.equilibrium(game.new()), Fraction(1, 2)
    assert (found.values, found.may_have_others) == ([half, -half], False)
    assert found.policy(after(game, "high")) == {"raise": 1, "give up": 0}
    assert found.policy(after(game, "low")) == {"raise": half, "give up": half}
    assert found.policy(after(game, "low, raise")) == {"call": half, "fold": half}
    beliefs = {after(game, "high, raise"): 2 * THIRD, after(game, "low, raise"): THIRD}
    assert found.beliefs(after(game, "low, raise")) == beliefs


def test_kuhn_poker():
    found = tk.equilibrium(KUHN.new())
    assert found.values == [Fraction(-1, 18), Fraction(1, 18)]
    assert found.policy(after(KUHN, "deal J, deal K, check"))["bet"] == 1
    assert found.policy(after(KUHN, "deal K, deal J, check"))["bet"] == THIRD
    assert found.policy(after(KUHN, "deal K, deal Q, bet"))["call"] == THIRD
    bluffs = found.policy(after(KUHN, "deal J, deal Q"))["bet"]
    assert bluffs > 0 and found.policy(after(KUHN, "deal K, deal Q"))["bet"] == 3 * bluffs


def test_the_solver_goes_by_the_movers_card_alone_unless_hands_are_open():
    for rival in "QK":
        solution = tk.solve(after(KUHN, f"deal J, deal {rival}"))
        assert solution.move_values == {"check": -1, "bet": -1}
        assert (solution.exact, solution.open_hand) == (True, False)
    opened = tk.solve(after(KUHN, "deal J, deal K"), open_hand=True)
    assert opened.move_values == {"check": -1, "bet": -2}
    assert (opened.exact, opened.open_hand) == (False, True)
    assert tk.solve(KUHN.new(), open_hand=True).value == 0


def test_the_hint_bets_a_king_after_a_check():
    advice = tk.hint(after(KUHN, "deal J, deal K, check").view(1))
    assert (advice.moves, advice.as_good) == (["bet"], [])


@pytest.mark.parametrize("open_hand", [False, True])
def test_rock_paper_scissors_stays_simultaneous(own_games, open_hand):
    start = rock_paper_scissors().new()
    solution = tk.solve(start, open_hand=open_hand)
    assert (solution.value, solution.best) == (0, SIGNS)
    assert tk.solve(start).policy == dict.fromkeys(SIGNS, THIRD)
    assert tk.solve(start.play("rock")).move_values == dict.fromkeys(SIGNS, 0)
    assert tk.payoffs(start).column_mix == pytest.approx(dict.fromkeys(SIGNS, 1 / 3))


def test_a_simultaneous_choice_that_is_repeated_after_a_tie(own_games):
    """Its value v is that of the table with v on the diagonal, and 2 for a win with rock."""
    start = rock_paper_scissors(replays_ties=True, win_with_rock=2).new()
    value = tk.solve(start).value
    table = [[value, -1, 2], [1, value, -1], [-1, 1, value]]
    assert value > 0.1
    assert tk.solve(tk.table_game(table).new()).value == pytest.approx(value, abs=1e-9)
    assert tk.payoffs(start).value == pytest.approx(value, abs=1e-9)


@pytest.mark.slow
def test_pig(own_games):
    assert tk.solve(pig(2).new()).value == Fraction(5, 7)
    solution = tk.solve(pig(20).new())
    assert solution.value == pytest.approx(0.2311171, abs=1e-7)
    assert solution.exact and not solution.repeats


@pytest.mark.parametrize(("prize", "value", "move"), [(1, 1, "leave"), (-1, 0, "wait")])
def test_one_who_may_wait_for_ever_takes_a_win_and_puts_off_a_loss(own_games, prize, value, move):
    @tk.register
    class Dawdle(tk.SimpleGame):
        name, players, start, all_moves = "dawdle", 1, 0, ["wait", "leave"]
        rules = {"score.leave": "Leaving scores."}

        def to_move(self, place):
            return None if place == 2 else 0

        def moves(self, place):
            return self.all_moves

        def play(self, place, move):
            return 1 - place if move == "wait" else 2

        def scores(self, place):
            return [prize * (place == 2)]

    start = tk.load("dawdle").new()
    assert (tk.solve(start).value, tk.hint(start.view(0)).moves) == (value, [move])


def test_a_player_who_forgets_is_refused():
    def junction(onward):
        return "Driver", "a junction", {"exit": onward[0], "go on": onward[1]}

    game = tk.tree_game(junction((0, junction((4, 1)))))
    with pytest.raises(tk.InvalidInput, match="no equilibrium: P1 can forget what they did"):
        tk.equilibrium(game.new())
    assert not tk.solve(game.new()).exact


def test_a_game_that_is_too_large_is_refused():
    with pytest.raises(tk.InvalidInput, match=r"no equilibrium: .* more than 500 states"):
        tk.equilibrium(tk.load("khiva").new(seed=7), max_nodes=500)
    with pytest.raises(tk.InvalidInput, match="khiva is too large"):
        tk.bot("equilibrium").choose(tk.load("khiva").new(seed=7).view(0))


def test_a_policy_is_asked_only_of_states_that_can_follow():
    game = tk.load("tic-tac-toe")
    found = tk.equilibrium(after(game, "a1, b2, c3, a2"))
    with pytest.raises(tk.InvalidInput, match="cannot follow"):
        found.policy(after(game, "a1"))


def test_cards_that_are_dealt_already_stay_secret():
    """By Kuhn's solution, P2 calls a bet with a queen one time in three, and then loses 1."""
    for card in "JK":
        state = after(KUHN, f"deal {card}, deal Q, bet")
        found = tk.equilibrium(state)
        assert found.policy(state) == {"call": THIRD, "fold": 2 * THIRD}
        assert (found.values, found.exploitability) == ([1, -1], 0)


class Honest:
    """It bets and calls with a king, and with nothing else."""

    def choose(self, view):
        wanted = ("bet", "call") if "K" in view.facts.cards else ("check", "fold")
        return next(move for move in view.moves() if move in wanted)


def test_a_bot_that_never_bluffs_is_beaten_by_bluffs():
    """Against it, P1 makes 1/6 with the best of each card, where it made 0 itself. P2 makes 1/3."""
    found = tk.exploitability(KUHN, Honest())
    assert found.gains == [Fraction(1, 6), Fraction(1, 3)] and found == 0.25
    assert found.policy(after(KUHN, "deal J, deal Q"))["bet"] == 1
    assert tk.exploitability(KUHN, "equilibrium") == 0


def test_the_equilibrium_bot_mixes_as_its_policy_says():
    bot, view = tk.bot("equilibrium", seed=1), after(KUHN, "deal K, deal Q, bet").view(1)
    assert 160 < [bot.choose(view) for _ in range(600)].count("call") < 240


def test_a_bot_that_cheats_on_the_rules_is_named():
    class Wild:
        def choose(self, view):
            return "raise"

    with pytest.raises(
        tk.InvalidInput, match="bot: it chose 'raise', but the moves are check, bet"
    ):
        tk.exploitability(KUHN, Wild())


def test_a_simple_game_may_say_that_it_has_payoffs(own_games):
    @tk.register
    class Gift(tk.SimpleGame):
        name, start, all_moves, has_payoffs = "gift", "", ["much", "little"], True
        rules = {"score.gift": "Both get what was chosen."}

        def to_move(self, chosen):
            return None if chosen else 0

        def moves(self, chosen):
            return self.all_moves

        def play(self, chosen, move):
            return move

        def scores(self, chosen):
            return {"": [0, 0], "much": [Fraction(7, 3), 9], "little": [0.1, 0]}[chosen]

    start = tk.load("gift").new()
    tk.check_game(start.game)
    assert tk.solve(start).move_values == {"much": Fraction(7, 3), "little": Fraction(1, 10)}
    assert tk.solve(start).text().startswith("P1's payoff is +7/3. Best: much.")
    assert tk.bot("greedy").choose(start.view(0)) == "much"
    assert start.play("much").prompt().text() == "Game over. The payoffs are P1 7/3 and P2 9."


def test_seltens_horse_has_one_of_its_two_outcomes_and_says_that_there_may_be_others():
    def third(left, right):
        return "Third", "somebody went down", {"L": left, "R": right}

    second = "Second", {"d": third((4, 4, 0), (0, 0, 1)), "c": (1, 1, 1)}
    horse = "First", {"D": third((3, 3, 2), (0, 0, 0)), "C": second}
    found = tk.equilibrium(tk.tree_game(horse, ["First", "Second", "Third"]).new())
    assert tuple(found.values) in {(1, 1, 1), (3, 3, 2)} and found.may_have_others
