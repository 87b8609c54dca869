"""Every type of column. A new one is a module beside this one, and a name here."""

from core.base.messages import msg
from core.values.date import DATE
from core.values.kinds import Kind
from core.values.model import ValueType
from core.values.number import INTEGER, NUMBER
from core.values.race import RACE
from core.values.time import TIME

TEXT = ValueType("text", msg("text"), Kind.TEXT)

VALUE_TYPES = {
    value_type.name: value_type for value_type in (DATE, TIME, INTEGER, NUMBER, RACE, TEXT)
}
"""An undeclared column is of the first of these that recognises it."""
