"""The weighted exam of `benchmarks.commands.EXAM`, with floats."""

import sys

import numpy as np
import pandas as pd

frame = pd.read_csv(sys.argv[1])
frame["total"] = (frame["exam"] * 0.5 + frame["essay"] * 0.3 + frame["oral"] * 0.2).round(2)
frame = frame.sort_values(["region", "total", "id"], ascending=[True, False, True])
regions = frame.groupby("region")
frame["rank"] = regions.cumcount() + 1
entrants = regions["id"].transform("size")
cuts = [frame["rank"] <= np.ceil(entrants / share) for share in (12, 4)]
frame["band"] = np.select(cuts, ["Gold", "Silver"], "")
allowed = frame[frame.groupby(["region", "school"]).cumcount() < 2]
frame["team"] = ""
frame.loc[allowed.groupby("region").head(50).index, "team"] = "Team"
columns = ["id", "rank", "total", "band", "team"]
frame[columns].to_csv(sys.stdout, header=False, index=False, float_format="%.2f")
