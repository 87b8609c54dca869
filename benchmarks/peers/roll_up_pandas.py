"""The standings of `benchmarks.standings.RULES`, with floats. No step loops over the groups."""

import sys

import pandas as pd


def ranked(frame: pd.DataFrame, by: str, value: str, best: int) -> pd.DataFrame:
    """The sum of each group's best few, with its rank by that and then by a countback."""
    frame = frame.sort_values([by, value], ascending=[True, False])
    frame["turn"] = frame.groupby(by, observed=True).cumcount()
    wide = frame.pivot(index=by, columns="turn", values=value)
    wide.insert(0, "total", wide.iloc[:, :best].sum(axis=1).round(1))
    wide = wide.fillna(-1).sort_values(list(wide.columns), ascending=False, kind="stable")
    place = pd.Series(range(1, len(wide) + 1), wide.index)
    rank = place.where((wide != wide.shift()).any(axis=1)).ffill().astype(int)
    return pd.DataFrame({"total": wide["total"], "rank": rank})


results = pd.read_csv(sys.argv[1], dtype={"person": "category", "school": "category"})
people = ranked(results[["person", "mark"]], "person", "mark", 4)
people["school"] = results.groupby("person", observed=True)["school"].first()
schools = ranked(people[["school", "total"]].reset_index(drop=True), "school", "total", 3)
schools[["rank", "total"]].to_csv(sys.stdout, header=False, float_format="%.1f")
