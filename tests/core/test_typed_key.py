"""A key that is typed or pasted in one piece."""

import pytest

from core.jobs.typed_key import split_key, with_option_text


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
    ],
)
def test_the_ways_to_write_one_key(text):
    assert split_key(text, 4) == ["A", "B", "D", "C"]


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
    assert split_key(text, len(answers)) == answers


@pytest.mark.parametrize(
    ("text", "count", "length"),
    [("ABDCA", 4, 5), ("10 20 3", 5, 3), ("A\nB\nC", 4, 3), ("Rome Oslo", 8, 2), ("AC B D", 4, 3)],
)
def test_a_key_of_another_length_is_not_made_to_fit(text, count, length):
    assert len(split_key(text, count)) == length


def test_a_letter_stands_for_the_option_that_begins_with_it():
    assert with_option_text("b", ["A) Rome", "B) Paris"]) == "B) Paris"
    assert with_option_text("B", ["B", "B. Smith"]) == "B"
