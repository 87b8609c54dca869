"""Roll-ups, rank columns and head-to-heads, against plain loops. The row order never matters."""

from fractions import Fraction
from statistics import median

from hypothesis import given, settings
from hypothesis import strategies as st

from tests import reference

STYLES = st.sampled_from(["1224", "1223", "1334", "2.5"])
RESULTS = st.lists(
    st.tuples(st.sampled_from("ABC"), st.none() | st.integers(-2, 6), st.booleans()),
    min_size=1,
    max_size=14,
)
SKIP = "blanks.means = 'skip'\nranked = \"guest = 'no'\"\n"


def roster(rows, order):
    lines = [
        f"{n + 1},P{n},{g},{'' if s is None else s},{'yes' if out else 'no'}"
        for n, (g, s, out) in enumerate(rows)
    ]
    return "\n".join(["id,name,g,s,guest", *(lines[at] for at in order)])


def by(run, column, *path):
    return dict(zip(run.by_row("cells", column), run.by_row(*path), strict=True))


def number(text):
    return None if text is None else Fraction(text)


@settings(max_examples=80)
@given(rows=RESULTS, data=st.data())
def test_roll_ups(rank, rows, data):
    figures = {
        "sum_highest(2, each(s))": lambda v: sum(sorted(v)[-2:]) if v else None,
        "median(each(s / 3))": lambda v: reference.rounded(median(v) / 3, 6) if v else None,
        "trimmed_mean(1, each(s))": lambda v: (
            reference.rounded(sum(sorted(v)[1:-1]) / (len(v) - 2), 6) if v[2:] else None
        ),
        "sum(each(s, s > 3))": lambda v: sum(one for one in v if one > 3),
        "max(each(7 / (s + 3)), 1)": lambda v: reference.rounded(
            max([1, *(7 / (one + 3) for one in v)]), 6
        ),
    }
    scores = ", ".join(f"{{ name = 'f{n}', formula = '{f}' }}" for n, f in enumerate(figures))
    rules = (
        SKIP
        + f"[[standing]]\nname = 'S'\nper = ['g']\nscore = [{scores}]\n"
        + "order = ['countback(each(s)) desc']"
    )
    run = rank(roster(rows, data.draw(st.permutations(range(len(rows))))), rules)
    groups = {
        g: [Fraction(s) for h, s, out in rows if h == g and not out and s is not None]
        for g, _, out in rows
        if not out
    }
    for n, figure in enumerate(figures.values()):
        found = {g: number(text) for g, text in by(run, "g", "scores", f"f{n}").items()}
        assert found == {g: figure(values) for g, values in groups.items()}
    keys = [(*sorted(-one for one in values), 99) for values in groups.values()]
    assert by(run, "g", "rank") == dict(zip(groups, reference.ranks(keys, "1224"), strict=True))


@settings(max_examples=80)
@given(rows=RESULTS, style=STYLES, data=st.data())
def test_rank_columns(rank, rows, style, data):
    score = "name = 'r', rank_by = ['s desc'], within = ['g'], among = 'not s = 2'"
    score += f", rank_style = '{style}'"
    order = data.draw(st.permutations(range(len(rows))))
    run = rank(roster(rows, order), SKIP + f"order = ['s asc']\nscore = [{{ {score} }}]")
    expected = {str(n + 1): None for n in range(len(rows))}
    for group in "ABC":
        peers = {
            n: -s
            for n, (g, s, out) in enumerate(rows)
            if g == group and not out and s not in (None, 2)
        }
        ranks = reference.ranks(list(peers.values()), style)
        expected |= {str(n + 1): one for n, one in zip(peers, ranks, strict=True)}
    assert {n: number(text) for n, text in by(run, "id", "scores", "r").items()} == expected


def table(side, matches):
    own = [(x, y) for h, a, x, y in matches if h == side] + [
        (y, x) for h, a, x, y in matches if a == side
    ]
    return (-sum(x > y for x, y in own), -sum(x for x, _ in own)) if own else None


def opponents_wins(side, matches):
    """Their sum is 0 with no match, and blank with only byes."""
    met = [a if h == side else h for h, a, _, _ in matches if side in (h, a)]
    wins = [-table(other, matches)[0] for other in met if other not in BYES]
    return str(sum(wins)) if wins or not met else None


BYES = ("BYE", "")
FORFEITS = {(1, 0): "+/-", (0, 1): "-/+", (0, 0): "-/-"}
MATCH_RULES = """
[[standing]]
name = 'T'
sides = ['h', 'a']
bye = ['bye', '']
order = ['w desc', 'head_to_head(w, g) desc', 'head_to_head(w, g) desc']
score = [{ name = 'w', formula = 'members(scored() > conceded())' },
         { name = 'g', formula = 'sum(each(scored()))' },
         { name = 'met', formula = 'sum(each(opponent(w)))' }]
"""
ONE_COLUMN = "scored = 'r'\nresults = { '+/-' = '1-0', '-/+' = '0-1', '-/-' = '0-0' }"


def match_line(home, away, x, y, how):
    if how == "not played":
        return f"{home},{away},,,"
    spelt = FORFEITS.get((x, y)) if how == "forfeit" else None
    return f"{home},{away},{spelt or f'{x}-{y}'},{x},{y}"


@settings(max_examples=150)
@given(
    pairs=st.lists(
        st.tuples(
            st.permutations([*"ABCDE", *BYES]),
            st.integers(0, 1),
            st.integers(0, 2),
            st.sampled_from(["played", "played", "forfeit", "not played"]),
        ),
        max_size=12,
    )
)
def test_head_to_head_with_byes_and_forfeits(rank, pairs):
    rows = [("A", "B", 1, 1, "played"), *((*sides[:2], *rest) for sides, *rest in pairs)]
    matches = [row[:4] for row in rows if row[4] != "not played"]
    entrants = {side for row in rows for side in row[:2]} - set(BYES)
    keys = {side: (table(side, matches) or (0,))[:1] for side in entrants}
    for _ in range(2):
        more = {}
        for side, key in keys.items():
            level = [other for other in keys if keys[other] == key]
            among = [match for match in matches if match[0] in level and match[1] in level]
            more[side] = table(side, among) if all(table(one, among) for one in level) else (0, 0)
        keys = {side: key + more[side] for side, key in keys.items()}
    expected = dict(zip(keys, reference.ranks(list(keys.values()), "1224"), strict=True))
    met = {side: opponents_wins(side, matches) for side in entrants}
    for ordered, results in ((rows, ONE_COLUMN), (rows[::-1], "scored = ['x', 'y']")):
        lines = [f"{n},{match_line(*row)}" for n, row in enumerate(ordered, 1)]
        every_line = ",".join(str(at + 2) for at in range(len(lines)))
        run = rank("\n".join(["n,h,a,r,x,y", *lines]), MATCH_RULES + results, "--keep", every_line)
        assert by(run, "side", "rank") == expected
        assert by(run, "side", "scores", "met") == met
