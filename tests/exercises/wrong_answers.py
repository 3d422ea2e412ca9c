"""Typical mistakes: a task, a change to its solution, and words that the check must then say."""

BY_SEAT = "return max(values) if state.to_move == 0 else min(values)"
BY_ODDS = "sum(odds * expectimax(state.play(move)) for move, odds in state.odds().items())"
VALUES = "[expectimax(state.play(move)) for move in state.moves()]"
ALTERNATING = """after = [state.play(move) for move in state.moves()]
    last = 0 if any(each.to_move == 1 for each in after) else 1
    return (min if (state.to_move if after[0].to_move is None else last) else max)(values)"""
IN_TURN = """def minimax(state, top=None):
    top = state.to_move == 0 if top is None else top
    values = [minimax(state.play(move), not top) for move in state.moves()]
    return (max if top else min)(values, default=state.scores()[0] - state.scores()[1])
def unused(state):"""
REMEMBERING = """known = {}
def alphabeta(state, alpha=-math.inf, beta=math.inf):
    if state not in known:
        known[state] = search(state, alpha, beta)
    return known[state]
def search("""
REMEMBERING_IN_A_CALL = """def alphabeta(state, alpha, beta, known=None):
    if state.to_move is None:
        return state.scores()[0] - state.scores()[1]
    known = {} if known is None else known
    for move in [] if state in known else state.moves():
        value = alphabeta(state.play(move), alpha, beta, known)
        alpha, beta = (alpha, min(beta, value)) if state.to_move else (max(alpha, value), beta)
        if alpha >= beta:
            break
    return known.setdefault(state, beta if state.to_move else alpha)
def unused("""
BONUS = ' + c * math.sqrt(math.log(parent["visits"]) / visits)'

WRONG = {
    "1-minimax": [
        ("minimax", "return first - second", "return first", "That is P1's score"),
        ("minimax", "return first - second", "return second - first", "That is P2's margin"),
        ("minimax", "state.to_move is None", "not state.to_move", "since 0 is false too"),
        ("minimax", BY_SEAT, "return max(values)", "P2 wants the least"),
        ("minimax", BY_SEAT, "return values[0]", "Are the others tried?"),
        ("minimax", BY_SEAT, "max(values)", "Is a return missing?"),
        ("minimax", BY_SEAT, ALTERNATING, "do not simply alternate"),
        ("minimax", "minimax(state.play(move))", "minimax(state)", "calls itself without end"),
        ("minimax", "minimax(state.play(move))", "minimax(state)", "the state that play returns"),
        ("minimax", "return first - second", "return state", "gave a position, and not a number"),
        ("minimax", "state.scores()", "state.score()", "AttributeError"),
        ("minimax", "def minimax(state)", "def minimax(state, top)", "a function of (state)"),
        ("minimax", "def minimax(state):", IN_TURN, "a player moves twice in a row"),
        ("minimax", "if state.to_move is None", "if False", "The game is over here"),
        ("best move", "max if view.seat == 0 else min", "max", "P2 wants the least"),
        ("best move", "pick(state.moves(), key", "0 and pick(state.moves(), key", "of the moves"),
        ("alpha-beta", "alpha >= beta", "False", "cannot matter"),
        ("alpha-beta", "alpha >= beta", "alpha > beta", "cannot matter"),
        ("alpha-beta", "alpha >= beta", "alpha <= beta", "Cut only when alpha >= beta"),
        ("alpha-beta", "play(move), alpha, beta)", "play(move))", "cannot matter"),
        ("alpha-beta", "play(move), alpha, beta)", "play(move), beta, alpha)", "value by minimax"),
        ("alpha-beta", "max(alpha, value)", "value", "value by minimax"),
        ("alpha-beta", "alpha if state.to_move == 0 else beta", "value", "the last move's value"),
        ("alpha-beta", "def alphabeta(", REMEMBERING, "only a bound"),
        ("alpha-beta", "in state.moves()", "in state.moves()[::-1]", "an order of its own"),
        ("alpha-beta", "def alphabeta(", REMEMBERING_IN_A_CALL, "only a bound"),
        ("alpha-beta", "alpha >= beta", "alpha >= min(beta, 1)", "Cut only when alpha >= beta"),
        ("alpha-beta", "in state.moves()", "in filter(state.play, state.moves())", "twice"),
        (
            "order",
            "state.play(move).scores()[state.to_move]",
            "minimax(state.play(move))",
            "3 moves",
        ),
        ("order", "reverse=True", "reverse=False", "the best move comes first"),
        ("order", "reverse=True)", "reverse=True)[:2]", "found it 0 times"),
    ],
    "2-expectimax": [
        ("expectimax", BY_ODDS, f"sum({VALUES}) / len(state.moves())", "the plain mean"),
        ("expectimax", BY_ODDS, f"{BY_ODDS} / len(state.moves())", "do not divide"),
        ("expectimax", "state.to_move == tk.CHANCE", "False", "Chance does not choose"),
        ("outcomes", "share[child] +=", "share[child] =", "Some paths meet"),
        ("outcomes", "found.get(first - second, 0) + ", "", "their chances add up"),
        ("outcomes", "share[node] * odds", "odds", "outcomes(graph, root) gave"),
        ("outcomes", "nx.topological_sort(graph)", "nx.dfs_preorder_nodes(graph, root)", "meet"),
        ("winning chance", " / len(state.winners())", " / 1", "half of one"),
        (
            "winning chance",
            "(0 in state.winners()) / len(state.winners())",
            "min(1, max(0, state.scores()[0] - state.scores()[1] + 0.5))",
            "a tie-break decides",
        ),
        ("lookahead", " if after.at_turn_start else turns", "", "That counts moves"),
        ("lookahead", "after.at_turn_start", "state.at_turn_start", "the state before the move"),
        ("lookahead", "turns == 0", "turns < 0", "No turn is left"),
    ],
    "3-evaluation": [
        ("circles", '== {"w", "."}', '<= {"w", "."}', "only once it has a whirl"),
        ("circles", 'set(at) == {"w", "."}', 'set(at) - {"."} == {"w"}', "in the score already"),
        ("circles", '== {"w", "."}', '>= {"w", "."}', "can never become a circle"),
        ("circles", '(at.count("w"), len(at))', 'at.count("w")', "a list of pairs"),
        ("circles", "len(at))", "4)", "2 on the border"),
        ("circles", "len(at))", 'at.count("."))', "all that it needs"),
        ("circles", "return [(", "yield from [(", "Return a list"),
        ("misfit", "(face, turned(face))", "[face]", "the better way"),
        ("misfit", " / sum(TILES.values())", "", "not their mean"),
        ("misfit", "if not garden[cell[0]][cell[1]]", "if True", "only free cells"),
        ("evaluation", " - rivals", "", "should add up to 0"),
        ("evaluation", "(seat, 1 - seat)", "(0, 1)", "should add up to 0"),
        ("evaluation", "return margin(state, seat)\n", "return 0\n", "The game is over"),
        ("evaluation", "state.to_move is None", "not state.to_move", "0 is false too"),
        ("evaluation", 'player["virtue"]', 'player["held"].count("s")', "(in points_to_come, line"),
    ],
    "4-monte-carlo": [
        ("play out", "odds := state.odds()", "False", "Chance draws by its odds"),
        ("play out", "rng.choice(state.moves())", "state.moves()[0]", "equally often"),
        ("play out", "rng.choice(state", "Random().choice(state", "Draw from rng"),
        ("play out", "while state.to_move is not None", "while state.to_move", "can only be"),
        ("expand", " if (*node, move) not in tree", "", "the children that are missing"),
        ("expand", "    tree.add_edge(node, child)\n", "", "and an edge to it"),
        ("expand", "state=state.play(move)", "state=state", "state is not that after"),
        ("expand", "visits=0", "visits=1", "Both start at 0"),
        ("back up", "range(len(node) + 1)", "range(1, len(node) + 1)", "the node () has"),
        ("back up", "+= result", "+= result * (-1) ** length", "always P1's"),
        ("select", "sign * total", "total", "turn its sign round"),
        ("select", BONUS, "", "with no bonus"),
        ("select", "total / visits", "total", "not by the mean"),
        ("select", "math.log(parent", "(parent", "logarithm is missing"),
        ("search", "range(simulations)", "range(1, simulations)", "the root has 0 visits"),
        ("search", "select(tree, node, c)", "rng.choice(list(tree[node]))", "Nearly all should"),
        ("search", "select(tree, node, c)", "select(tree, node)", "Is c handed on"),
        ("search", "back_up(tree, node, play", "back_up(tree, node, -play", "each visit adds"),
        ("search", "node = expand(", "expand(", "Its children have 0 visits"),
    ],
    "5-beliefs-and-regrets": [
        ("reach", "!= without", "not in (without, tk.CHANCE)", "the odds of the draws"),
        ("reach", "if mover(", "if not without or mover(", "seat 0 is false"),
        ("reach", "product *=", "product =", "how likely each is"),
        ("beliefs", " / sum(weights.values())", "", "must add up to 1"),
        ("beliefs", "reach(tree, policy, node)", "1", "evidence too"),
        ("holding", "card == passed", "False", "You passed it"),
        ("holding", "1 if passed else 0", "0", "is surely one"),
        ("holding", " or card in played", "", "It has been played"),
        ("regret matching", "max(regret, 0)", "abs(regret)", "0 if that is negative"),
        ("regret matching", "if total else 1 / len(regrets)", "", "ZeroDivisionError"),
        ("regret matching", "if total else", "if sum(regrets.values()) > 0 else", "in your sum"),
        ("regret matching", "/ total if total", "/ max(total, 1) if total", "add up to 1"),
        ("self-play", "gain[move] - usual", "gain[move]", "Do you subtract that?"),
        ("self-play", "gain[move] - usual", "usual - gain[move]", "the other way round"),
        ("self-play", "- usual", "- sum(gain) / len(gain)", "The plain mean of the moves"),
        (
            "self-play",
            "    rows, columns =",
            "    rounds = 4000\n    rows, columns =",
            "use `rounds`",
        ),
        ("self-play", "[-sum(", "[sum(", "the column player wants them low"),
        ("self-play", "+= mix[move] / rounds", "= mix[move]", "return that mean"),
        ("self-play", "own[move] +=", "own[move] =", "Add those up"),
        ("self-play", " / rounds", "", "add up to 1"),
        ("regrets", ", without=seat", "", "leave out the mover's own moves"),
        ("regrets", "weight * gain", "gain", "weighed by its reach"),
        ("regrets", "weight * gain", "-weight * gain", "The sign is wrong"),
        ("regrets", "found.get(move, 0) + ", "", "Add them up"),
    ],
}
