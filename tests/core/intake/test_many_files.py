"""Many small files, sheets or columns. The work is counted, as it must grow only in step."""

from dataclasses import replace
from pathlib import Path

import pytest

import core
from core.base import names
from core.base.cache import Cache
from core.frames import linking, merge, partners
from core.intake.reloading import plan_reload, reread
from core.readers.shape import header
from core.standings.evaluate import evaluate

PUPILS = ["Ada Lee", "Bo Kim", "Cy Ray", "Di Fox"]
BY_NAME = "key = 'name'\norder = ['m0 desc']\nblanks.means = 'skip'"


@pytest.fixture
def calls_to(monkeypatch):
    def spy_on(module, name):
        calls = []
        function = getattr(module, name)

        def spy(*arguments, **keywords):
            calls.append(arguments)
            return function(*arguments, **keywords)

        monkeypatch.setattr(module, name, spy)
        return calls

    return spy_on


@pytest.fixture
def merged(cutline):
    """Ranks a file for each list of pupils. Each file has a mark of its own."""

    def run(classes, rules=BY_NAME):
        Path("rules.toml").write_text(f"format = 1\n{rules}")
        files = [f"{number}.csv" for number in range(len(classes))]
        for number, pupils in enumerate(classes):
            rows = [f"{name},{50 + place}" for place, name in enumerate(pupils)]
            Path(files[number]).write_text("\n".join([f"name,m{number}", *rows]))
        return cutline("rank", *files, "--rules", "rules.toml", "--format", "json")

    return run


def test_a_column_is_merged_no_more_often_for_there_being_many_files(merged, calls_to):
    merges = calls_to(merge, "_merged")
    assert len(merged([PUPILS] * 20).json["candidates"]) == 4
    assert len(merges) <= 2 * 21


def test_matching_the_case_of_each_file_merges_only_the_key_again(merged, calls_to):
    merges = calls_to(merge, "_merged")
    run = merged([PUPILS] + [[name.upper() for name in PUPILS]] * 19)
    assert len(run.json["candidates"]) == 4
    assert len(merges) <= 2 * 21 + 19


def test_unmatched_names_are_made_plain_once_for_all_files(merged, calls_to):
    made_plain = calls_to(partners, "_plain")
    classes = [[f"{name} {number}" for name in PUPILS] for number in range(10)]
    assert len(merged(classes).json["candidates"]) == 40
    assert len(made_plain) == 1


def test_a_plain_header_is_found_at_the_first_try_though_it_lacks_other_files_marks(
    merged, calls_to
):
    tries = calls_to(header, "_starting_at")
    assert merged([PUPILS] * 3, "key = 'name'\norder = ['m0 desc', 'm1 desc', 'm2 desc']").code == 0
    assert len(tries) == 3


def test_repeated_headers_are_numbered_without_counting_from_one_each_time(rank, calls_to):
    folds = calls_to(names, "fold")
    rows = [["name", *["mark"] * 200], *([name, *["5"] * 200] for name in PUPILS)]
    run = rank("\n".join(map(",".join, rows)), "order = ['name asc']", "--format", "csv")
    assert "mark (199),mark (200)" in run.out
    assert len(folds) < 10 * 200


def test_reloading_many_files_does_not_merge_every_column_for_each(merged, calls_to):
    merged([PUPILS] * 20)
    files = [str(Path(f"{number}.csv").absolute()) for number in range(20)]
    project = core.load(*files, rules="rules.toml")
    merges = calls_to(merge, "_merged")
    keys_read = calls_to(linking, "key_text")
    assert plan_reload(project, reread(project, files), {}).is_settled
    assert len(merges) < 6 * 21
    assert len(keys_read) < 6 * 20


def project_of(*texts, rules=BY_NAME):
    Path("rules.toml").write_text(f"format = 1\n{rules}")
    files = [f"{number}.csv" for number in range(len(texts))]
    for file, text in zip(files, texts, strict=True):
        Path(file).write_text(text)
    return core.load(*files, rules="rules.toml")


def test_a_later_file_fills_a_cell_that_an_earlier_one_leaves_blank():
    project = project_of("name,m0\nAda,\nBo,2", "name,m0\nBo,\nAda,1")
    assert core.rank(project).roster.columns["m0"].to_list() == [1, 2]


def test_rows_in_another_order_are_not_linked_as_the_last_run_linked_them():
    first = "name,m0\nAda,1\nBo,2"
    cache = Cache()
    evaluate(project_of(first, "name,m1\nAda,3\nBo,4"), cache)
    result = evaluate(project_of(first, "name,m1\nBo,4\nAda,3"), cache)
    assert result.roster.columns["m1"].to_list() == [3, 4]


def test_new_spellings_link_the_keys_that_the_last_run_kept_apart():
    texts = ("name,m0\nAda,1\nBo,2", "name,m1\nAda,3\nRobert,4")
    project = project_of(*texts)
    cache = Cache()
    assert len(evaluate(project, cache).roster) == 3
    rules = project_of(*texts, rules=f"same = [['Bo', 'Robert']]\n{BY_NAME}").rules
    assert len(evaluate(replace(project, rules=rules), cache).roster) == 2


def test_a_title_with_one_needed_name_does_not_end_the_search_for_the_header():
    text = "name,Class 7,Autumn\n\nname,m0,m1\nAda,1,3\nBo,2,4"
    assert project_of(text).tables[0].headers == ["name", "m0", "m1"]
