"""The rules in plain words."""

from core.base.messages import Message, Quote, msg, msgn, quote
from core.base.roles import BAND, TEAM, ColumnKey, Role
from core.rules.model import (
    BlankPolicy,
    Formula,
    Quota,
    RankStyle,
    Rules,
    SortKey,
    StandingRules,
    Team,
)


class Quoting:
    """Quotes parts of the rules. A subclass that knows the roster says what they tell of."""

    def about_formula(self, formula: Formula) -> frozenset[ColumnKey]:
        return frozenset({(Role.CELL, "")})  # no column is called so, so it is never published

    def about_word(self, word: str) -> frozenset[ColumnKey]:
        return frozenset({(Role.CELL, "")})

    def column_key(self, name: str) -> ColumnKey:
        return Role.CELL, name

    def formula(self, formula: Formula) -> Quote:
        return Quote(formula.source, self.about_formula(formula), is_replaceable=True)

    def column(self, name: str) -> Quote:
        return Quote(name, frozenset({self.column_key(name)}), is_replaceable=True)


_NO_ROSTER = Quoting()


def key_phrase(key: SortKey, quoting: Quoting = _NO_ROSTER) -> Message:
    if key.descending:
        return msg("{key}, highest first", key=quoting.formula(key.formula))
    return msg("{key}, lowest first", key=quoting.formula(key.formula))


def quota_phrase(quota: Quota, quoting: Quoting = _NO_ROSTER) -> Message:
    text = msg("at least {count}", count=quota.count)
    if not quota.is_minimum:
        text = msg("at most {count}", count=quota.count)
    if quota.per:
        text = msg("{quota} per {column}", quota=text, column=quoting.column(quota.per))
    if quota.where:
        text = msg("{quota} where {condition}", quota=text, condition=quoting.formula(quota.where))
    return text


def _team(team: Team, quoting: Quoting) -> list[Message]:
    name = quote(team.name, TEAM)
    found = [msgn("“{team}” has {n} seat.", "“{team}” has {n} seats.", team.size, team=name)]
    if team.eligible:
        text = quoting.formula(team.eligible)
        found.append(msg("“{team}” is open only where {condition}.", team=name, condition=text))
    found += [
        msg("“{team}” takes {quota}.", team=name, quota=quota_phrase(quota, quoting))
        for quota in team.quotas
    ]
    match team.ties:
        case "all":
            found.append(msg("All who tie for the last seat of “{team}” join it.", team=name))
        case "none":
            found.append(msg("None who tie for the last seat of “{team}” join it.", team=name))
        case "ask":
            pass
    return found


def style_example(style: RankStyle) -> str:
    match style:
        case "1224":
            return "1, 2, 2, 4"
        case "1223":
            return "1, 2, 2, 3"
        case "1334":
            return "1, 3, 3, 4"
        case "2.5":
            return "1, 2.5, 2.5, 4"


def _about_blanks(policy: BlankPolicy | None) -> list[Message]:
    match policy:
        case "zero":
            return [msg("A blank counts as zero.")]
        case "skip":
            return [msg("A blank is left out.")]
        case "unranked":
            return [msg("A candidate with a blank is not ranked.")]
        case "error" | None:
            return []


def _about_cells(rules: Rules, quoting: Quoting) -> list[Message]:
    found = []
    for word, value in rules.words:
        name = Quote(word, quoting.about_word(word))
        found.append(msg("“{word}” counts as {value}.", word=name, value=quoting.formula(value)))
    found += _about_blanks(rules.blank_means)
    for column in rules.columns:
        name = quote(column.name, quoting.column_key(column.name))
        found += [
            msg("In “{column}”: {rule}", column=name, rule=rule)
            for rule in _about_blanks(column.blank)
        ]
    return found


def in_words(
    all_rules: Rules, rules: StandingRules, quoting: Quoting = _NO_ROSTER
) -> list[Message]:
    found = []
    for score in rules.scores:
        name, formula = quote(score.name, (Role.SCORE, score.name)), quoting.formula(score.formula)
        if score.decimals is None:
            found.append(msg("“{name}” is {formula}.", name=name, formula=formula))
        else:
            found.append(
                msgn(
                    "“{name}” is {formula}, rounded to {n} decimal.",
                    "“{name}” is {formula}, rounded to {n} decimals.",
                    score.decimals,
                    name=name,
                    formula=formula,
                )
            )
    found += _about_cells(all_rules, quoting)
    if rules.ranked:
        found.append(
            msg(
                "Candidates are ranked only where {condition}.",
                condition=quoting.formula(rules.ranked),
            )
        )
    if rules.group_by:
        found.append(
            msg(
                "There is a separate ranking for each {columns}.",
                columns=list(map(quoting.column, rules.group_by)),
            )
        )
    first, *others = (key_phrase(key, quoting) for key in rules.order)
    found.append(msg("Candidates are ranked by {key}.", key=first))
    found += [msg("If still level, by {key}.", key=key) for key in others]
    found.append(
        msg(
            "Equal results share a rank, as in {style}.",
            style=quote(style_example(rules.rank_style)),
        )
    )
    if len(rules.bands) > 1:
        found.append(msg("Each candidate gets the first band that applies."))
    found += [
        msg(
            "“{band}” is given where {condition}.",
            band=quote(b.name, BAND),
            condition=quoting.formula(b.when),
        )
        for b in rules.bands
    ]
    if len(rules.teams) > 1:
        found.append(msg("Teams are filled in this order, and nobody is on two."))
    return found + [sentence for team in rules.teams for sentence in _team(team, quoting)]
