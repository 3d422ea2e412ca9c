"""Questions on the camels: which one moves, who moves it, where it stops and what that gives."""

from toolkit.catalog.khiva.components import COLOURS, OUTPOST, colour_of, value_of
from toolkit.catalog.khiva.practice.turns import Turn, of_rules
from toolkit.catalog.khiva.rules.roads import journey
from toolkit.catalog.khiva.state import CITY, Spot, spot_place
from toolkit.model.events import Event, Narrator
from toolkit.model.syllabus import Quiz

TWISTS = ("camel.back", "camel.jump", "camel.overshoot")
WHO = ["0", "1", "both", "neither"]

# What a seat gets, by the sentence that says so.
REWARDS = {
    ("space.1", "gems"): "gem",
    ("space.2", "carpet"): "carpet",
    ("space.3", "gems"): "gems",
    ("space.4", "offered"): "choice",
    ("space.4", "too-dear"): "carpet",
    ("space.empty", "no-carpet"): "nothing",
}
# The options for each rule, which are the same whatever the answer is.
OFFERED = {
    "space.2": ["carpet", "gem", "gems", "choice"],
    "space.4": ["carpet", "choice", "nothing", "gems"],
    "space.empty": ["carpet", "nothing", "gem", "gems"],
}


def which_is_first(turn: Turn) -> Quiz | None:
    colours, told = [colour_of(card) for card in turn.cards], turn.first_camel[0]
    lowest = colour_of(min(turn.cards, key=value_of))
    if len(set(colours)) < 3 or told.values["colour"] == lowest:
        return None
    quiz = turn.quiz("first", told.values["colour"], [lowest, *colours])
    return quiz._replace(place="camel:{}".format, reasons=[told])


def who_moves(turn: Turn) -> Quiz | None:
    if not of_rules(turn.first_camel, "camel.consolation"):
        return None
    return _who("mover", of_rules(turn.first_camel, "camel.lowest"), turn)


def who_is_rewarded(turn: Turn) -> Quiz | None:
    told = of_rules(turn.first_camel, "space.who")
    return _who("rewarded", told, turn) if told else None


def _who(question: str, told: list[Event], turn: Turn) -> Quiz:
    about = told[0].values
    quiz = turn.quiz(question, str(about["seat"]), WHO, colour=about["colour"])
    return quiz._replace(
        option="who", reasons=told, point_at=[*quiz.point_at, f"camel:{about['colour']}"]
    )


def where_it_stops(rule: str, turn: Turn) -> Quiz | None:
    """A spot is a number here: 0 is the city, and the rival's road counts down from it."""
    told = of_rules(turn.first_camel, "camel.steps", *TWISTS)
    is_contested = of_rules(turn.first_camel, "camel.consolation")
    if is_contested or {each.rule for each in told} != {"camel.steps", rule}:  # one rule at a time
        return None
    seat, colour, steps = (told[0].values[name] for name in ("seat", "colour", "steps"))

    def number(spot: Spot) -> int:
        return spot.space if spot.road == seat else -spot.space

    def place(at: int) -> str:
        return spot_place(Spot(seat if at > 0 else 1 - seat, abs(at)) if at else CITY)

    start = number(turn.before.camels[COLOURS.index(colour)].spot)
    stop = number(Spot(told[0].values["road"], told[0].values["space"]))
    if rule == "camel.back" and stop < 0:  # the city has not come into it
        return None
    mistakes = {
        # They count the space that it stands on, or start again from the city.
        "camel.steps": [stop - 1, steps],
        # They count the city, or go on down the rival's road.
        "camel.back": [stop - 1, max(start - steps, -OUTPOST), steps],
        # They count the other camel's space.
        "camel.jump": [start + steps, stop + 1],
        # It bounces back, or may not move at all.
        "camel.overshoot": [2 * OUTPOST - start - steps, start],
    }[rule]
    # From the outpost it goes on to the city, so that would be right too.
    among = range(-OUTPOST if stop < OUTPOST else 1, OUTPOST + 1)
    quiz = turn.quiz("stop", stop, mistakes, colour=colour, seat=seat, rival=1 - seat)
    quiz = quiz._replace(option="spot", place=place, among=among)
    return quiz._replace(reasons=told, point_at=[*quiz.point_at, f"camel:{colour}"])


def stops_short(turn: Turn) -> Quiz | None:
    """It sets off along its driver's road, and all but reaches the outpost."""
    quiz = where_it_stops("camel.steps", turn)
    is_near = quiz and quiz.answer == OUTPOST - 1 != quiz.reasons[0].values["steps"]
    return quiz if is_near else None


def most_gems(turn: Turn) -> Quiz | None:
    """Asked before the reveal, since afterwards the picture has a button for each number."""
    state = turn.states[1]
    if state.facts.stage != "boost" or state.facts.colour != turn.first_camel[0].values["colour"]:
        return None
    seat, most = state.facts.driver, len(state.moves()) - 1
    player = turn.before.players[seat]
    why = state.game.refusal(state.facts, f"boost {most + 1}", Narrator(state.game.name))
    mistakes = [player.gems, value_of(turn.cards[seat]), 0]
    quiz = turn.quiz("most-gems", most, mistakes, seat=seat)
    return quiz._replace(reasons=[why], then=turn.moves[:1])


def boosted_steps(turn: Turn) -> Quiz | None:
    if not (quiz := most_gems(turn)):
        return None
    move, gems = f"boost {quiz.answer}", int(quiz.answer)
    told = of_rules(turn.states[1].explain(move), "camel.boost", "camel.steps")[:2]
    seat, colour, steps = (told[1].values[name] for name in ("seat", "colour", "steps"))
    mistakes = [steps - gems]
    quiz = turn.quiz("steps", steps, mistakes, seat=seat, colour=colour, gems=gems)
    return quiz._replace(reasons=told, then=[turn.moves[0], move])


def reward(rule: str, turn: Turn) -> Quiz | None:
    # A pile can be empty only for a later camel.
    events = turn.events if rule == "space.empty" else turn.first_camel
    told = next((each for each in events if each.rule == rule), None)
    return None if of_rules(events, *TWISTS) else _reward(rule, told, events, turn)


def other_reward(rule: str, turn: Turn) -> Quiz | None:
    """It only looks like a case of the rule: a 2 stops elsewhere, or a carpet is still left."""
    events = turn.first_camel
    told = next((each for each in events if (each.rule, each.sentence) in REWARDS), None)
    if not told or value_of(turn.cards[told.values["seat"]]) != 2 or of_rules(events, *TWISTS):
        return None
    is_lookalike = (told.rule == "space.2") == (rule == "space.empty")
    return _reward(rule, told, events, turn) if is_lookalike else None


def _reward(rule: str, told: Event | None, events: list[Event], turn: Turn) -> Quiz | None:
    if not told or (answer := REWARDS.get((told.rule, told.sentence))) not in OFFERED[rule]:
        return None
    quiz = turn.quiz("reward", str(answer), OFFERED[rule], seat=told.values["seat"])
    return quiz._replace(option="reward", reasons=[*of_rules(events, "camel.steps"), told])


def gems_after(rule: str, turn: Turn) -> Quiz | None:
    events = turn.first_camel
    if not (told := of_rules(events, rule)) or of_rules(events, *TWISTS):
        return None
    seat = told[0].values["seat"]
    card = turn.cards[seat]
    own_stop = journey(turn.before, colour_of(card), seat, value_of(card)).stop
    if rule == "camel.consolation" and own_stop.space == 1:  # a wrong idea would be right too
        return None
    old, new = (facts.players[seat].gems for facts in (turn.before, turn.after))
    # They expect no gem, or the other space's gems.
    quiz = turn.quiz("gems", new, [old, old + 1, old + 2], seat=seat)
    cause = of_rules(events, "camel.lowest" if rule == "camel.consolation" else "camel.steps")
    return quiz._replace(reasons=[*cause, *told], point_at=[*quiz.point_at, f"gems:{seat}"])


def banked(turn: Turn) -> Quiz | None:
    if not (told := of_rules(turn.first_camel, "space.5")):
        return None
    seat, colour, tea = (told[0].values[name] for name in ("seat", "colour", "value"))
    unscored = turn.before.players[seat].unscored
    if not 0 < len(unscored) <= 4:
        return None
    points, carpets = sum(each.values["value"] for each in told), sum(map(value_of, unscored))
    # They forget the carpets or the tea, or bank carpets of every colour.
    mistakes = [tea, tea + carpets, points - tea or carpets]
    quiz = turn.quiz("banked", points, mistakes, seat=seat, colour=colour)
    return quiz._replace(
        reasons=told, point_at=[*quiz.point_at, f"camel:{colour}", f"unscored:{seat}"]
    )
