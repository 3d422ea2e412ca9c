"""Questions on the hands, the end of the game and the score."""

from toolkit.catalog.khiva.components import value_of
from toolkit.catalog.khiva.practice.turns import Turn, of_rules
from toolkit.catalog.khiva.state import Facts
from toolkit.model.syllabus import Episode, Quiz, score_quiz


def cards_in_hand(rule: str, turn: Turn) -> Quiz | None:
    deal = of_rules(turn.events, "round.end")
    if turn.after.stage != "pick" or bool(deal) != (rule == "round.end"):
        return None
    old, new = (len(facts.players[1].hand) for facts in (turn.before, turn.after))
    # They forget the card that they are passed, or draw up at once, or add a whole new hand.
    mistakes = [old - 1, new + 1, new - 1] if deal else [old - 2, old, 5]
    swap = [each for each in turn.events if each.sentence in ("pass", "received")]
    reasons = deal or [each for each in swap if each.values["seat"] == 1]
    return turn.quiz("hand", new, mistakes, seat=1)._replace(reasons=reasons, then=turn.moves)


def cards_before_a_deal(turn: Turn) -> Quiz | None:
    """One turn too early for it."""
    is_low = len(turn.before.players[1].hand) == 3
    return cards_in_hand("choose.two", turn) if is_low else None


def who_is_passed(episode: Episode[Facts]) -> Quiz | None:
    if not (told := episode.told("choose.two", "pass")):
        return None
    seat, left = told.values["seat"], told.values["left"]
    others = [each for each in range(episode.game.players) if each != seat]
    place = "board:{}".format
    return Quiz("passed", told.values, left, others, "seat", place, plays=False, reasons=[told])


def is_it_over(turn: Turn) -> Quiz | None:
    if not turn.after.at_turn_start or of_rules(turn.events, "space.empty"):
        return None
    reasons = of_rules(turn.events, "camel.steps", "end.pile")
    answer = "ends" if turn.after.stage == "over" else "goes-on"
    quiz = turn.quiz("over", answer, ["ends", "goes-on"])
    return quiz._replace(option="ending", reasons=reasons)


# A mat shows the sum of each banked pile, so these ask what the sum is about to be.


def after_delivery(rule: str, turn: Turn) -> Quiz | None:
    if not (told := of_rules(turn.first_camel, "space.5")):
        return None
    seat, colour, tea = (told[0].values[name] for name in ("seat", "colour", "value"))
    game, player = turn.states[0].game, turn.before.players[seat]
    old, new = (game.score_sheet(facts, seat)[rule] for facts in (turn.before, turn.after))
    if rule == "score.tea":
        is_telling, mistakes = old > 0, [tea]
    else:
        is_telling = old < new and len(player.unscored) <= 5
        mistakes = [old + sum(map(value_of, player.unscored)), new + tea]
    quiz = turn.quiz("delivered", new, mistakes, seat=seat, colour=colour)
    return quiz._replace(reasons=told) if is_telling else None


def after_salt(episode: Episode[Facts]) -> Quiz | None:
    if not (told := episode.told("space.4", "salt")):
        return None
    game, before, _, after, _ = episode
    seat, value = told.values["seat"], told.values["value"]
    old, new = (game.score_sheet(facts, seat)["score.salt"] for facts in (before, after))
    mistakes = [value, new + 1]  # they forget the first, or take a token that has gone
    return Quiz("salt", {"seat": seat}, new, mistakes, reasons=[told]) if old else None


def gem_points(episode: Episode[Facts]) -> Quiz | None:
    gems = episode.before.players[0].gems
    if not episode.before.at_turn_start:
        return None
    return score_quiz(episode, "score.gems", 0, gems, (gems + 1) // 2, 0)


def tie(episode: Episode[Facts]) -> Quiz | None:
    game, facts = episode.game, episode.before
    ranks = [game.rank(facts, seat) for seat in (0, 1)]
    if not facts.at_turn_start or ranks[0][0] != ranks[1][0] or ranks[0][0] < 5:
        return None
    answer = "both" if ranks[0] == ranks[1] else str(ranks.index(max(ranks)))
    return Quiz("tie", {"points": ranks[0][0]}, answer, ["0", "1", "both"], "who", plays=False)
