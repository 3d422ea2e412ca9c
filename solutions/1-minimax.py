"""
1. In the reverse of the order below it visits about twenty times as many as in that order.
   No order visits more than minimax, since alpha-beta only ever leaves moves out.
   None changes the value.
2. A win now and a win in three moves are both worth 1, and `max` takes the first. Make an early
   win worth more: multiply the margin at the end by 1 more than the number of free squares.
3. Many orders of moves lead to one position, and that tree has each only once. `@functools.cache`
   above `minimax` remembers each state's value, which is called a transposition table.
"""


# %%
def minimax(state):
    """P1's margin at the end of the game, if both play their best from here."""
    if state.to_move is None:
        first, second = state.scores()
        return first - second
    values = [minimax(state.play(move)) for move in state.moves()]
    # The state says who is to move. In the ring game the seats do not simply alternate.
    return max(values) if state.to_move == 0 else min(values)


# %%
def perfect(view):
    """A move that is best for the seat to move, by minimax."""
    state = view.sample(Random())
    pick = max if view.seat == 0 else min
    return pick(state.moves(), key=lambda move: minimax(state.play(move)))


# %%
def alphabeta(state, alpha=-math.inf, beta=math.inf):
    """As minimax, for a value between alpha and beta, but with no move played needlessly."""
    if state.to_move is None:
        first, second = state.scores()
        return first - second
    for move in state.moves():
        value = alphabeta(state.play(move), alpha, beta)
        if state.to_move == 0:
            alpha = max(alpha, value)
        else:
            beta = min(beta, value)
        # Equal is enough: the other player has something just as good elsewhere.
        if alpha >= beta:
            break
    return alpha if state.to_move == 0 else beta


# %%
def order(state):
    """All the legal moves, with the most promising first."""
    lines_through = {"b2": 4, "a1": 3, "c1": 3, "a3": 3, "c3": 3}

    def promise(move):
        wins = state.play(move).scores()[state.to_move]
        return wins, lines_through.get(move, 2)

    return sorted(state.moves(), key=promise, reverse=True)
