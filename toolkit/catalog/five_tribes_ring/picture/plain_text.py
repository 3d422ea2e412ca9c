"""The ring game as text, for terminals and screen readers."""

from toolkit.catalog.five_tribes_ring.components import COLOURS, REGIONS
from toolkit.catalog.five_tribes_ring.scoring import score_sheet
from toolkit.catalog.five_tribes_ring.settings import Settings
from toolkit.catalog.five_tribes_ring.state import TURN_CARD_SEAT, Facts
from toolkit.language.messages import Messages


def text(settings: Settings, facts: Facts, words: Messages) -> str:
    lines = [words("list:comma").join(clock(settings, facts, words))]
    for name, meeples in zip(REGIONS, facts.regions, strict=True):
        colours = " ".join(words.name(COLOURS[letter]) for letter in meeples)
        lines.append(f"  {name}: {colours or '-'}")
    if facts.hand:
        lines.append(words("plain:hand", colours=[COLOURS[letter] for letter in facts.hand]))
    lines.append(words("plain:market", count=len(facts.market), djinns=facts.market))
    lines += [_player(settings, facts, seat, words) for seat in range(settings.players)]
    return "\n".join(lines)


def clock(settings: Settings, facts: Facts, words: Messages) -> tuple[str, str]:
    """The round, and the turn within it."""
    is_over = facts.stage == "over"
    last_begun = max(0, facts.turn - 1) if is_over else facts.turn
    round_index, turn_index = divmod(last_begun, settings.turns_per_round)
    key = "picture:round" if settings.rounds else "picture:round-unlimited"
    round_line = words(key, round=round_index + 1, rounds=settings.rounds or 0)
    if facts.extra:
        return round_line, words("picture:extra")
    return round_line, words("picture:turn", turn=turn_index + 1, turns=settings.turns_per_round)


def _player(settings: Settings, facts: Facts, seat: int, words: Messages) -> str:
    player = facts.players[seat]
    counts = {pile: getattr(player, pile) for pile in ("coins", "points", "killed", "loot")}
    cards = [
        *([words("picture:turn-card")] if seat == TURN_CARD_SEAT else []),
        *([words("picture:proviso")] if player.proviso else []),
        *map(words.name, player.goods),
        *(words("plain:score-card", value=value) for value in player.cards),
        *map(words.name, player.djinns),
    ]
    score = sum(score_sheet(settings, facts, seat).values())
    key = "plain:holding" if cards else "plain:player"
    return words(key, seat=seat, score=score, cards=cards, **counts)
