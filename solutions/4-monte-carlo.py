"""
1. With `c=0` a move whose first play-out was unlucky is hardly ever tried again. With `c=20` the
   visits are spread almost evenly, so the means stay close to those of random play.
2. Yes. `perfect` assumes a perfect rival, so to it all moves that hold the tie are alike. MCTS
   prefers those after which many replies lose, which pays against a weak player.
3. A mean over few visits may be high by luck. A move gets many visits only by staying good.
4. At a draw, pick the child by its odds in place of `select`, and add it if it is new. The bonus is
   added to a mean, so `c` must grow with the range of the results, or they must be scaled down.
"""


# %%
def play_out(state, rng):
    """P1's margin at the end of one random game from here."""
    while state.to_move is not None:
        if odds := state.odds():
            move = rng.choices(list(odds), list(odds.values()))[0]
        else:
            move = rng.choice(state.moves())
        state = state.play(move)
    first, second = state.scores()
    return first - second


# %%
def expand(tree, node, rng):
    """Add a child for one move that is untried at the node, with no visits yet, and return it."""
    state = tree.nodes[node]["state"]
    move = rng.choice([move for move in state.moves() if (*node, move) not in tree])
    child = (*node, move)
    tree.add_node(child, state=state.play(move), visits=0, total=0)
    tree.add_edge(node, child)
    return child


# %%
def back_up(tree, node, result):
    """Count a visit, and add P1's margin `result` to the total, from the node up to the root."""
    for length in range(len(node) + 1):
        above = tree.nodes[node[:length]]
        above["visits"] += 1
        above["total"] += result


# %%
def select(tree, node, c=1.4):
    """The child with the greatest score, for the player who is to move at the node."""
    parent = tree.nodes[node]
    # It is the mover at the node who chooses, and not the one at the child.
    sign = 1 if parent["state"].to_move == 0 else -1

    def score(child):
        visits, total = tree.nodes[child]["visits"], tree.nodes[child]["total"]
        return sign * total / visits + c * math.sqrt(math.log(parent["visits"]) / visits)

    return max(tree.successors(node), key=score)


# %%
def search(state, simulations, rng, c=1.4):
    """The tree after so many simulations."""
    tree = new_tree(state)
    for _ in range(simulations):
        node = ()
        while 0 < tree.out_degree(node) == len(tree.nodes[node]["state"].moves()):
            node = select(tree, node, c)
        if tree.nodes[node]["state"].to_move is not None:
            node = expand(tree, node, rng)
        back_up(tree, node, play_out(tree.nodes[node]["state"], rng))
    return tree
