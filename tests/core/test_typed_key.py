"""A key that is typed or pasted in one piece."""

import pytest

from core.jobs.typed_key import StrayLabelError, split_key, with_option_text


def split(text, count, given=()):
    return split_key(text, [f"Q{number}" for number in range(1, count + 1)], lambda _: given)


@pytest.mark.parametrize(
    "text",
    [
        "ABDC",
        "AB DC\n",
        "A B D C",
        "A, B, D, C",
        "A;B;D;C;",
        "1. A 2. B 3. D 4. C",
        "1) A\n2) B\n3) D\n4) C\n",
        "1-A, 2-B, 3-D, 4-C",
        "1A 2B 3D 4C",
        "A\nB\nD\nC\n",
        "A\tB\tD\tC\r\n",
        "\tKEY\t\tA\tB\tD\tC",
        "q1\tq2\tq3\tq4\nA\tB\tD\tC\n",
        "1\tA\n2\tB\n3\tD\n4\tC",
        "Q2\tB\nQ1\tA\nQ4\tC\nQ3\tD",
        "Question\tAnswer\n2\tB\n1\tA\n4\tC\n3\tD",
        "Name\tq2\tq1\tq3\tq4\nKEY\tB\tA\tD\tC",
        "2. B\n1. A\n3. D\n4. C",
        "Q1 A\nQ3 D\nQ2 B\nQ4 C",
        "Q2: B, Q1: A, Q3: D, Q4: C",
        "Answer key: ABDC",
        "KEY\nA\nB\nD\nC",
    ],
)
def test_the_ways_to_write_one_key(text):
    assert split(text, 4) == ["A", "B", "D", "C"]


@pytest.mark.parametrize(
    ("text", "answers"),
    [
        ("31425 12", list("3142512")),
        ("1.5 2.5 3.5", ["1.5", "2.5", "3.5"]),
        ("1,5; 2,5", ["1,5", "2,5"]),
        ("1. Paris, France 2. 3.5 3. A,C", ["Paris, France", "3.5", "A,C"]),
        ("A,C B|D *", ["A,C", "B|D", "*"]),
        ("New York\nRome", ["New York", "Rome"]),
    ],
)
def test_answers_keep_their_own_signs(text, answers):
    assert split(text, len(answers)) == answers


@pytest.mark.parametrize(
    ("text", "count", "length"),
    [("ABDCA", 4, 5), ("10 20 3", 5, 3), ("A\nB\nC", 4, 3), ("Rome Oslo", 8, 2), ("AC B D", 4, 3)],
)
def test_a_key_of_another_length_is_not_made_to_fit(text, count, length):
    assert len(split(text, count)) == length


def test_a_letter_stands_for_the_option_that_begins_with_it():
    assert with_option_text("b", ["A) Rome", "B) Paris"]) == "B) Paris"
    assert with_option_text("B", ["B", "B. Smith"]) == "B"


@pytest.mark.parametrize(
    "text",
    ["KEY\tA\tB\tC", "KEY\nA\nB\nC", "KEY A B C", "Key;A;B;C", "9:00\t정답\tA\tB\tC", "KEY ABC"],
)
@pytest.mark.parametrize("count", [4, 5, 6])
def test_a_title_never_makes_up_for_a_missing_answer(text, count):
    assert split(text, count) == ["A", "B", "C"]


@pytest.mark.parametrize("text", ["Correct\tWrong", "Correct\nWrong"])
def test_an_answer_that_was_given_is_no_title(text):
    assert split(text, 2, given=["correct", "Wrong"]) == ["Correct", "Wrong"]


def test_labels_may_be_the_questions_themselves():
    columns = ["Capital of Peru", "Largest planet"]
    text = "largest planet\tJupiter\nCapital of Peru\tLima"
    assert split_key(text, columns, lambda _: []) == ["Lima", "Jupiter"]


@pytest.mark.parametrize("text", ["Q1\tA\nQ2\tB\nQ4\tC", "Q1\tA\nQ1\tB\nQ3\tC", "2. A\n3. B\n4. C"])
def test_a_label_that_fits_no_question_is_refused(text):
    with pytest.raises(StrayLabelError):
        split(text, 3)
