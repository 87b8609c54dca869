"""Reads the columns that name other candidates: friends, and pairs to keep apart or together."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial

from core.allocation.model import Contest
from core.base import arrays
from core.base.answers import Accept, MendSplit, SetCells, Show, Step, answer
from core.base.doubt_kinds import DoubtKind
from core.base.doubts import Doubt, Suspicion
from core.base.messages import Message, excerpt, msg
from core.base.problems import Problem, suggestion
from core.frames.frame import Frame
from core.rules.model import Formula
from core.ways.split.directory import Directory
from core.ways.split.items import Item, items_of, subject_of
from core.ways.split.terms import Pair


class NameReader:
    """It logs a fault, a doubt or a warning for each name that is not one candidate's."""

    def __init__(self, contest: Contest) -> None:
        self._contest = contest
        self._frame = contest.frame
        self._groups: list[int] = contest.ranking.groups.every().to_list()
        self._is_in_pool: list[bool] = contest.pool.to_list()
        self._directory = Directory(contest.frame, contest.all_rules.same)

    def friends(self, formulas: Sequence[Formula]) -> dict[int, list[int]]:
        named, unclear = self._read(formulas, after_correcting=())
        friends = defaultdict[int, list[int]](list)
        for item, friend in named:
            if friend != item.holder and friend not in friends[item.holder]:
                friends[item.holder].append(friend)
        self._contest.findings.warn_each(
            range(len(unclear)), lambda position: self._wish_left_out(unclear[position])
        )
        return dict(friends)

    def pairs(self, formulas: Sequence[Formula], is_apart: bool) -> list[Pair]:
        """Each pair once. One with someone who gets no team binds nobody."""
        named, unclear = self._read(formulas, after_correcting=(MendSplit(),))
        faults = {item: self._not_one_candidate(item) for item in unclear}
        pairs: dict[frozenset[int], Pair] = {}
        for item, partner in named:
            if partner == item.holder and is_apart:
                faults[item] = msg("this is the candidate's own name. Correct it, or remove it.")
            elif self._could_meet(item.holder, partner):
                pair = Pair(item.column, item.holder, partner)
                pairs.setdefault(frozenset([item.holder, partner]), pair)
            elif self._is_in_pool[partner] and partner != item.holder and not is_apart:
                faults[item] = msg(
                    "{first} and {second} are in different groups, and so cannot share a team.",
                    first=self._frame.label(item.holder),
                    second=self._frame.label(partner),
                )
        self._mark(faults)
        return list(pairs.values())

    def _could_meet(self, holder: int, partner: int) -> bool:
        is_in_group = self._groups[partner] == self._groups[holder]
        return partner != holder and self._is_in_pool[partner] and is_in_group

    def _meant_by(self, item: Item) -> Sequence[int]:
        """Of namesakes, the others in the candidate's own group are meant."""
        called = self._directory.called(item.typed)
        if len(called) < 2:
            return called
        group = self._groups[item.holder]
        near = [index for index in called if index != item.holder and self._groups[index] == group]
        return near or called

    def _read(
        self, formulas: Sequence[Formula], after_correcting: Sequence[Step]
    ) -> tuple[list[tuple[Item, int]], list[Item]]:
        """The items that name one candidate, and those that do not and are not asked about."""
        contest = self._contest
        items = []
        for formula in formulas:
            items += items_of(contest, contest.calculator.divider(formula))
        if items and self._directory.is_empty:
            text = msg(
                "“{column}” names other candidates, but no column has the candidates' own names. "
                "Add one, or say which column has them.",
                column=excerpt(items[0].column),
            )
            contest.findings.faults.append(contest.all_rules.problem(formulas[0].path, text))
            return [], []
        named = []
        unclear = []
        for item in items:
            meant = self._meant_by(item)
            if len(meant) == 1:
                named.append((item, meant[0]))
            else:
                unclear.append(item)
        return named, self._ask_about_look_alikes(unclear, after_correcting)

    def _ask_about_look_alikes(
        self, unclear: Sequence[Item], after_correcting: Sequence[Step]
    ) -> list[Item]:
        """Gives back those that look like nobody whom the candidate could meet."""
        directory = self._directory
        unknown = (item.typed for item in unclear if not directory.called(item.typed))
        likely = directory.likely_names(unknown)
        misspelt = defaultdict[tuple[str, str], list[Item]](list)
        rest = []
        for item in unclear:
            name = likely.get(item.typed)
            if name and self._could_meet(item.holder, directory.called(name)[0]):
                misspelt[item.folded, name].append(item)
            else:
                rest.append(item)
        for (_, name), items in misspelt.items():
            subjects = [f"names {subject_of(self._frame, item)}" for item in items]
            describe = partial(_look_alike, self._frame, items, name, after_correcting)
            self._contest.findings.suspicions.append(
                Suspicion(DoubtKind.LOOK_ALIKE, subjects, describe)
            )
        return rest

    def _wish_left_out(self, item: Item) -> Problem:
        name = excerpt(item.typed)
        if self._directory.called(item.typed):
            text = msg(
                "several are called “{name}”, so this wish is left out. Write the full name, or "
                "an id.",
                name=name,
            )
        else:
            hint = _about_commas(item) or suggestion(item.typed, self._directory.spellings())
            text = msg(
                "nobody is called “{name}”, so this wish is left out. {hint}", name=name, hint=hint
            )
        return self._frame.problem(item.holder, item.column, text)

    def _not_one_candidate(self, item: Item) -> Message:
        name = excerpt(item.typed)
        if self._directory.called(item.typed):
            return msg("several are called “{name}”. Write the full name, or an id.", name=name)
        text = msg("nobody is called “{name}”. Correct the name, or remove it.", name=name)
        if hint := _about_commas(item):
            return msg("{first} {second}", first=text, second=hint)
        return text

    def _mark(self, faults: dict[Item, Message]) -> None:
        by_column = defaultdict[str, dict[int, Message]](dict)
        for item, text in faults.items():
            by_column[item.column].setdefault(item.holder, text)
        for column, texts in by_column.items():
            mask = arrays.flags(False, len(self._frame)).scatter(sorted(texts), True)
            self._contest.findings.mark(self._frame, column, mask, texts.__getitem__)


def _about_commas(item: Item) -> Message | None:
    """A comma does not part names, as it may stand inside one."""
    return msg("If these are several names, put ; between them.") if "," in item.typed else None


def _corrected(frame: Frame, item: Item, name: str) -> str:
    """The item's cell, with this name in its place."""
    parts = [part.strip() for part in frame.cell(item.holder, item.column).split(";")]
    return "; ".join(name if part == item.typed else part for part in parts if part)


def _look_alike(
    frame: Frame,
    items: Sequence[Item],
    name: str,
    after_correcting: Sequence[Step],
    positions: Sequence[int],
) -> Doubt:
    asked = [items[position] for position in positions]
    first = asked[0]
    cells = {
        (frame.ids[item.holder], item.column): _corrected(frame, item, name)
        for item in asked
        if item.column in frame.columns
    }
    entrant = frame.ref(first.holder)
    return Doubt(
        msg(
            "{who} names “{typed}” under “{column}”, but nobody is called that. Is it “{name}”?",
            who=frame.label(first.holder),
            typed=excerpt(first.typed),
            column=excerpt(first.column),
            name=excerpt(name),
        ),
        frame.place(first.holder, first.column),
        entrant,
        answers=(
            answer(msg("Yes, correct it"), SetCells(cells), *after_correcting),
            answer(msg("No, leave it out"), Accept()),
            answer(msg("Go to the cell"), Show(entrant, first.column)),
        ),
        advice=msg("If so, correct the name, or list both spellings under “same” in the rules."),
    )
