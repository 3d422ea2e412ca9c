"""What a tournament's games show: each bot's results, and each against each."""

from collections.abc import Sequence

import pandas as pd

from toolkit.experiments.experiment import column
from toolkit.experiments.summaries import margins, mean_of, seats_of, share_of


def results_by_bot(games: pd.DataFrame, has_payoffs: bool) -> pd.DataFrame:
    """A row for each seat of each game. Its `value` is a margin, or a payoff."""

    def of_seat(seat: int) -> pd.DataFrame:
        bot, scores = games[column(seat, "bot")], games[column(seat, "score")]
        value = scores[games["finished"]] if has_payoffs else margins(games, seat)
        found = {"bot": bot, "win": games[column(seat, "win")], "value": value.astype(float)}
        return pd.DataFrame(found | {"forfeits": games["forfeit"] == bot})

    results = pd.concat(map(of_seat, seats_of(games))).rename_axis("number").reset_index()
    # Or a bot could raise its mean by forfeiting the games that go badly.
    results.loc[results["forfeits"], "value"] = results["value"].min()
    return results


def standings_of(results: pd.DataFrame, names: Sequence[str], has_payoffs: bool) -> pd.DataFrame:
    """Best first. Bots that are level stay in the order of `names`."""
    value = "payoff" if has_payoffs else "margin"

    def row(own: pd.DataFrame) -> dict[str, float]:
        wins, mean = own["win"], mean_of(own["value"])
        share = share_of(wins)
        of_wins = {"share": share.mean, "low": share.low, "high": share.high}
        of_wins |= {"wins": (wins == 1).sum(), "ties": wins.between(0, 1, "neither").sum()}
        of_wins |= {"losses": (wins == 0).sum()}
        of_value = {value: mean.mean, f"{value}_low": mean.low, f"{value}_high": mean.high}
        others = {"forfeits": own["forfeits"].sum(), "unfinished": wins.isna().sum()}
        return {"games": len(own)} | ({} if has_payoffs else of_wins) | of_value | others

    rows = [row(results[results["bot"] == name]) for name in names]
    table = pd.DataFrame(rows, index=pd.Index(names, name="bot"))
    by = [value] if has_payoffs else ["share", value]
    return table.sort_values([*by, "forfeits"], ascending=[False] * len(by) + [True])


def meetings(results: pd.DataFrame) -> pd.DataFrame:
    """Each row of the results, once for each `rival` in its game."""
    rivals = results[["number", "bot"]].rename(columns={"bot": "rival"})
    pairs = results.merge(rivals, on="number")
    return pairs[pairs["bot"] != pairs["rival"]]
