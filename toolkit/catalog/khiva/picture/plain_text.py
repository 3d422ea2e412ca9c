"""Khiva as text, for terminals and screen readers."""

from collections.abc import Iterable

from toolkit.catalog.khiva.components import COLOURS
from toolkit.catalog.khiva.state import Facts, Player
from toolkit.language.messages import Messages


def text(facts: Facts, words: Messages) -> str:
    lines = [
        words("plain:camel", colour=colour, tea="-" if tea is None else tea, **spot._asdict())
        for colour, (spot, tea) in zip(COLOURS, facts.camels, strict=True)
    ]
    piles = {"tea": facts.tea_pile, "carpets": facts.carpet_pile, "salt": facts.salt_pile}
    lines.append(words("plain:piles", **{name: len(pile) for name, pile in piles.items()}))
    lines += [_player(player, seat, words) for seat, player in enumerate(facts.players)]
    if facts.played:
        lines.append(words("plain:played", items=_names(facts.played, words)))
    return "\n".join(lines)


def _player(player: Player, seat: int, words: Messages) -> str:
    parts = [words("plain:player", seat=seat, gems=player.gems, hand=_names(player.hand, words))]
    held = {"playing": [player.playing], "passing": [player.passing], "unscored": player.unscored}
    for name, items in held.items():
        if any(items):
            parts.append(words(f"plain:{name}", items=_names(items, words)))
    banked = {name: len(getattr(player, name)) for name in ("tea", "carpets", "salt")}
    return words("punctuation:semicolon").join([*parts, words("plain:banked", **banked)])


def _names(items: Iterable[str], words: Messages) -> str:
    return words("list:comma").join(map(words.name, items))
