"""What people decided, as it is published: ties, appeals, withdrawals and declines."""

from collections.abc import Iterator, Sequence

from core.allocation.decliner import Decliner
from core.allocation.model import Tie
from core.base.messages import tr
from core.base.progress import checkpoint
from core.base.roles import Role
from core.explain.members import is_roll_up
from core.explain.teams import decision_sentence
from core.export.choosing.care import roster_under
from core.export.disclosure import Disclosure
from core.export.lists.parts import Absent
from core.export.notation.dates import day_of
from core.project.log import Appeal, appeals_in_force
from core.project.model import LogEntry
from core.values.text import folded


def listed_ties(disclosure: Disclosure) -> Iterator[Tie]:
    """Those that were decided, if all their contenders are written."""
    allocation = disclosure.standing.allocation
    if allocation and disclosure.has_teams and disclosure.has("decisions"):
        for tie in allocation.decided:
            if all(map(disclosure.is_written, tie.contenders)):
                yield tie


def decided_ties(disclosure: Disclosure) -> Iterator[str]:
    standing = disclosure.standing
    for tie in listed_ties(disclosure):
        assert tie.decision
        rows = {standing.frame.ref(index): index for index in tie.contenders}
        order = [rows[entrant] for entrant in tie.decision.order]
        text = tr(
            "“{team}”, {date}, order of the contenders: {order}. {decision}",
            team=tie.decision.team,
            date=day_of(tie.decision.time),
            order=list(map(disclosure.names.of, order)),
            decision=_with_winners(disclosure, tie, order),
        )
        yield " · ".join(filter(None, [disclosure.group_title(tie.group), text]))


def _with_winners(disclosure: Disclosure, tie: Tie, order: Sequence[int]) -> str:
    """How a tie was decided, after who got the seats by it, even if they declined later."""
    assert tie.decision
    how = decision_sentence(tie.decision, disclosure.has_reasons).local()
    allocation = disclosure.standing.before_declines().allocation
    assert allocation
    if tie.follows_decline:
        winners = order[: tie.seats]
    else:
        winners = [index for index in order if allocation.seat[index] == tie.team]
    if not winners:
        return how
    names = list(map(disclosure.names.of, winners))
    return tr("Given a seat: {names}. {decision}", names=names, decision=how)


def _is_concerned(disclosure: Disclosure, roster_index: int) -> bool:
    """Under a filter, an appeal is listed only if it is about an entrant who is written."""
    rows = disclosure.options.only
    if rows is None:
        return True
    for drawn in disclosure.standing.with_sources()[:-1]:
        assert drawn.derived_from
        rows = drawn.derived_from.of(rows).rows
    return roster_index in rows


def _of_roster(disclosure: Disclosure) -> Disclosure:
    top = disclosure.standing.with_sources()[-1]
    return Disclosure(top, [top], disclosure.options)


def listed_appeals(disclosure: Disclosure, log: Sequence[LogEntry]) -> Iterator[Appeal]:
    """Corrections with a reason, in columns that are published.

    That of a published score is listed wherever reasons are.
    """
    if not disclosure.has("appeals"):
        return
    of_roster = _of_roster(disclosure)
    published = set(of_roster.allowed.columns)
    for column, score in of_roster.standing.corrections.items():
        if disclosure.has_reasons and (Role.SCORE, score) in published:
            published.add((Role.CELL, column))
    for appeal in appeals_in_force(log, roster_under(disclosure.standing)):
        if (Role.CELL, appeal.column) in published and _is_concerned(disclosure, appeal.index):
            yield appeal


def _appeal_sentence(roster: Disclosure, appeal: Appeal) -> str:
    entry = appeal.entry
    args = {"date": day_of(entry.time), "who": roster.names.of(appeal.index)}
    name = roster.standing.corrections.get(appeal.column)
    if name is None or not entry.new:
        return tr(
            "{date}, {who}: {column} was changed from {old} to {new}.",
            column=appeal.column,
            old=entry.old or tr("blank"),
            new=entry.new or tr("blank"),
            **args,
        )
    args |= {"score": name, "value": entry.new}
    added = roster.standing.score_named(name).corrected_by
    if added and roster.standing.frame.find(added) == appeal.column:
        return tr("{date}, {who}: {score} was corrected by {value}.", **args)
    return tr("{date}, {who}: {score} was set to {value} by hand.", **args)


def appeals(disclosure: Disclosure, log: Sequence[LogEntry]) -> Iterator[str]:
    listed = list(listed_appeals(disclosure, log))
    if not listed:
        return
    roster = _of_roster(disclosure)
    for appeal in listed:
        entry = appeal.entry
        text = _appeal_sentence(roster, appeal)
        with_reason = tr("{decision} Reason: {reason}", decision=text, reason=entry.reason)
        yield with_reason if disclosure.has_reasons else text


def _withdrawn(disclosure: Disclosure) -> Iterator[str]:
    standing = disclosure.standing
    if standing.present.all():
        return
    order = standing.ranking.order
    rows = disclosure.written(order.filter(~standing.present.gather(order)))
    for index in disclosure.in_page_order(rows):
        checkpoint()
        group_title = disclosure.group_title(standing.groups.of(index))
        yield " · ".join(filter(None, [disclosure.names_in_group.of(index), group_title]))


def _withdrawn_with_all_rows(disclosure: Disclosure) -> list[str]:
    """Those who are missing from a roll-up, as an applicant is whose readings are all withdrawn.

    They have no row here, so they are listed only where a cell of the source is their name.
    """
    members = disclosure.standing.derived_from
    if members is None or members.source.present.all() or not is_roll_up(disclosure.standing):
        return []
    name = disclosure.shown.name
    source = members.source
    is_called_so = disclosure.standing.frame.label_columns == (name.name,)
    is_plain = disclosure.options.names == "names" and disclosure.is_of_everyone
    if not (is_called_so and is_plain and name.name in source.frame.columns):
        return []
    names = source.frame.text(name.name)
    staying = folded(names.filter(source.present))
    gone = names.filter(~folded(names).is_in(staying.implode())).drop_nulls()
    return gone.filter(folded(gone).is_first_distinct()).to_list()


def has_decline_reasons(disclosure: Disclosure) -> bool:
    return disclosure.options.has_decline_reasons and disclosure.options.names == "names"


def listed_decliners(disclosure: Disclosure) -> list[Decliner]:
    allocation = disclosure.standing.allocation
    if not (allocation and allocation.decliners and disclosure.has_teams):
        return []
    in_force = allocation.declines_in_force if disclosure.has("declines") else {}
    return [decliner for index, decliner in in_force.items() if disclosure.is_written(index)]


def _declines(disclosure: Disclosure) -> Iterator[str]:
    for decliner in listed_decliners(disclosure):
        from core.explain.declines import decline_record

        with_reason = has_decline_reasons(disclosure)
        day = day_of(decliner.decline.time)
        record = decline_record(disclosure.standing, decliner, disclosure.name_of, day, with_reason)
        yield record.local()


def absent(disclosure: Disclosure) -> Absent:
    withdrawn = []
    if disclosure.has("withdrawn"):
        withdrawn = [*_withdrawn(disclosure), *_withdrawn_with_all_rows(disclosure)]
    return Absent(withdrawn, list(_declines(disclosure)))
