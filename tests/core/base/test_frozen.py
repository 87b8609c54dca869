"""The quick frozen classes, held against the standard library's."""

from dataclasses import FrozenInstanceError, astuple, dataclass, field, replace

import pytest

from core.base.frozen import Frozen, FrozenValue


class Quick(FrozenValue):
    name: str
    size: int = 3
    notes: tuple = field(default_factory=tuple, compare=False, repr=False)
    seed: str = field(default="1", kw_only=True)


@dataclass(frozen=True)
class Usual:
    name: str
    size: int = 3
    notes: tuple = field(default_factory=tuple, compare=False, repr=False)
    seed: str = field(default="1", kw_only=True)


@pytest.fixture(params=[Quick, Usual])
def kind(request):
    return request.param


def test_fields_are_given_by_place_by_name_or_by_default(kind):
    assert astuple(kind("Oil")) == ("Oil", 3, (), "1")
    assert astuple(kind("Oil", 4, seed="2", notes=("new",))) == ("Oil", 4, ("new",), "2")
    assert astuple(replace(kind("Oil", 4), name="Clay")) == ("Clay", 4, (), "1")
    assert repr(kind("Oil")) == f"{kind.__name__}(name='Oil', size=3, seed='1')"


@pytest.mark.parametrize(
    ("values", "named"),
    [((), {}), (("Oil", 1, (), "2"), {}), (("Oil",), {"name": "Clay"}), (("Oil",), {"sise": 1})],
)
def test_a_field_that_is_missing_repeated_or_unknown_is_refused(kind, values, named):
    with pytest.raises(TypeError):
        kind(*values, **named)


def test_nothing_can_be_changed(kind):
    team = kind("Oil")
    with pytest.raises(FrozenInstanceError):
        team.size = 4
    with pytest.raises(FrozenInstanceError):
        del team.size


def test_values_are_equal_by_their_class_and_compared_fields(kind):
    class Other(kind):
        pass

    assert len({kind("Oil"), kind("Oil", notes=("new",))}) == 1
    assert kind("Oil") != kind("Oil", seed="2")
    assert kind("Oil") != Other("Oil")


def test_a_plain_frozen_class_equals_only_itself_and_shares_no_default():
    class Pile(Frozen):
        cards: list = field(default_factory=list)

    first = Pile()
    second = Pile()
    assert len({first, first, second}) == 2
    assert first.cards is not second.cards


def test_a_step_after_init_is_refused_and_not_passed_over():
    with pytest.raises(TypeError, match="never be called"):

        class Checked(Frozen):
            def __post_init__(self):
                pass
