"""The explanation of a move in two or three sentences."""

from typing import Any

from toolkit.coach.accounts import LEADER, REST, TIE_BREAK, Account, Part
from toolkit.coach.why import Gains, Option, Why
from toolkit.language.formatting import points, signed
from toolkit.language.messages import Messages
from toolkit.language.players import called
from toolkit.model.game import Game
from toolkit.model.move_words import each_in_words, in_words
from toolkit.search.values import SAME, is_only_a_tie_break

PARTS_NAMED = (3, 4, 5)  # more only while a great part would be left among the smaller things
MOST_RULES = 3
MINOR = 0.25  # of the greatest. In a mean, a rule that adds less is not named.
MINUS = "\N{MINUS SIGN}"


def why_sentences(why: Why, words: Messages) -> list[str]:
    """What each does now, the reply that matters, and where the difference comes from."""
    game, (best, other) = why.start.game, names_of(why, words)
    now = [_now(option, why, words) for option in (why.best, why.other)]
    key = "why:now-both" if now[0] == now[1] else "why:now"
    key = key if why.best.now or why.other.now else "why:now-neither"
    found = [words(key, best=best, other=other, best_now=now[0], other_now=now[1])]
    if (reply := why.reply) and round(why.points, digits_for(why)):
        seat, name = reply.start.to_move or 0, in_words(reply.start, reply.moves, words)
        clauses = _gains(reply.gains, seat, game, words)
        key = f"why:{reply.kind}{'-gains' if clauses else ''}"
        gains = words("why:all", clauses=clauses) if clauses else ""
        found.append(words(key, seat=seat, mover=why.seat, reply=name, gains=gains))
    return [*found, _in_all(why, words)]


def names_of(why: Why, words: Messages) -> list[str]:
    options = (why.best, why.other)
    names = [in_words(each.usual.steps[0].before, each.moves, words) for each in options]
    if names[0] == names[1]:  # they come to the same, and differ only on the way
        return each_in_words(why.start, [each.first_moves for each in options], words)
    return names


def quoted(names: list[str], words: Messages) -> str:
    return words("why:all", clauses=[words("why:quote", name=name) for name in names])


def _now(option: Option, why: Why, words: Messages) -> str:
    clauses = _gains(option.now, why.seat, why.start.game, words, is_brief=option.is_a_mean)
    if not clauses:
        return words("why:nothing")
    own = [] if why.seat in option.now else [words("why:earns-nothing", seat=why.seat)]
    gains = words("why:all", clauses=own + clauses)
    return words("why:on-average", gains=gains) if option.is_a_mean else gains


def _gains(
    gains: Gains, first: int, game: Game[Any], words: Messages, is_brief: bool = False
) -> list[str]:
    """Such as "earns P1 3 points (Viziers)" and "costs P2 10 points (Viziers)"."""
    clauses = []
    for seat in sorted(gains, key=lambda seat: seat != first):
        sheet = sorted(gains[seat].items(), key=lambda each: -abs(each[1]))
        total = round(sum(size for _, size in sheet), 1)
        if not total and seat != first:
            continue
        titles = [(rule_title(rule, game, words), size) for rule, size in sheet]
        if is_brief or len(sheet) == 1:
            rules = [title for title, size in titles if abs(size) >= MINOR * abs(sheet[0][1])]
        else:
            rules = [f"{title} {signed(size)}" for title, size in titles]
        listed = words("list:comma").join(rules[:MOST_RULES] + ["…"] * (len(rules) > MOST_RULES))
        key = "why:costs" if total < 0 else "why:earns" if total else "why:evens"
        clauses.append(words(key, seat=seat, count=abs(total), points=points(total), rules=listed))
    return clauses


def _in_all(why: Why, words: Messages) -> str:
    if why.points < SAME:
        return words("why:level")
    if is_only_a_tie_break(why.points):
        return words("why:tie-break")
    for most in PARTS_NAMED:
        total, rows = rounded_parts(why.parts, most, digits_for(why))
        rest = rows.pop(REST, 0)
        if rest < total and abs(rest) <= max(map(abs, rows.values()), default=0) / 2:
            break
    if not (total and any(size > 0 for size in rows.values())):
        return words("why:slight", points=amount(total)) if total else words("why:nearly-level")
    sides: dict[bool, list[str]] = {True: [], False: []}  # for the first, and against it
    told: list[Part] = []
    for part in sorted(rows, key=lambda part: (rows[part] < 0, part.whose != why.seat)):
        side = sides[rows[part] > 0]
        # The owner goes without saying only where nobody else can be meant.
        before = {(each.whose, each.kind == "penalty") for each in (told[-1:] if side else told)}
        is_again = before == {(part.whose, False)}
        side.append(part_clause(part, rows[part], why.seat, why.start.game, words, is_again))
        told.append(part)
    reasons = words("why:but" if sides[False] else "why:all", clauses=sides[True], but=sides[False])
    key = "why:parts-and-rest" if rest else "why:parts"
    return words(key, points=amount(total), reasons=reasons, rest=figure(rest))


def digits_for(why: Why) -> int:
    """A very small difference is spelt out only if it is exact."""
    size = why.points
    if why.is_forecast:
        return 2 if 0.05 <= size < 0.1 else 1  # as the gap beside it is written
    return 1 if size >= 0.25 or size < SAME else 2 if size >= 0.025 else 3


def rounded_parts(parts: Account, most: int, digits: int = 1) -> tuple[float, Account]:
    """Their sum and the greatest of them, with a rest that makes the figures add up as shown."""
    total = round(round(sum(parts.values()), 9), digits)
    named = {
        part: round(size, digits) for part, size in parts.items() if part not in (TIE_BREAK, REST)
    }
    main = max(named, key=named.__getitem__, default=None)  # always told, as it is the reason
    told = sorted(filter(named.get, named), key=lambda part: part != main)[:most]
    rows = {part: size for part, size in named.items() if part in told}
    rest = round(total - sum(rows.values()), digits)
    return total, rows | ({REST: rest} if rest else {})


def amount(size: float) -> str:
    return f"{abs(size):g}"


def figure(size: float) -> str:
    return f"{'+' if size > 0 else MINUS}{amount(size)}" if size else "0"


def part_clause(
    part: Part, size: float, seat: int, game: Game[Any], words: Messages, is_again: bool = False
) -> str:
    """Such as "P2 gets 10 less from Viziers". If it `is_again` about one owner, none is named."""
    way = "more" if (size > 0) == (part.whose == seat) else "less"
    if part.whose is None:
        return words("why:leader" if part == LEADER else "why:rest", points=amount(size), way=way)
    if part.kind != "topic":
        source = words("why:rule", name=rule_title(part.name, game, words))
    else:
        source = words("why:topic", name=words(f"topic:{part.name}"))
    key = "why:penalty" if part.kind == "penalty" else "why:part-again" if is_again else "why:part"
    return words(key, owner=called(part.whose), points=amount(size), way=way, source=source)


def rule_title(rule: str, game: Game[Any], words: Messages) -> str:
    return game.rules[rule].title(words.lang) if rule in game.rules else rule
