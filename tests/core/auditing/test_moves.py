from random import Random

import pytest

from tests.core.auditing.sheets import Sheet, audited, gradebook, numbers


def moves(some):
    return [f"{move.name} {move.was}>{move.rank}" for move in some]


def blamed(result):
    return {finding.cell.name: moves(finding.moves) for finding in result.findings}


def test_one_fault_has_every_move_with_its_own_candidate_first():
    result = audited(gradebook(E6=70))
    assert moves(result.moved) == ["Cai 4>3", "Dev 5>4", "Eli 3>5"]
    assert blamed(result) == {"E6": ["Eli 3>5", "Cai 4>3", "Dev 5>4"]}


def test_each_of_several_faults_has_only_its_own_moves():
    assert blamed(audited(gradebook(E3=90, E4=65, F5="pass", D6="15"))) == {
        "E3": ["Ben 1>2", "Ada 2>1"],
        "E4": [],
        "F5": [],
        "D6": ["Eli 6>5", "Fay 5>6"],
    }


def test_a_typed_or_wiped_rank_moves_only_its_candidate():
    assert blamed(audited(gradebook(G3=1, G5=None))) == {"G3": ["Ben 1>2"], "G5": ["Dev >4"]}


def test_without_a_rank_column_the_stored_figures_rank():
    result = audited(Sheet(E6=70).total())
    assert blamed(result) == {"E6": ["Eli 3>5", "Cai 4>3", "Dev 5>4"]}


def test_a_fault_moves_others_through_their_class_mean():
    def sheet(marks, **changed):
        return Sheet(marks, **changed).total().add("Lead", "=E{r}-AVERAGE($E$2:$E$4)", lead).rows

    def lead(row, columns):
        return row["Total"] - sum(columns["Total"]) / 3

    first = {"Ada": (30, 30, 30), "Ben": (20, 20, 21), "Cai": (10, 10, 9)}
    second = {"Dev": (25, 25, 20), "Eli": (20, 20, 20), "Fay": (20, 20, 10)}
    result = audited({"7A": sheet(first, E2=96), "7B": sheet(second, E2=70)}, all_sheets=True)
    assert [finding.cell.sheet for finding in result.findings] == ["7A", "7B"]
    assert [moves(finding.moves) for finding in result.findings] == [["Ben 4>3", "Eli 3>4"], []]


def _ranked(marks, changed, function):
    def place(row, columns):
        totals = numbers(columns["Total"])
        level = (totals.count(row["Total"]) - 1) / 2 if function == "_xlfn.RANK.AVG" else 0
        return 1 + sum(total > row["Total"] for total in totals) + level

    sheet = Sheet(marks, **changed).total()
    return sheet.add("Rank", f"={function}(E{{r}},$E$2:$E${{last}})", place)


@pytest.mark.parametrize("function", ["RANK", "_xlfn.RANK.AVG"])
@pytest.mark.parametrize("seed", range(4))
def test_a_finding_has_those_whose_rank_changes_when_it_is_put_right(seed, function):
    random = Random(seed)
    marks = {f"Pupil {n}": tuple(random.randint(1, 6) for _ in range(3)) for n in range(30)}
    changed = {f"E{row}": random.randint(3, 18) for row in random.sample(range(2, 32), 6)}
    for row in random.sample(range(2, 32), 6):
        own = marks[f"Pupil {row - 2}"]
        changed |= {f"B{row}": str(own[0]), f"C{row}": str(own[1])}

    def ranks(cells):
        return [cell.value for cell in _ranked(marks, cells, function).columns["Rank"]]

    in_sheet, exact = ranks(changed), ranks({})
    result = audited(_ranked(marks, changed, function))
    assert {finding.cell.name for finding in result.findings} == changed.keys()
    for finding in result.findings:
        mended = ranks({cell: held for cell, held in changed.items() if cell != finding.cell.name})
        expected = [n + 1 for n in range(30) if in_sheet[n] not in (exact[n], mended[n])]
        assert sorted(move.row for move in finding.moves) == expected, finding.cell


def test_faults_past_the_limit_say_that_they_were_not_followed_up():
    def lead(row, columns):
        return row["Total"] - sum(columns["Total"]) / 100

    marks = {f"Pupil {number}": (number, 1, 1) for number in range(100)}
    sheet = Sheet(marks, **{f"E{row}": 200 for row in range(2, 44)}).total()
    findings = audited(sheet.add("Lead", "=E{r}-AVERAGE($E$2:$E$101)", lead)).findings
    is_open = [str(finding.message).endswith("It may have changed ranks.") for finding in findings]
    assert is_open == [False] * 40 + [True] * 2
    assert [bool(finding.moves) for finding in findings] == [True] * 40 + [False] * 2
