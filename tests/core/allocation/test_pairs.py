"""A split's columns that name other candidates, and tags that may be meant as names."""

from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.helpers import withdraw

NAMES = ["Ada", "Ben", "Cai", "Dee", "Eli", "Fay"]
PAIRS = "split = { into = 2, apart_from = ['avoid'], together_with = ['with'] }"
SOME_PAIRS = st.lists(st.permutations(NAMES).map(lambda names: names[:2]), max_size=4)


def roster(apart=(), together=(), names=NAMES):
    lines = ["name,avoid,with"]
    for name in names:
        cells = [";".join(b for a, b in pairs if a == name) for pairs in (apart, together)]
        lines.append(",".join([name, *cells]))
    return "\n".join(lines) + "\n"


def teams(run):
    return dict(zip(run.by_row("cells", "name"), run.by_row("team"), strict=True))


@settings(max_examples=60)
@given(apart=SOME_PAIRS, together=SOME_PAIRS, shuffled=st.permutations(NAMES))
def test_pairs_hold_whenever_they_can_in_any_row_order(rank, apart, together, shuffled):
    def holds(seats):
        are_apart = all(seats[a] != seats[b] for a, b in apart)
        are_together = all(seats[a] == seats[b] for a, b in together)
        return are_apart and are_together and list(seats.values()).count("1") == 3

    run = rank(roster(apart, together), PAIRS)
    if any(holds(dict(zip(NAMES, seats, strict=True))) for seats in product("12", repeat=6)):
        assert holds(teams(run))
        assert teams(rank(roster(apart, together, shuffled), PAIRS)) == teams(run)
    else:
        assert sum(name in run.fault for name in NAMES) >= 2


def test_a_conflict_among_many_pairs_names_only_the_pupils_in_it(rank):
    names = [f"Pupil {n}" for n in range(200)] + NAMES[:4]
    apart = [(names[n], names[n + 1]) for n in range(0, 200, 2)]
    apart += [("Ada", "Ben"), ("Ben", "Cai"), ("Cai", "Ada")]
    fault = rank(roster(apart, names=names), PAIRS).fault
    assert "these: Ada apart from Ben, Ben apart from Cai, Cai apart from Ada. Drop" in fault


def test_a_pin_that_binds_another_through_a_tag_is_not_called_theirs(rank):
    text = "name,with,pin\nAda,x,1\nBen,x,\nCai,,1\nDee,,\n"
    fault = rank(text, "split = { into = 2, together = 'with', pin = 'pin' }").fault
    assert "“x”, the pin of Ada, the pin of Cai." in fault and "Ben" not in fault


@pytest.mark.parametrize(
    ("named", "says"),
    [
        ("Zoe", "nobody is called “Zoe”"),
        ("Ada", "own name"),
        ("Fay", "several are called “Fay”"),
        ('"Zoe, Yan"', "put ; between them"),
    ],
)
def test_a_pair_needs_one_other_candidate(rank, named, says):
    fault = rank(roster([("Ada", named)], names=[*NAMES, "Fay"]), PAIRS).fault
    assert fault.startswith("in.csv:2: avoid: ") and says in fault


def test_namesakes_in_another_group_are_not_meant_and_a_pair_cannot_span_groups(rank):
    text = "name,year,avoid,with\nAda,A,,Ben\nBen,A,,\nCai,A,,\nDee,A,,\nBen,B,,\nEli,B,Ada,\n"
    seats = rank(text, f"group_by = ['year']\n{PAIRS}").by_row("team")
    assert seats[0] == seats[1] != seats[2]
    fault = rank(text.replace("B,Ada,", "B,,Ada"), f"group_by = ['year']\n{PAIRS}").fault
    assert "Eli and Ada are in different groups" in fault


def test_a_pair_or_a_tag_with_someone_withdrawn_binds_nobody(rank, cutline):
    text = "name,avoid,with,tag\nAda,,Ben,x\nBen,,,x\nCai,Ben,,\nDee,,,\nEli,,,\n"
    rank(text, PAIRS.replace("into", "together = 'tag', into"))
    run = cutline("rank", withdraw(2), "--format", "json")
    assert sorted(filter(None, run.by_row("team"))) == ["1", "1", "2", "2"] and not run.err


MISSPELT = "name,other\nAda Oak,Jon Smith\nJohn Smith,\nCai Ash,John Smyth\nDee Fir,\n"


@pytest.mark.parametrize("key", ["friends", "apart_from", "together_with"])
def test_each_misspelt_name_is_asked_about(rank, key):
    rules = f"split = {{ into = 2, {key} = ['other'] }}"
    asked = rank(MISSPELT, rules).fault.splitlines()
    assert [line.count("Is it “John Smith”?") for line in asked] == [1, 1]
    assert rank(None, rules, "--accept", "look_alike").err == ""


def test_same_gives_a_name_its_other_spellings(rank):
    rules = "same = [['John Smith', 'Jon Smith', 'John Smyth']]\n"
    seats = rank(MISSPELT, rules + "split = { into = 2, apart_from = ['other'] }").by_row("team")
    assert seats[0] == seats[2] != seats[1]


def test_friends_are_looked_up_in_ids_and_never_in_a_column_that_is_no_name(rank):
    rules = "split = { into = 2, friends = ['friend'] }"
    fault = rank("sex,s,friend\nF,1,M\nF,2,\nF,3,\nM,4,\n", rules).fault
    assert "no column has the candidates' own names" in fault
    run = rank("id,sex,friend\n11,F,14\n12,F,13\n13,M,\n14,M,\n", rules)
    seats = run.by_row("team")
    assert seats[0] == seats[3] != seats[1] == seats[2] and not run.err


@pytest.mark.parametrize(
    ("key", "tags", "is_asked"),
    [
        ("apart", ["Ben", "", "Ben", ""], True),
        ("apart", ["3", "", "", ""], True),
        ("together", ["#1", "", "", ""], True),
        ("together", ["twins", "twin", "", ""], True),
        ("together", ["Ada", "ada", "", ""], False),
        ("apart", ["1", "2", "1", "2"], False),
        ("apart", ["x", "", "X", "-"], False),
    ],
)
def test_a_tag_is_asked_about_if_it_is_a_name_or_alone(rank, key, tags, is_asked):
    lines = [f"{n + 1},{NAMES[n]},{tag}" for n, tag in enumerate(tags)]
    rules = f"key = 'id'\nblanks.marks = ['-']\nsplit = {{ into = 2, {key} = 'tag' }}"
    run = rank("\n".join(["id,name,tag", *lines]), rules)
    if is_asked:
        assert {"apart": "apart_from", "together": "together_with"}[key] in run.doubt("tag")
        run = rank(None, rules, "--accept", "tag")
    assert run.code == 0 and not run.err
