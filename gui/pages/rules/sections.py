"""The form's cards in their order. Each says a part of the rules as sentences with inputs."""

from core.base.messages import tr
from core.base.names import formula_name
from core.rules.parse_formulas import split_sort_key
from gui.pages.rules.band_card import add_band_card
from gui.pages.rules.builder import Builder
from gui.pages.rules.roster_cards import add_blanks_card, add_columns_card
from gui.pages.rules.score_card import add_score_card, rank_styles, score_names
from gui.pages.rules.standing_card import add_naming_lines, add_standing_card, add_standings_card
from gui.pages.rules.subject import Subject
from gui.pages.rules.team_card import add_team_card


def add_cards(form: Builder, subject: Subject) -> None:
    """Only the standing at the top of the file has the cards on the roster's own cells."""
    is_top = not subject.path
    if is_top:
        _add_title_card(form)
    add_standing_card(form, subject)
    if form.items("lookup"):
        from gui.pages.rules.lookup_card import add_lookup_card

        add_lookup_card(form)
    add_score_card(form, subject)
    _add_order_card(form, subject)
    add_band_card(form, subject)
    add_team_card(form, subject)
    _add_who_card(form, subject)
    if is_top:
        add_blanks_card(form)
        add_columns_card(form, subject)
    _add_text_card(form, subject)
    add_standings_card(form, subject)
    form.page.addStretch(1)


def _add_title_card(form: Builder) -> None:
    form.section(tr("Title"))
    form.line(form.text(("title",), tr("Title"), tr("Heads the published results")))


def _add_order_card(form: Builder, subject: Subject) -> None:
    form.section(tr("Order"))
    order = (*subject.path, "order")
    listing = (*subject.path, "list_ties_by")
    for path in form.items(*order):
        is_first = path[-1] == 0
        form.sort_key(tr("Rank by") if is_first else tr("If still level, by"), path)
    for path in form.items(*listing):
        form.sort_key(tr("Within a tie, only list by"), path)
    used = {split_sort_key(str(form.value(path)))[0] for path in form.items(*order)}
    next_key = next((name for name in subject.numbers if name not in used), subject.numbers[0])
    first_column = form.columns[0] if form.columns else "name"
    title = tr("Add a tie-break") if used else tr("Add a sort key")
    form.line(
        form.adder(title, order, f"{next_key} desc"),
        form.adder(tr("Add a listing order"), listing, f"{formula_name(first_column)} asc"),
    )
    style = form.choice((*subject.path, "rank_style"), tr("Rank style"), rank_styles())
    form.line(tr("Equal results share a rank:"), style)
    alphabets = [
        (tr("as in a dictionary"), "unicode"),
        (tr("by character code (Z before a)"), "ascii"),
    ]
    form.line(tr("Text sorts"), form.choice(("alphabet",), tr("Alphabet"), alphabets))


def _add_who_card(form: Builder, subject: Subject) -> None:
    form.section(tr("Who is ranked"))
    ranked = form.condition((*subject.path, "ranked"), tr("Ranked"), tr("everyone"))
    form.line(tr("Rank only if"), ranked)
    group_by = (*subject.path, "group_by")
    options = [(name, name) for name in (*form.columns, *score_names(form, subject))]
    for path in form.items(*group_by):
        group = form.choice(path, tr("Group"), options)
        form.line(tr("Rank separately for each"), group, None, form.remover(path))
    form.line(form.adder(tr("Rank in groups"), group_by, subject.groups[0]))
    add_naming_lines(form, subject)
    if not subject.path:
        key = form.column_choice(("key",), tr("Key"), tr("(do not merge)"))
        form.line(tr("Merge files by"), key)


def _add_text_card(form: Builder, subject: Subject) -> None:
    form.section(
        tr("Exported text"),
        tr(
            "Braces hold a column, a score, or rank(), row(), band() or team(). Left empty, "
            "the text is a table."
        ),
    )
    text = (*subject.path, "text")
    candidate = form.text((*text, "candidate"), tr("Candidate line"), "{rank()}. {name}")
    lead = tr("A line for each row:") if subject.offers_noun else tr("A line for each candidate:")
    form.line(lead, candidate)
    team = form.text((*text, "team"), tr("Team line"), "{team()}: {members}")
    form.line(tr("Or for each team:"), team)
    member = form.text((*text, "member"), tr("Member"), "{row()}")
    form.line(tr("with each member as"), member, indent=1)
