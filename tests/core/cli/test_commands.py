import os
import subprocess
import sys
from pathlib import Path

import pytest

import core
from core.base.files import replacing

GOOD = "3\nBo 10 20 30\nAl 90 20 30\nal 90 20 30\n"
SORTED = b"Al\nal\nBo\n"
TIED = "5\n9 90 0 0 0 0\n9 80 0 0 0 0\n9 75 0 0 0 0\n9 70 0 0 0 0\n9 70 0 0 0 0\n"


@pytest.mark.parametrize(
    "data",
    [
        GOOD.encode(),
        GOOD.replace("\n", "\r\n").encode("utf-8-sig"),
        GOOD.replace("\n", "\r").encode(),
        GOOD.encode("utf-16"),
        GOOD.encode("utf-16-le"),
        GOOD.replace(" ", "\t").encode(),
        GOOD.replace(" ", "\u00a0").encode(),
        ("\n " + GOOD.replace(" ", "  ").replace("\n", " \n\n")).encode(),
        GOOD.rstrip().encode(),
        GOOD.replace("3\n", "3,,,\n", 1).replace(" ", ",").encode(),
        GOOD.replace("10", "10.0").replace("90", "090").encode(),
        b"2026\nname,Korean,ENGLISH,math\nBo,10,20,30\nAl,90,20,30\nal,90,20,30\n",
        b"name korean english math\nBo 10 20 30\nAl 90 20 30\nal 90 20 30\n",
    ],
)
def test_a_file_as_people_save_it_gives_the_clean_result(cutline, data):
    Path("in").write_bytes(data)
    run = cutline("rank", "in", "--strict")
    assert (run.code, run.data) == (0, SORTED)


def test_counted_names_are_never_taken_for_a_header_or_a_total(cutline):
    run = cutline("rank", "-", stdin=b'3\nname 3 3 3\nTotal 2 2 2\n"math 1 1 1\n')
    assert run.out == 'name\nTotal\n"math\n'
    assert cutline("rank", "-", stdin=b"2\nKim,J 1 2 3\nLee,K 4 5 6\n").out == "Lee,K\nKim,J\n"


@pytest.mark.parametrize(
    ("data", "pieces"),
    [
        (b"7\nBo 10 20 30\n", ["in.txt:1:", "count is 7", "1 line follows"]),
        (b"3\nBo 1 2 3\nAl 9 2\nCy 1 200 1\n", ["in.txt:3: math:", "in.txt:4: english:", "widen"]),
        (b"1\nBo 1.5 2 3\n", ["in.txt:2: korean:", "whole number"]),
        (b"1\nBo 1 2 3 4\n", ["in.txt:2:", "--rules"]),
        (b"30000000\nBo 1 2 3\n", ["20,000,000"]),
        (b"0\n", ["no candidates"]),
        (b"", ["in.txt: the file is empty"]),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", ["neither text nor a spreadsheet"]),
        (b"PK\x03\x04 cut short", ["damaged"]),
        (b"who,s\nAda,1\n", ["--rules"]),
    ],
)
def test_bad_input_is_named_with_its_place(cutline, data, pieces):
    Path("in.txt").write_bytes(data)
    Path("out.txt").write_text("last year")
    fault = cutline("rank", "in.txt", "-o", "out.txt").fault
    assert [piece for piece in pieces if piece not in fault] == []
    assert Path("out.txt").read_text() == "last year"


def test_twenty_faults_are_listed_and_the_rest_counted(cutline):
    lines = cutline("rank", "-", stdin=b"30\n" + b"Bo 0 x 1\n" * 30).fault.splitlines()
    assert (len(lines), lines[-1]) == (21, "and 40 more faults")
    assert lines[19].startswith("<stdin>:11:")


def test_unreadable_and_unwritable_paths(cutline, folder):
    assert "no such file" in cutline("rank", "nowhere.txt").fault
    assert "cannot be read" in cutline("rank", folder).fault
    assert (
        "cannot be written" in cutline("rank", "-", "-o", "no/out.txt", stdin=GOOD.encode()).fault
    )


@pytest.mark.parametrize("target", ["in.csv", "./in.csv", "rules.toml"])
def test_an_input_is_never_replaced(rank, target):
    assert "input" in rank("name,s\nAda,1\n", "order = ['s desc']", "-o", target).fault
    assert Path("in.csv").read_text() == "name,s\nAda,1\n"


@pytest.mark.parametrize(
    "arguments",
    [
        "",
        "rank",
        "rank a -o a.pdf",
        "rank a --format pdf",
        "explain a",
        "explain a --row 1 --team A",
        "rank - -",
    ],
)
def test_wrong_usage(cutline, arguments):
    assert cutline(*arguments.split()).code == 2


def test_a_tie_stops_all_but_json_and_projects(cutline):
    Path("in.txt").write_text(TIED)
    for name, is_written in [
        ("o.txt", False),
        ("o.csv", False),
        ("o.json", True),
        ("o.cutline", True),
    ]:
        run = cutline("rank", "in.txt", "-o", name)
        assert (run.code, Path(name).exists()) == (3, is_written)
        assert "No. 4, No. 5" in run.err


def test_a_printed_rule_can_be_widened_and_used(cutline):
    assert "jupiter-teams" in cutline("rules").out
    assert "jupiter-teams" in cutline("rules", "jupiter").fault
    Path("wide.toml").write_bytes(
        cutline("rules", "korean-english-math").data.replace(b"100", b"200")
    )
    assert cutline("rank", "-", "--rules", "wide.toml", stdin=b"1\nBo 150 1 1\n").out == "Bo\n"


def process(*arguments, before="", **options):
    code = f"{before}\nfrom core.cli.main import run\nrun()"
    return subprocess.run([sys.executable, "-c", code, *arguments], capture_output=True, **options)


@pytest.mark.skipif(
    not sys.prefix.isascii(), reason="does not apply: ASCII cannot name this folder"
)
def test_the_process_writes_exact_bytes_without_qt_in_any_locale():
    run = process(
        "rank", "-", before="import sys; sys.modules['PySide6'] = None",
        input="1\n김 1 1 1\n".encode(), env=os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0"},
    )  # fmt: skip
    assert (run.returncode, run.stdout, run.stderr) == (0, "김\n".encode(), b"")


@pytest.mark.parametrize("name", ["Ada", "김민준"])
def test_unicode_is_read_without_unpacking_the_detectors_models(name):
    before = "import zlib; zlib.decompressobj = None"
    run = process("rank", "-", before=before, input=f"1\n{name} 1 1 1\n".encode())
    assert (run.returncode, run.stdout) == (0, f"{name}\n".encode())


def test_a_plain_run_compiles_no_frozen_dataclass_of_its_own():
    before = """if True:
        import dataclasses, chardet, polars
        usual = dataclasses.dataclass
        def unless_frozen(*arguments, frozen=False, **options):
            assert not frozen
            return usual(*arguments, **options)
        dataclasses.dataclass = unless_frozen
    """
    run = process("rank", "-", before=before, input=b"1\nAda 1 1 1\n")
    assert (run.returncode, run.stdout) == (0, b"Ada\n"), "use core.base.frozen"


def test_counted_text_is_ranked_without_loading_the_guesser():
    before = "import sys; sys.modules['core.readers.purposes'] = None"
    run = process("rank", "-", before=before, input=b"1\nAda 1 1 1\n")
    assert (run.returncode, run.stdout) == (0, b"Ada\n")


@pytest.mark.skipif(os.name == "nt", reason="needs a file size limit")
@pytest.mark.parametrize("name", ["out.txt", "out.xlsx", "out.html", "out.cutline"])
def test_a_disk_that_fills_leaves_the_old_file_whole(folder, name):
    Path("in.txt").write_text("900\n" + "Annabelle 1 1 1\n" * 900)
    Path(name).write_text("last year")
    limit = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500))"
    run = process(
        "rank", "in.txt", "-o", name, before=f"import sys; sys.dont_write_bytecode = True; {limit}"
    )
    assert run.returncode == 1
    assert b"cannot be written" in run.stderr and b"Traceback" not in run.stderr
    assert {
        path.name: path.stat().st_size for path in folder.glob("*") if path.name != "in.txt"
    } == {name: 9}


def test_the_library():
    assert core.__all__ == [
        "CutlineError",
        "UndecidedError",
        "list_warnings",
        "load",
        "rank",
        "to_text",
        "write_text",
    ]
    Path("a.txt").write_text(GOOD)
    result = core.rank(
        core.load(Path("a.txt"), rules="korean-english-math", sheet=None, encoding="utf-8")
    )
    core.write_text(result, "out.txt")
    assert Path("out.txt").read_bytes() == core.to_text(result).encode() == SORTED
    Path("tied.txt").write_text(TIED)
    with pytest.raises(core.UndecidedError):
        core.to_text(core.rank(core.load("tied.txt")))
    Path("bad.txt").write_text("1\nBo 0 1 1\n")
    with pytest.raises(core.CutlineError, match=r"bad\.txt:2: korean"):
        core.rank(core.load("bad.txt"))


def test_a_killed_writers_draft_is_cleared_but_a_live_ones_is_not(rank):
    abandoned = Path(".cutline-0123456789ab.part")
    abandoned.write_text("half a file")
    os.utime(abandoned, (1, 1))
    with replacing(Path("slow.txt")) as stream:
        stream.write(b"whole")
        stream.flush()
        assert rank("name,s\nAda,1\n", "order = ['s desc']", "-o", "out.txt").code == 0
    assert Path("slow.txt").read_text() == "whole" and not list(Path().glob(".cutline-*"))


def test_a_users_own_resources_module_hides_nothing():
    Path("resources.py").write_text("raise SystemExit('the wrong module')")
    run = process("rank", "-", input=GOOD.encode())
    assert (run.returncode, run.stdout) == (0, SORTED)
