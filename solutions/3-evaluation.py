"""
1. The search stops at the end of the turn, so whatever pays off later must be in the evaluation.
   A search to the end of the game would need the margin alone.
2. At 30 no use of the gardener ever looks worth it, until its value fades in the last turns. At 0
   it is used at the first chance of any gain, and so is not there when it would bring more.
3. Of many weights that are equally good, some do well on those deals by luck, and tuning picks
   just those. A game's margin varies by about 13 points, so the interval of a mean over n games is
   about 2 * 13 / sqrt(n) each way. That is under 1 only from about 700 games on.
"""


# %%
@cache
def begun_circles(garden):
    """A list with a pair (whirls so far, whirls needed) for each begun circle."""
    return [(at.count("w"), len(at)) for at in meetings(garden) if set(at) == {"w", "."}]


# %%
@cache
def misfit(garden):
    """The breaks to expect: for each free cell, the mean over the box's tiles, all added up."""
    total = 0
    for cell in CELLS:
        if not garden[cell[0]][cell[1]]:
            for face, copies in TILES.items():
                total += copies * min(breaks(garden, cell, way) for way in (face, turned(face)))
    return total / sum(TILES.values())


# %%
def free_cells(garden):
    return sum(row.count("") for row in garden)


def points_to_come(player, time):
    """`time` falls from 1 to 0 over the last five turns."""
    garden = garden_of(player)
    points = sum(
        (8 if needed == 4 else 2) * (whirls / needed) ** 1.5
        for whirls, needed in begun_circles(garden)
    )
    # A free cell will bring points some day, so filling it now gains less than it seems to.
    points += 0.2 * free_cells(garden) - 1.2 * misfit(garden)
    points += time * 0.7 * min(player["virtue"], 5)
    if not player["gardener_used"]:
        points += time * 1.8
    return points


def evaluate(state, seat):
    """A guess at the seat's final margin."""
    if state.to_move is None:
        return margin(state, seat)
    players = state.to_position()["players"]
    time = min(max(free_cells(garden_of(player)) for player in players), 5) / 5
    own, rivals = (points_to_come(players[each], time) for each in (seat, 1 - seat))
    return margin(state, seat) + own - rivals
