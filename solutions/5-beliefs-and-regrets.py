"""
1. It bets the jack about a third as often as the king. A bet is then the jack's one time in four,
   which is where the chart crosses the line: the queen gains nothing by calling or by folding, so
   nothing can be read from the bet.
2. No: as P1 you lose at least about 1/18 of a chip a hand in the long run. But it does not adapt.
   A best response to a player who always folds would always bet, and would win more.
3. The rival chose which card to play and which to pass, and so which to keep. A card that is good
   in this position is likelier to have been kept. Bayes' rule needs the rival's policy for that.
4. In each such table you would act as if you knew the rival's hand, and the rival as if they knew
   yours. You must play alike against all the hands that you cannot tell apart, and a rival who
   cannot see your hand can be bluffed. That is what information sets are for.
"""


# %%
def reach(tree, policy, node, without=None):
    """The probability that play gets to the node, leaving out the moves of the seat `without`."""
    path, product = nx.shortest_path(tree, 0, node), 1
    for parent, child in nx.utils.pairwise(path):
        if mover(tree, parent) != without:
            product *= chance_of(tree, policy, parent, child)
    return product


# %%
def beliefs(tree, policy, nodes):
    """{node: the probability of being there, given that play has come to one of the nodes}"""
    weights = {node: reach(tree, policy, node) for node in nodes}
    return {node: weight / sum(weights.values()) for node, weight in weights.items()}


# %%
def holding(view, card):
    """The probability that the rival holds a card, such as "blue 3". Both hands are of one size."""
    hand, played, passed = known(view)
    if card in hand or card in played:
        return 0
    if card == passed:
        return 1
    # The card that we passed takes one place in the rival's hand, and is not among the unseen.
    sure = 1 if passed else 0
    return Fraction(len(hand) - sure, 25 - len(hand) - len(played) - sure)


# %%
def regret_matching(regrets):
    """From {move: regret} to a new dict {move: probability}, with the same moves."""
    positive = {move: max(regret, 0) for move, regret in regrets.items()}
    total = sum(positive.values())
    return {move: each / total if total else 1 / len(regrets) for move, each in positive.items()}


# %%
def self_play(table, rounds):
    """Two lists: the mean probability of each row, and that of each column."""
    rows, columns = range(len(table)), range(len(table[0]))
    regrets = [dict.fromkeys(rows, 0), dict.fromkeys(columns, 0)]
    means = [[0] * len(rows), [0] * len(columns)]
    for _ in range(rounds):
        mixes = [regret_matching(own) for own in regrets]
        gains = [
            [sum(mixes[1][c] * table[r][c] for c in columns) for r in rows],
            [-sum(mixes[0][r] * table[r][c] for r in rows) for c in columns],
        ]
        for own, mean, mix, gain in zip(regrets, means, mixes, gains, strict=True):
            usual = sum(mix[move] * gain[move] for move in mix)
            for move in mix:
                own[move] += gain[move] - usual
                mean[move] += mix[move] / rounds
    return means


# %%
def regrets_in(tree, policy, nodes):
    """{move: this round's regret}, in the information set that has these nodes."""
    found = {}
    for node in nodes:
        seat = mover(tree, node)
        weight, usual = reach(tree, policy, node, without=seat), value(tree, policy, node, seat)
        for child in tree.successors(node):
            move, gain = move_to(tree, node, child), value(tree, policy, child, seat) - usual
            found[move] = found.get(move, 0) + weight * gain
    return found
