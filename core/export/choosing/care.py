"""How much care each column needs in a publication. All that is published by default is here."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto

from core.base.purposes import GUARDED, Purpose
from core.base.roles import ROW, TEAM, ColumnKey, Role
from core.export.formats import Format, Preview
from core.formulas.function import leniency_calls
from core.formulas.inference import outcomes
from core.formulas.syntax import ColumnRef, Range, ScoreRef
from core.frames.derived import DerivedFrame
from core.frames.frame import Frame
from core.frames.roster import Roster
from core.project.publish_options import Names
from core.readers.purposes.headers import says_start_number
from core.readers.purposes.samples import Form
from core.standings.standing import Standing
from core.values.text import folded, joined_texts


class Care(Enum):
    """From the least to the most."""

    OPEN = auto()
    """Published unless it is hidden."""
    ASKED = auto()
    """Published only if it is ticked."""
    PRIVATE = auto()
    """Published only if it was ticked while it was private. An earlier tick does not count."""
    BARRED = auto()
    """Never published, as it would undo a mask."""


def roster_under(standing: Standing) -> Roster:
    frame = standing.with_sources()[-1].frame
    assert isinstance(frame, Roster)
    return frame


def id_column(frame: Frame) -> str | None:
    """What can stand in for a name: the key, or another id that is each entrant's own."""
    ids = frame.columns_for(Purpose.ID)
    for name in sorted(ids, key=lambda name: name != frame.key):
        sample = frame.guesses[name].sample
        tells_apart = name == frame.key or (sample.distinct == 1 and sample.is_mostly_filled)
        if tells_apart and sample.form not in (Form.ADDRESSES, Form.NAMES):
            return name
    return None


def _panel_frames(written: Sequence[Standing]) -> Iterator[DerivedFrame]:
    """The applicants, if they or a later round of them are written."""
    for source in (source for standing in written for source in standing.with_sources()):
        derivation = source.rules.derivation
        if derivation and derivation.reader and isinstance(source.frame, DerivedFrame):
            yield source.frame


def ids_for_names(written: Sequence[Standing]) -> set[str]:
    """A panel's applicant has an id of their own, though it repeats in the readings."""
    frames = [written[0].with_sources()[-1].frame, *_panel_frames(written)]
    return set(filter(None, map(id_column, frames)))


def _unkept(written: Sequence[Standing]) -> set[str]:
    """What applicants have only as their readings share it, unless those are written too."""
    if not all(standing.derived_from for standing in written):
        return set()
    return {name for frame in _panel_frames(written) for name in frame.unkept}


def _has_namesakes(frame: Frame) -> bool:
    names = joined_texts([frame.text(name) for name in frame.name_columns])
    return folded(names).is_duplicated().any()


def _copied_columns(top: Standing) -> dict[str, set[str]]:
    """For each text score, the columns whose cells it can give as they are."""
    copies: dict[str, set[str]] = {}
    for score in top.rules.scores:
        if score.formula and score.name in top.text_scores:
            leaves = outcomes(score.formula.uncorrected(top.plan.nodes[score.formula]))
            names = {leaf.name for leaf in leaves if isinstance(leaf, ColumnRef)}
            for leaf in leaves:
                if isinstance(leaf, ScoreRef):
                    names |= copies.get(leaf.name, set())
            copies[score.name] = names
    return copies


def _with_copies(standing: Standing, names: set[str]) -> frozenset[ColumnKey]:
    """These columns, and the scores that repeat them. A roll-up has such a score as a cell."""
    keys = {(Role.CELL, name) for name in names}
    for score, copied in _copied_columns(standing.with_sources()[-1]).items():
        if copied & names:
            keys |= {(Role.SCORE, score), (Role.CELL, score)}
    return frozenset(keys)


def _may_be_people(frame: Frame, name: str) -> bool:
    """For a column that entrants are called by. A group's name or a code is no person's."""
    guess = frame.guesses[name]
    if guess.purpose is Purpose.ID:
        return guess.sample.form is Form.NAMES
    return guess.sample.has_letters and guess.purpose not in (Purpose.GROUP, Purpose.MARK)


def name_keys(standing: Standing) -> frozenset[ColumnKey]:
    """The columns that a mask covers: names, and whatever any standing calls its entrants."""
    derivations = filter(None, (rules.derivation for rules in standing.all_rules.standings))
    per = [formula.source for derivation in derivations for formula in derivation.per]
    names = set()
    for source in standing.with_sources():
        frame = source.frame
        names.update(frame.columns_for(Purpose.NAME))
        calling = filter(None, [*frame.label_columns, frame.key, *map(frame.find, per)])
        names.update(name for name in calling if _may_be_people(frame, name))
    return _with_copies(standing, names)


def barred_by_masks(standing: Standing) -> frozenset[ColumnKey]:
    """What says who someone is, and cannot be masked as a name can."""
    frame = standing.with_sources()[-1].frame
    addresses = [
        name for name, guess in frame.guesses.items() if guess.sample.form is Form.ADDRESSES
    ]
    private = [name for _, name in standing.private_columns()]
    return _with_copies(standing, {*frame.columns_for(*GUARDED), *addresses, *private})


def _spread(top: Standing) -> set[str]:
    """The columns whose values are shared out among the teams, such as sex or special needs."""
    nodes = [top.plan.nodes[formula] for formula in top.rules.way.categories()]
    return {name for node in nodes for name in top.plan.columns_behind(node)}


def _plain_groups(frame: Frame) -> set[str]:
    """Such as the present class, which is no secret on a pupil's own document."""
    groups = frame.columns_for(Purpose.GROUP)
    return {name for name in groups if not frame.guesses[name].is_corrected}


def answer_columns(top: Standing) -> set[str]:
    """A page does not show them unasked, as the best candidates' answers give the key away.

    Those of every standing count, whichever is published.
    """
    rules = top.all_rules
    keys = rules.answer_keys()
    if not keys:
        return set()
    from core.jobs.ranges import columns_in_range

    names = set()
    for formula in (formula for key in keys for formula in key.answers):
        if isinstance(formula.root, Range):
            names.update(columns_in_range(rules, roster_under(top), formula.root))
        elif name := top.frame.find(formula.source):
            names.add(name)
    return names


def _used_and_hidden(frame: Frame) -> tuple[frozenset[str], frozenset[str]]:
    """The columns that the rules read, and those that a sheet hides."""
    if not isinstance(frame, Roster):  # it was made in code, with just what it needs
        return frozenset(frame.columns), frozenset()
    return frame.used, frozenset(filter(frame.is_hidden, frame.columns))


def _about_readers(top: Standing) -> frozenset[ColumnKey]:
    """Who read, and the scores that show how harsh they are."""
    rules = top.all_rules
    calls = [call for formula in rules.formulas() for call in leniency_calls(formula.root)]
    if not calls and len(rules.standings) == 1:
        return frozenset()
    from core.explain.readings import harshness_scores
    from core.export.choosing.panel_columns import reader_columns

    names = reader_columns(top.frame, rules, calls)
    return harshness_scores(top) | {(Role.CELL, name) for name in names}


def _merely_kept(top: Standing) -> set[str]:
    if len(top.all_rules.standings) == 1:
        return set()
    from core.export.choosing.panel_columns import merely_kept

    return merely_kept(top.frame, top.all_rules)


class CareJudge:
    """Weighs the columns of one result, for one format and one way of showing names."""

    def __init__(self, written: Sequence[Standing], form: Format, names: Names) -> None:
        self._top = written[0].with_sources()[-1]
        self._frame = self._top.frame
        self._used, self._hidden_in_sheet = _used_and_hidden(self._frame)
        self._names = names
        self._is_own_data = form.is_data and names == "names"
        self._is_class_list = self._top.rules.way.makes_classes and form.preview is Preview.REPORT
        corrections = {(Role.CELL, name) for name in self._top.corrections}
        self._private = self._top.private_columns() | corrections
        self._barred = frozenset() if names == "names" else barred_by_masks(self._top)
        self._merely_kept = _merely_kept(self._top)
        self._unkept = _unkept(written) - self._used
        self._ids = ids_for_names(written) if names == "ids" else set()
        self._spread = _spread(self._top)
        if form.preview in (Preview.SLIP, Preview.TEMPLATE):
            self._spread -= _plain_groups(self._frame)
        self._of_readers = frozenset() if self._is_own_data else _about_readers(self._top)
        self._copies = _copied_columns(self._top)
        self._answers = answer_columns(self._top)
        self._of_terms: dict[str, list[Care]] = {}

    def care(self, key: ColumnKey) -> Care:
        """The tests go from the strictest down, so that no later one can make a column more open.

        What would undo a mask is barred, and what says who is kept apart or together is private,
        in every format, as are corrections. So is what tells of a panel's readers, in all but the
        user's own data. The rest depends on whether the column was read or worked out.
        """
        role, name = key
        if key in self._barred:
            return Care.BARRED
        if key in self._private or key in self._of_readers:
            return Care.PRIVATE
        if role is Role.CELL and name in self._frame.columns:
            cares = [self._of_cells(name), *self._of_earlier_terms(name)]
            return max(cares, key=lambda care: care.value)
        if self._repeats_private_cells(name):
            return Care.PRIVATE
        return self._of_result(key)

    def _of_cells(self, name: str) -> Care:
        """For a column of the roster.

        A data file with real names is the user's own copy, and so keeps all but what a sheet hides
        and the rules never read. Anything else may reach other people. There, a column is private
        if its purpose is guarded, a sheet hides it, or teams are mixed by it, as by special needs.
        Of the others, only those that a reader needs are open.
        """
        is_hidden = name in self._hidden_in_sheet
        if is_hidden and name not in self._used:
            return Care.PRIVATE
        if self._is_own_data:
            return Care.OPEN
        if self._frame.purpose(name) in GUARDED or is_hidden or name in self._spread:
            return Care.PRIVATE
        return Care.OPEN if self._is_on_pages(name) else Care.ASKED

    def _of_earlier_terms(self, name: str) -> list[Care]:
        """Until a formula reads a later term's column, it is no more open than an earlier one's."""
        frame = self._frame
        if not isinstance(frame, Roster) or not frame.is_only_parted(name):
            return []
        if name not in self._of_terms:  # or it would be worked out anew for every later term
            earlier = frame.parted_from(name)
            self._of_terms[name] = [self.care((Role.CELL, other)) for other in earlier]
        return self._of_terms[name]

    def _repeats_private_cells(self, score: str) -> bool:
        """A score that can give a column's cells as they are would leak them."""
        cares = (self.care((Role.CELL, column)) for column in self._copies.get(score, ()))
        return any(care in (Care.PRIVATE, Care.BARRED) for care in cares)

    def _of_result(self, key: ColumnKey) -> Care:
        """A split's result is who is in which team, and not the marks that it was balanced by."""
        is_plain = key in (ROW, TEAM) or key[0] is Role.WAY or key in self._top.groups.keys
        return Care.ASKED if self._is_class_list and not is_plain else Care.OPEN

    def _is_on_pages(self, name: str) -> bool:
        """Whether a reader needs it: to know who is meant, their group, or what ranked them."""
        frame = self._frame
        purpose = frame.purpose(name)
        if name in self._answers:
            return False
        if purpose is Purpose.ID and self._names != "names":
            return name in self._ids
        if name in self._unkept:
            return False
        if name in frame.name_columns or purpose is Purpose.GROUP:
            return True
        if purpose is Purpose.ID and says_start_number(name):
            return True
        if not frame.name_columns and name == id_column(frame):
            return True
        if self._is_class_list:
            tells_apart = name == id_column(frame) and _has_namesakes(frame)
            return tells_apart or (Role.CELL, name) in self._top.groups.keys
        return name in self._used and name not in self._merely_kept
