"""Write each game's rulebook page from its rule data: python -m scripts.rulebooks"""

from itertools import groupby
from pathlib import Path

import toolkit as tk
from toolkit.catalog.features import games_with
from toolkit.language.messages import messages_for
from toolkit.model.options import Choice, Option
from toolkit.model.rules import Rule

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "rules"


def rulebook(name: str) -> str:
    game, words = tk.load(name), messages_for(name)
    lines = [
        f"<!-- Written from data/{name}/ by `python -m scripts.rulebooks`. -->",
        f"# {words('game:title')}",
        "",
        f"**{words('game:about')}**",
        "",
        "⌂ marks a house ruling: our own decision, where the source is silent or unclear.",
    ]
    for section, rules in groupby(game.rules.values(), key=lambda rule: rule.section):
        lines += ["", f"## {words(f'section:{section}')}", ""]
        lines += ["| Rule | What it says | Basis |", "|---|---|---|", *map(_rule_row, rules)]
    lines += ["", "## Options", "", f'Pass them to `tk.load("{name}", ...)`.', ""]
    lines += ["| Option | Default | Other values | Rule |", "|---|---|---|---|"]
    lines += map(_option_row, game.offered_options)
    lines += ["", "## Notation", "", words("game:notation"), ""]
    if words.has("game:sources"):
        lines += ["## Sources", "", words("game:sources"), ""]
    return "\n".join(lines)


def _rule_row(rule: Rule) -> str:
    basis = rule.basis_text()
    if rule.basis == "house":
        basis = f"⌂ **{basis}**. {rule.note()}"
    elif rule.note():
        basis = f"{basis}. ⌂ {rule.note()}"
    return f"| **{rule.title()}**<br>`{rule.id}` | {rule.text()} | {basis.strip()} |"


def _option_row(option: Option) -> str:
    if isinstance(option, Choice):
        others = ", ".join(f"`{value!r}`" for value in option.values[1:]) or "none"
    else:
        others = f"1 to {option.most:,}, or `None` for no limit"
    return f"| `{option.name}` | `{option.default!r}` | {others} | `{option.rule}` |"


if __name__ == "__main__":
    FOLDER.mkdir(parents=True, exist_ok=True)
    for game_name in games_with():
        (FOLDER / f"{game_name}.md").write_text(rulebook(game_name), encoding="utf-8", newline="\n")
