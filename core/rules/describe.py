"""The rules in plain words."""

from collections.abc import Sequence

from core.base.messages import Message, Quote, msg, msgn, quote
from core.base.roles import TEAM, ColumnKey, Role
from core.exact.digits import fraction_text
from core.formulas.function import leniency_calls
from core.formulas.syntax import Name
from core.rules.describe_rounding import with_rounding
from core.rules.model import (
    BlankPolicy,
    Derivation,
    Formula,
    Lookup,
    Part,
    Quota,
    RankStyle,
    Rules,
    Score,
    SortKey,
    StandingRules,
    Team,
)
from core.rules.parts import out_of_text

LENIENCY_MEANING = msg(
    "how much higher the reader marks than the other readers of the same applicants"
)


class Quoting:
    """Makes the quotes by which formulas and names enter a sentence.

    A quote names the columns that it reveals, so that a publication can withhold it. This class
    knows no roster, and so withholds every formula. A subclass that has the roster knows better.
    """

    def about_formula(self, formula: Formula) -> frozenset[ColumnKey]:
        return frozenset({(Role.CELL, "")})  # no column is called so, so it is never published

    def about_word(self, word: str) -> frozenset[ColumnKey]:
        return frozenset({(Role.CELL, "")})

    def column_key(self, name: str) -> ColumnKey:
        return Role.CELL, name

    def is_of_candidates(self, rules: StandingRules) -> bool:
        """Without a roster there are no headers to guess from, so only the rules can tell."""
        if rules.entrants:
            return rules.entrants == "candidates"
        return rules.derivation is None and not rules.label

    def seed_of_teams(self, given: str) -> str:
        """If the rules give none, only a result knows which was used."""
        return given

    def looked_up(self, lookup: Lookup) -> list[str]:
        """The columns that a look-up gives and the rules use. Only a result knows them."""
        return []

    def formula(self, formula: Formula) -> Quote:
        """A name that stands alone needs no brackets."""
        text = formula.root.name if isinstance(formula.root, Name) else formula.source
        if formula.corrections:
            root = formula.uncorrected(formula.root)
            text = formula.source[root.start : root.end]
        return Quote(text, self.about_formula(formula), is_replaceable=True)

    def column(self, name: str) -> Quote:
        return Quote(name, frozenset({self.column_key(name)}), is_replaceable=True)


_NO_ROSTER = Quoting()


def key_phrase(key: SortKey, quoting: Quoting = _NO_ROSTER) -> Message:
    if key.descending:
        return msg("{key}, highest first", key=quoting.formula(key.formula))
    return msg("{key}, lowest first", key=quoting.formula(key.formula))


def quota_phrase(quota: Quota, quoting: Quoting = _NO_ROSTER) -> Message:
    if quota.is_minimum:
        text = msg("at least {count}", count=quota.count)
    else:
        text = msg("at most {count}", count=quota.count)
    if quota.per:
        text = msg("{quota} per {column}", quota=text, column=quoting.column(quota.per))
    if quota.where:
        text = msg("{quota} where {condition}", quota=text, condition=quoting.formula(quota.where))
    return text


def _about_seats(team: Team, quoting: Quoting, group_by: Sequence[str]) -> Message:
    name = quote(team.name, TEAM)
    if team.size_from:
        column = quoting.formula(team.size_from)
        return msg("“{team}” takes its number of seats from {column}.", team=name, column=column)
    if not group_by:
        return msgn("“{team}” has {n} seat.", "“{team}” has {n} seats.", team.size, team=name)
    return msgn(
        "“{team}” has {n} seat in each {columns}.",
        "“{team}” has {n} seats in each {columns}.",
        team.size,
        team=name,
        columns=list(map(quoting.column, group_by)),
    )


def team_sentences(team: Team, quoting: Quoting, group_by: Sequence[str]) -> list[Message]:
    name = quote(team.name, TEAM)
    sentences = [_about_seats(team, quoting, group_by)]
    if team.eligible:
        text = quoting.formula(team.eligible)
        sentences.append(msg("“{team}” is open only where {condition}.", team=name, condition=text))
    sentences += [
        msg("“{team}” takes {quota}.", team=name, quota=quota_phrase(quota, quoting))
        for quota in team.quotas
    ]
    if team.order:
        keys = [key_phrase(key, quoting) for key in team.order]
        sentences.append(msg("“{team}” goes by {keys}.", team=name, keys=keys))
    for block in team.reserved:
        where = quoting.formula(block.where)
        sentences.append(
            msgn(
                "“{team}” reserves {n} seat for those where {condition}.",
                "“{team}” reserves {n} seats for those where {condition}.",
                block.count,
                team=name,
                condition=where,
            )
        )
    match team.ties:
        case "all":
            sentences.append(msg("All who tie for the last seat of “{team}” join it.", team=name))
        case "none":
            sentences.append(msg("None who tie for the last seat of “{team}” join it.", team=name))
        case "ask":
            pass
    return sentences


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
            return [msg("Those with a blank are not ranked.")]
        case "error" | None:
            return []


def _about_empty_cells(policy: BlankPolicy) -> Message:
    match policy:
        case "zero":
            return msg("An empty cell counts as zero.")
        case "skip":
            return msg("An empty cell is left out.")
        case "unranked":
            return msg("Those with an empty cell are not ranked.")
        case "error":
            return msg("An empty cell must be filled in.")


def _about_mark(mark: Quote, policy: BlankPolicy) -> Message:
    match policy:
        case "zero":
            return msg("“{word}” counts as {value}.", word=mark, value=0)
        case "skip":
            return msg("A mark of “{word}” is left out.", word=mark)
        case "unranked":
            return msg("Anyone with a mark of “{word}” is not ranked.", word=mark)
        case "error":
            return msg("A mark of “{word}” must be filled in.", word=mark)


def _about_lookup(lookup: Lookup, quoting: Quoting) -> list[Message]:
    """The table's name tells of the columns that it gives."""
    on = list(map(quoting.column, lookup.on))
    names = quoting.looked_up(lookup)
    about = frozenset(map(quoting.column_key, [*lookup.on, *names]))
    table = msg("the table “{name}”", name=Quote(lookup.file, about))
    if isinstance(lookup.file, int):
        table = msg("file {number}", number=lookup.file)
    sentences = [msg("More columns are looked up by {on} in {table}.", on=on, table=table)]
    if names:
        columns = list(map(quoting.column, names))
        sentences = [
            msg("Looked up by {on} in {table}: {columns}.", on=on, table=table, columns=columns)
        ]
    if lookup.missing == "blank":
        sentences.append(msg("Whoever has no row in {table} gets blanks.", table=table))
    return sentences


def _about_cells(rules: Rules, quoting: Quoting) -> list[Message]:
    sentences = []
    for word, value in rules.words:
        name = Quote(word, quoting.about_word(word))
        sentences.append(
            msg("“{word}” counts as {value}.", word=name, value=quoting.formula(value))
        )
    for mark, policy in rules.mark_meanings:
        sentences.append(_about_mark(Quote(mark, quoting.about_word(mark)), policy))
    sentences += _about_blanks(rules.blank_means)
    if rules.empty_means and rules.empty_means != rules.blank_means:
        sentences.append(_about_empty_cells(rules.empty_means))
    for column in rules.columns:
        if column.is_correction:
            continue
        name = quote(column.name, quoting.column_key(column.name))
        sentences += [
            msg("In “{column}”: {rule}", column=name, rule=rule)
            for rule in _about_blanks(column.blank)
        ]
    return sentences


def part_phrase(part: Part, quoting: Quoting) -> Message:
    about = quoting.about_formula(part.of)
    return msg(
        "{part} out of {most} with weight {weight}",
        part=quoting.formula(part.of),
        most=Quote(out_of_text(part), about, is_replaceable=True),
        weight=Quote(fraction_text(part.weight), about, is_replaceable=True),
    )


def _meaning(score: Score, quoting: Quoting) -> object:
    if score.formula and score.formula.root in leniency_calls(score.formula.root):
        return LENIENCY_MEANING
    if score.formula:
        return quoting.formula(score.formula)
    if score.answer_key:
        from core.rules.describe_answer_key import key_meaning

        return key_meaning(score.answer_key, (Role.SCORE, score.name))
    if score.weights:
        parts = [part_phrase(part, quoting) for part in score.weights]
        return msg("the weighted percentage of {parts}", parts=parts)
    return msg("the rank by {keys}", keys=[key_phrase(key, quoting) for key in score.rank_by])


def with_peers(text: object, score: Score, quoting: Quoting) -> object:
    """A phrase about a score, followed by whom its ranks and group functions run over."""
    if score.within:
        columns = list(map(quoting.formula, score.within))
        text = msg("{what}, within each {columns}", what=text, columns=columns)
    if score.among:
        text = msg(
            "{what}, among those where {condition}",
            what=text,
            condition=quoting.formula(score.among),
        )
    return text


def _about_score(score: Score, quoting: Quoting) -> list[Message]:
    if score.is_carried:
        return []
    name = quote(score.name, (Role.SCORE, score.name))
    meaning = with_peers(_meaning(score, quoting), score, quoting)
    if score.for_each:
        columns = list(map(quoting.formula, score.for_each))
        meaning = msg("{what}, for each of {columns}", what=meaning, columns=columns)
    if score.rounding not in ("half_up", "none"):
        meaning = with_rounding(meaning, score)
    text = msg("“{name}” is {formula}.", name=name, formula=meaning)
    if score.rounding == "half_up" and score.decimals is not None:
        text = msgn(
            "“{name}” is {formula}, rounded to {n} decimal.",
            "“{name}” is {formula}, rounded to {n} decimals.",
            score.decimals,
            name=name,
            formula=meaning,
        )
    if score.shown_decimals is None:
        return [text]
    shown = msgn(
        "“{name}” is shown with {n} decimal, but all of its decimals count.",
        "“{name}” is shown with {n} decimals, but all of its decimals count.",
        score.shown_decimals,
        name=name,
    )
    return [text, shown]


def _about_source(derivation: Derivation, quoting: Quoting) -> list[Message]:
    sentences = [msg("This standing is drawn from “{source}”.", source=quote(derivation.source))]
    if derivation.where:
        sentences.append(
            msg(
                "It takes only those where {condition}.",
                condition=quoting.formula(derivation.where),
            )
        )
    if derivation.sides:
        home, away = map(quoting.formula, derivation.sides)
        sentences.append(
            msg("Each row is a match between {home} and {away}.", home=home, away=away)
        )
    if derivation.per:
        columns = list(map(quoting.formula, derivation.per))
        sentences.append(msg("There is an entrant for each {columns}.", columns=columns))
    if derivation.reader:
        sentences.append(msg("Each row that it is drawn from is one reader's reading."))
    return sentences


def _about_order(rules: StandingRules, quoting: Quoting) -> list[Message]:
    if not rules.order:
        return []
    first, *others = (key_phrase(key, quoting) for key in rules.order)
    style = quote(style_example(rules.rank_style))
    if quoting.is_of_candidates(rules):
        lead = msg("Candidates are ranked by {key}.", key=first)
    else:
        lead = msg("The ranking is by {key}.", key=first)
    return [
        lead,
        *(msg("If still level, by {key}.", key=key) for key in others),
        msg("Equal results share a rank, as in {style}.", style=style),
    ]


def _about_bands(rules: StandingRules, quoting: Quoting) -> list[Message]:
    if not rules.bands:
        return []
    from core.rules.describe_bands import about_bands

    return about_bands(rules, quoting)


def _about_readers(all_rules: Rules, rules: StandingRules) -> list[Message]:
    if not any(leniency_calls(formula.root) for formula in all_rules.formulas()):
        return []
    from core.rules.describe_panel import evening_sentences

    return evening_sentences(all_rules, rules)


def in_words(
    all_rules: Rules, rules: StandingRules, quoting: Quoting = _NO_ROSTER
) -> list[Message]:
    """One standing's rules as sentences, from its entrants and scores to its teams."""
    sentences = []
    if rules.derivation:
        sentences += _about_source(rules.derivation, quoting)
    for lookup in all_rules.lookups:
        if not rules.derivation or quoting.looked_up(lookup):
            sentences += _about_lookup(lookup, quoting)
    for score in rules.scores:
        sentences += _about_score(score, quoting)
        if score.answer_key:
            from core.rules.describe_answer_key import key_changes

            sentences += key_changes(score.answer_key, score.name)
    if not rules.derivation:
        sentences += _about_cells(all_rules, quoting)
    if rules.ranked:
        condition = quoting.formula(rules.ranked)
        sentences.append(msg("A rank is given only where {condition}.", condition=condition))
    if rules.group_by:
        columns = list(map(quoting.column, rules.group_by))
        sentences.append(msg("There is a separate ranking for each {columns}.", columns=columns))
    sentences += _about_readers(all_rules, rules)
    sentences += _about_order(rules, quoting)
    sentences += _about_bands(rules, quoting)
    sentences += rules.way.in_words(rules.teams, quoting, rules.group_by)
    return sentences
