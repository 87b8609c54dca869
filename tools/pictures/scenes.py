"""A scene for each how-to page. It takes the page's steps, so it fails if they no longer work."""

from tools.pictures import school
from tools.pictures.close_calls import close_calls
from tools.pictures.declining import declining
from tools.pictures.electives import electives
from tools.pictures.look_ups import look_ups
from tools.pictures.own_formulas import own_formulas
from tools.pictures.panel import panel
from tools.pictures.picking import picking
from tools.pictures.prize_lines import prize_lines
from tools.pictures.protocol import protocol
from tools.pictures.publications import publications
from tools.pictures.quiz import quiz
from tools.pictures.report_cards import report_cards
from tools.pictures.teacher import Teacher
from tools.pictures.web_page import web_page
from tools.pictures.word import word


def first_ranking(teacher: Teacher) -> None:
    teacher.open(school.write_term("autumn.xlsx", school.AUTUMN))
    teacher.snap("preview", height=440, width=820)
    teacher.press("Open")
    teacher.snap("jobs", height=600)
    teacher.press("Excuse, and rank by an average…", "Add")
    lines = ["Ada Oak,61,48", "Ben Hazel,87,35", "Cora Rowan,42,73", "Dan Larch,55,59"]
    teacher.open(school.write_lines("class.csv", "Pupil,Maths,Art", *lines, "Razem,245,215"))
    teacher.press("Yes, use these rules", "Dismiss")
    teacher.snap("question", height=480)
    teacher.press("Not a candidate")


def end_of_term(teacher: Teacher) -> None:
    teacher.open(school.write_term("autumn.xlsx", school.AUTUMN))
    teacher.press("Open", "Weighted average…")
    teacher.snap("average", height=390)
    teacher.press("Add", "Rank by class or subject…")
    teacher.snap("ranks", height=280)
    teacher.press("Add", "Grade by a scale…")
    teacher.snap("scale", height=320)
    teacher.press("Add", "Compare groups…")
    teacher.snap("summary", height=380)
    teacher.press("Add", "List the top of each…")
    teacher.press("Add")
    teacher.pick("Standing", "Ranking")
    teacher.scroll_to("Average")
    teacher.snap("term", height=480)
    teacher.choose("File", "Save project")
    teacher.pick_file("autumn.cutline")


def changing(teacher: Teacher) -> None:
    teacher.open("autumn.cutline")
    teacher.choose("Rules", "Weighted average…")
    teacher.pick("“abs”, in 1 cell", "Do not rank them")
    teacher.snap("missing-marks", height=420)
    teacher.press("OK")
    teacher.choose("View", "Candidates")
    teacher.type_in(2, "Maths", "ill")
    teacher.snap("missing-fault", height=440)
    teacher.press("Excused: leave out")
    teacher.choose("Rules", "Jobs that suit this table")
    teacher.press("✓ Grade by a scale…")
    teacher.fill("At least", "85")
    teacher.snap("reopened", height=360)
    teacher.press("OK")
    teacher.press("Dismiss")
    teacher.choose("View", "Why panel")
    menu = teacher.open_column_menu("Sheet")
    teacher.snap("group-menu", top=470)
    teacher.choose_in(menu, "A separate list for each")
    teacher.choose("View", "Why panel")


def new_test(teacher: Teacher) -> None:
    teacher.open("autumn.cutline")
    teacher.choose("View", "Candidates")
    teacher.press("Add column…")
    teacher.fill("The column's name:", "Quiz")
    teacher.fill("For a test, the highest mark:", "10")
    teacher.snap("add-column")
    teacher.press("Add")
    for row in range(len(school.PUPILS)):
        teacher.type_in(row, "Quiz", str(4 + row * 3 % 7))
    teacher.choose("View", "Why panel")
    menu = teacher.open_column_menu("Quiz")
    teacher.snap("column-menu", top=500)
    teacher.choose_in(menu, "Count in “Average”")
    teacher.press("OK")
    teacher.choose("View", "Why panel")


def next_term(teacher: Teacher) -> None:
    teacher.open(school.write_term("spring.xlsx", school.SPRING))
    teacher.press("Open")
    teacher.snap("set-up-offer", top=160)
    teacher.press("Use this set-up")
    teacher.snap("set-up", height=260)
    teacher.press("Count it", "Use this set-up")


def appeals(teacher: Teacher) -> None:
    teacher.open("autumn.cutline")
    teacher.select(3, "Maths")
    teacher.choose("Edit", "Correct with a reason…")
    teacher.fill("After", "97")
    teacher.fill("Reason", "Question 4 was marked again")
    teacher.snap("appeal")
    teacher.press("Correct")
    teacher.snap("moved", height=440)
    teacher.select(0, "Pupil")
    teacher.choose("Edit", "Withdraw or reinstate")
    teacher.choose("View", "Candidates")
    teacher.snap("withdrawn", height=440)
    teacher.press("Reinstate")


def reloading(teacher: Teacher) -> None:
    """The file contradicts a correction, and respells the name of a withdrawn pupil."""
    header = "Pupil,Maths,Art"
    before = ["Ada Oak,81,70", "Jon Aspen,64,88", "Cora Rowan,77,59", "Dan Larch,58,91"]
    after = ["Ada Oak,81,70", "John Aspen,64,88", "Cora Rowan,77,61", "Dan Larch,68,91"]
    teacher.open(school.write_lines("marks.csv", header, *before))
    teacher.choose("View", "Candidates")
    teacher.type_in(2, "Art", "65")
    teacher.select(1, "Pupil")
    teacher.press("Withdraw")
    school.write_lines("marks.csv", header, *after, "Elif Cedar,90,52")
    teacher.choose("File", "Reload from the files…")
    teacher.press("Take the suggested answers")
    teacher.snap("reload", height=440)
    teacher.press("Reload")


def several_files(teacher: Teacher) -> None:
    maths = [f"{pupil},{50 + 7 * n % 45}" for n, pupil in enumerate(school.PUPILS)]
    art = [f"{pupil},{40 + 11 * n % 55}" for n, pupil in enumerate(school.PUPILS)]
    art[9] = "Jon Aspen,73"
    teacher.open(school.write_lines("maths.csv", "Pupil,Maths", *maths))
    teacher.choose("File", "Add files…")
    teacher.pick_file(school.write_lines("art.csv", "Name,Art", *art))
    teacher.snap("add-file", height=380)
    teacher.press("Add")
    teacher.press("Match candidates…")
    teacher.snap("match", height=220)
    teacher.press("Match all as suggested", "Add them to the total")


def team(teacher: Teacher) -> None:
    lines = ["Ada Oak,North,92,80", "Ben Hazel,North,84,86", "Cora Rowan,South,85,80",
             "Dan Larch,West,80,85", "Elif Cedar,West,78,80", "Finn Maple,South,70,82"]  # fmt: skip
    teacher.open(school.write_lines("contest.csv", "Pupil,School,Exam,Essay", *lines))
    teacher.press("Yes, use these rules", "Dismiss")
    teacher.choose("View", "Teams")
    teacher.press("Add a team…")
    teacher.front.seats.setValue(3)
    teacher.press("Add")
    teacher.snap("tie", height=460)
    teacher.press("Decide…")
    teacher.front.seed.setText("481516")
    teacher.snap("decide", height=380)
    teacher.press("Decide")
    teacher.choose("View", "Rules")
    teacher.press("Add a cap")
    teacher.snap("cap")
    teacher.choose("View", "Ranking")
    teacher.select(3, "Pupil")
    teacher.press("Work it out")
    teacher.snap("why", height=520)


def choices(teacher: Teacher) -> None:
    teacher.open(school.write_choices())
    teacher.press("Place by choice…")
    teacher.snap("choices", height=440)
    teacher.press("“Bnad” looks misspelt. Correct it to “Band”", "Fill the teams")
    teacher.press("Dismiss")
    teacher.choose("View", "Why panel")
    teacher.snap("demand", height=540)
    teacher.choose("View", "Why panel")


def classes(teacher: Teacher) -> None:
    teacher.open(school.write_year_group())
    teacher.press("Split into balanced teams…")
    teacher.fill("Teams", "8A, 8B, 8C")
    teacher.fill("Seed", "481516")
    teacher.snap("split")
    teacher.press("Split", "Dismiss")
    teacher.snap("board", height=560)
    teacher.press("Split again")


def publishing(teacher: Teacher) -> None:
    teacher.open("autumn.cutline")
    teacher.choose("File", "Publish…")
    teacher.press("Cancel")


def front_page(teacher: Teacher) -> None:
    teacher.put_away()
    teacher.window.opening.open_sample("admissions")
    teacher.wait()
    teacher.select(8, "name")
    teacher.snap("ranking", height=640)


SCENES = (
    first_ranking, end_of_term, changing, new_test, next_term, appeals, reloading,
    several_files, look_ups, team, choices, electives, classes, panel, publishing, front_page,
    quiz, picking, publications, protocol,
    report_cards, own_formulas,
    prize_lines, close_calls, declining, web_page, word,
)  # fmt: skip
"""In this order, as several open the project that `end_of_term` saves."""
