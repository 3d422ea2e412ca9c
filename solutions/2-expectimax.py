"""
1. When two sure points lose, they are worth nothing. The card is worth 1.73 on average, but it is
   a 3 four times in 22, and then it wins. Whoever is behind wants risk, and whoever leads does not.
2. It does. A sure 2 beats a card worth 1.73, but cubed the sure one is 8 and the card
   (10 + 8 * 8 + 4 * 27) / 22 = 8.27. Minimax needs only the order of values to be right. A mean
   needs their sizes too, so a guess must be in proportion to what you play for.
3. A mean depends on every outcome, and one that is not yet searched could be of any size. If the
   margins have known bounds, the outcomes so far bound the mean, and then a cut is possible.
4. Every searcher beats `random` clearly, and Depth 3 beats the others. To tell Depth 1 from
   Depth 2 takes far more games than these: an interval halves when the games are four times as
   many. All the games also begin from one position, so they say little about any other. It favours
   P1, who wins most games between two searchers, so a bot that always sat there would seem the
   stronger.
"""


# %%
@cache
def expectimax(state):
    """P1's expected margin at the end of the game, if both play their best from here."""
    if state.to_move is None:
        first, second = state.scores()
        return first - second
    if state.to_move == tk.CHANCE:
        return sum(odds * expectimax(state.play(move)) for move, odds in state.odds().items())
    values = [expectimax(state.play(move)) for move in state.moves()]
    return max(values) if state.to_move == 0 else min(values)


# %%
def outcomes(graph, root):
    """{P1's final margin: its probability}"""
    share, found = dict.fromkeys(graph, 0) | {root: 1}, {}
    for node in nx.topological_sort(graph):
        for _, child, odds in graph.out_edges(node, data="odds"):
            share[child] += share[node] * odds
        if node.to_move is None:
            first, second = node.scores()
            found[first - second] = found.get(first - second, 0) + share[node]
    return found


# %%
@cache
def winning_chance(state):
    """P1's chance of winning, if both play for the win from here."""
    if state.to_move is None:
        return (0 in state.winners()) / len(state.winners())
    values = {move: winning_chance(state.play(move)) for move in state.moves()}
    if state.to_move == tk.CHANCE:
        return sum(odds * values[move] for move, odds in state.odds().items())
    return max(values.values()) if state.to_move == 0 else min(values.values())


# %%
def lookahead(state, turns):
    """P1's expected margin after so many more turns have ended, if both play their best."""
    if state.to_move is None or turns == 0:
        first, second = state.scores()
        return first - second
    values = {}
    for move in state.moves():
        after = state.play(move)
        values[move] = lookahead(after, turns - 1 if after.at_turn_start else turns)
    if state.to_move == tk.CHANCE:
        return sum(odds * values[move] for move, odds in state.odds().items())
    return max(values.values()) if state.to_move == 0 else min(values.values())
