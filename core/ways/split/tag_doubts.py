"""Asks about tags that may be meant as names, as such a tag keeps nobody apart or together."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from itertools import count

from core.allocation.model import Contest
from core.base import arrays
from core.base.answers import Accept, Answer, MendSplit, SetCells, SetRule, Show, answer
from core.base.doubt_kinds import DoubtKind
from core.base.doubts import Doubt, Suspicion, quoted
from core.base.messages import Message, excerpt, msg
from core.base.names import fold
from core.frames.roster import Roster
from core.project.identity import as_in_file
from core.rules.model import Formula
from core.ways.split.directory import Directory
from core.ways.split.items import Item, items_of, subject_of
from core.ways.split.way import PAIR_KEYS, TAG_SIGN, TagKey, split_of


def ask_about_tags(contest: Contest, key: TagKey, formula: Formula | None) -> None:
    if formula:
        _TagColumn(contest, key, formula).ask()


class _TagColumn:
    """One column of tags. It doubts a tag that is someone's name, or that only one holds."""

    def __init__(self, contest: Contest, key: TagKey, formula: Formula) -> None:
        self._contest = contest
        self._frame = contest.frame
        self._key = key
        column = contest.calculator.divider(formula)
        self._name = column.key[1]
        self._holders = defaultdict[str, dict[int, Item]](dict)
        """By folded tag and index. The withdrawn count, so that nobody is left alone with one."""
        for item in items_of(contest, column, arrays.indices(len(self._frame))):
            self._holders[item.folded][item.holder] = item

    @cached_property
    def _directory(self) -> Directory:
        return Directory(self._frame, self._contest.all_rules.same)

    @cached_property
    def _tags_in_files(self) -> set[str] | None:
        """None if no file has the column."""
        frame = self._frame
        if not isinstance(frame, Roster) or self._name not in frame.columns:
            return set(self._holders)
        columns = []
        for table, cells in zip(frame.tables, frame.sources[self._name].parts, strict=True):
            if cells and cells.file_header:
                columns.append(as_in_file(table, cells.id).filter(table.lines > 0))
        if not columns:
            return None
        texts = arrays.join(columns).drop_nulls().unique()
        tags: set[str] = set()
        for text in texts:
            tags.update(map(fold, text.split(";")))
        return tags

    def _is_made_in_window(self, tag: str) -> bool:
        """A bare number is one only in a column that the window added."""
        if not tag.removeprefix(TAG_SIGN).isdecimal():
            return False
        if self._tags_in_files is None:
            return True
        return tag.startswith(TAG_SIGN) and tag not in self._tags_in_files

    def _is_name(self, tag: str) -> bool:
        """A number that several share is a tag, though it may also be someone's id."""
        is_shared_number = tag.isdecimal() and len(self._holders[tag]) > 1
        return bool(self._directory.called(tag)) and not is_shared_number

    def _is_in_doubt(self, tag: str) -> bool:
        holders = self._holders[tag]
        if self._is_made_in_window(tag):
            return False
        if len(holders) == 1:
            return True
        if not self._is_name(tag):
            return False
        # If those who are named have the tag too, both readings may bind the same people.
        are_holders = all(index in holders for index in self._directory.called(tag))
        return not (are_holders and (self._key == "together" or len(holders) == 2))

    def ask(self) -> None:
        pool = self._contest.pool
        names: list[Item] = []
        lone: list[Item] = []
        for tag in filter(self._is_in_doubt, self._holders):
            items = [item for item in self._holders[tag].values() if pool[item.holder]]
            if self._is_name(tag):
                names += items
            else:
                lone += items
        for items in filter(None, [names, lone]):
            subjects = [f"{self._key} {subject_of(self._frame, item)}" for item in items]
            suspicion = Suspicion(DoubtKind.TAG, subjects, partial(self._doubt, items))
            self._contest.findings.suspicions.append(suspicion)

    def _has_true_tags(self) -> bool:
        return any(
            self._is_made_in_window(tag) or (len(holders) > 1 and not self._is_name(tag))
            for tag, holders in self._holders.items()
        )

    def _unused_tags(self) -> Iterator[str]:
        for number in count(1):
            tag = f"{TAG_SIGN}{number}"
            if tag not in self._holders:
                yield tag

    def _tags_of(self, index: int) -> list[str]:
        """As they are typed in the cell."""
        return [tag.strip() for tag in self._frame.cell(index, self._name).split(";")]

    def _as_shared_tags(self, items: Sequence[Item]) -> list[Answer]:
        """Each name gives way to a new tag, which the one who is named gets too."""
        frame = self._frame
        if not isinstance(frame, Roster) or self._name not in frame.columns:
            return []
        new_tags = self._unused_tags()
        tags_by_index: dict[int, list[str]] = {}
        for item in items:
            called = self._directory.called(item.folded)
            named = called[0]
            if len(called) > 1 or named == item.holder:
                return []  # the name does not say whom to pair the holder with
            new_tag = next(new_tags)
            for index in (item.holder, named):
                tags_by_index.setdefault(index, self._tags_of(index)).append(new_tag)
            holders_tags = tags_by_index[item.holder]
            tags_by_index[item.holder] = [tag for tag in holders_tags if fold(tag) != item.folded]
        texts = {}
        for index, tags in tags_by_index.items():
            texts[frame.ids[index], self._name] = "; ".join(filter(None, tags))
        return [answer(msg("They are names"), SetCells(texts), MendSplit())]

    def _reading_as_names(self, items: Sequence[Item]) -> list[Answer]:
        """The whole column is read as names, unless it also has tags that would then be lost."""
        if self._has_true_tags():
            return self._as_shared_tags(items)
        split = split_of(self._contest.rules)
        earlier = split.apart_from if self._key == "apart" else split.together_with
        columns = list(dict.fromkeys([*(formula.source for formula in earlier), self._name]))
        moving = SetRule(("split", PAIR_KEYS[self._key]), columns)
        removing = SetRule(("split", self._key), None)
        return [answer(msg("They are names"), moving, removing, MendSplit())]

    def _question(self, asked: Sequence[Item], can_be_names: bool) -> Message:
        typed = dict.fromkeys(item.typed for item in asked)
        column = excerpt(self._name)
        tags = quoted(typed, len(typed))
        if can_be_names:
            return msg(
                "“{column}” is read as tags that candidates share, but it names candidates: "
                "{tags}. Are these names or tags?",
                column=column,
                tags=tags,
            )
        if self._is_name(asked[0].folded):
            return msg(
                "“{column}” is read as tags that candidates share, but it names candidates: "
                "{tags}. Are these meant as tags?",
                column=column,
                tags=tags,
            )
        return msg(
            "A tag under “{column}” works only if several share it, but only one candidate "
            "has {tags}. Is that right?",
            column=column,
            tags=tags,
        )

    def _doubt(self, items: Sequence[Item], positions: Sequence[int]) -> Doubt:
        asked = [items[position] for position in positions]
        first = asked[0]
        has_names = self._is_name(first.folded)
        as_names = self._reading_as_names(asked) if has_names else []
        entrant = self._frame.ref(first.holder)
        return Doubt(
            self._question(asked, can_be_names=bool(as_names)),
            self._frame.place(first.holder, self._name),
            entrant,
            answers=(
                *as_names,
                answer(msg("They are tags") if has_names else msg("It is right"), Accept()),
                answer(msg("Go to the cell"), Show(entrant, self._name)),
            ),
            advice=msg(
                "If the column names other candidates, list it under “{pairs}” in place of "
                "“{tags}” in [split].",
                pairs=PAIR_KEYS[self._key],
                tags=self._key,
            ),
        )
