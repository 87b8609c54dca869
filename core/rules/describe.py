"""The rules in plain words."""

from collections.abc import Callable

from core.messages import Message, msg, msgn
from core.rules.model import Formula, Quota, Rules, SortKey, Team

Shown = Callable[[Formula], str]


def as_written(formula: Formula) -> str:
    return formula.source


def key_phrase(key: SortKey, shown: Shown = as_written) -> Message:
    if key.descending:
        return msg("{key}, highest first", key=shown(key.formula))
    return msg("{key}, lowest first", key=shown(key.formula))


def quota_phrase(quota: Quota, shown: Shown = as_written) -> Message:
    text = msg("at least {count}", count=quota.count)
    if not quota.is_minimum:
        text = msg("at most {count}", count=quota.count)
    if quota.per:
        text = msg("{quota} per {column}", quota=text, column=quota.per)
    if quota.where:
        text = msg("{quota} where {condition}", quota=text, condition=shown(quota.where))
    return text


def _team(team: Team, shown: Shown) -> list[Message]:
    found = [msgn("“{team}” has {n} seat.", "“{team}” has {n} seats.", team.size, team=team.name)]
    if team.eligible:
        text = shown(team.eligible)
        found.append(
            msg("“{team}” is open only where {condition}.", team=team.name, condition=text)
        )
    found += [
        msg("“{team}” takes {quota}.", team=team.name, quota=quota_phrase(quota, shown))
        for quota in team.quotas
    ]
    if team.ties == "all":
        found.append(msg("All who tie for the last seat of “{team}” join it.", team=team.name))
    elif team.ties == "none":
        found.append(msg("None who tie for the last seat of “{team}” join it.", team=team.name))
    return found


_STYLES = {
    "1224": "1, 2, 2, 4",
    "1223": "1, 2, 2, 3",
    "1334": "1, 3, 3, 4",
    "2.5": "1, 2.5, 2.5, 4",
}
_BLANKS = {
    "zero": msg("A blank counts as zero."),
    "skip": msg("A blank is left out."),
    "unranked": msg("A candidate with a blank is not ranked."),
}


def style_example(style: str) -> str:
    return _STYLES[style]


def in_words(rules: Rules, shown: Shown = as_written) -> list[Message]:
    found = []
    for score in rules.scores:
        formula = shown(score.formula)
        if score.decimals is None:
            found.append(msg("“{name}” is {formula}.", name=score.name, formula=formula))
        else:
            found.append(
                msgn(
                    "“{name}” is {formula}, rounded to {n} decimal.",
                    "“{name}” is {formula}, rounded to {n} decimals.",
                    score.decimals,
                    name=score.name,
                    formula=formula,
                )
            )
    found += [msg("“{word}” counts as {value}.", word=w, value=shown(v)) for w, v in rules.words]
    found += [_BLANKS[rules.blank_means]] if rules.blank_means in _BLANKS else []
    found += [
        msg("In “{column}”: {rule}", column=column.name, rule=_BLANKS[column.blank])
        for column in rules.columns
        if column.blank in _BLANKS
    ]
    if rules.ranked:
        found.append(
            msg("Candidates are ranked only where {condition}.", condition=shown(rules.ranked))
        )
    if rules.group_by:
        found.append(msg("There is a separate ranking for each {columns}.", columns=rules.group_by))
    first, *others = (key_phrase(key, shown) for key in rules.order)
    found.append(msg("Candidates are ranked by {key}.", key=first))
    found += [msg("If still level, by {key}.", key=key) for key in others]
    found.append(msg("Equal results share a rank, as in {style}.", style=_STYLES[rules.rank_style]))
    if len(rules.bands) > 1:
        found.append(msg("Each candidate gets the first band that applies."))
    found += [
        msg("“{band}” is given where {condition}.", band=b.name, condition=shown(b.when))
        for b in rules.bands
    ]
    if len(rules.teams) > 1:
        found.append(msg("Teams are filled in this order, and nobody is on two."))
    return found + [sentence for team in rules.teams for sentence in _team(team, shown)]
