"""Says what a draw was made from, so that anyone can repeat it."""

from core.base.messages import Message, msg, quote
from core.formulas.functions.facts import seed_of_lot
from core.frames.frame import Frame
from core.project.seeds import stored_seed
from core.standings.standing import Standing


def draw_phrase(frame: Frame, seed: str) -> Message:
    """For a draw whose tickets are `Frame.tickets_or_names`."""
    if frame.key_columns:
        return msg("a draw by key with seed {seed}", seed=quote(seed))
    if frame.names_as_tickets is not None:
        return msg("a draw by name with seed {seed}", seed=quote(seed))
    if frame.ids_as_tickets is not None:
        return msg("a draw by id with seed {seed}", seed=quote(seed))
    return msg("a draw by row with seed {seed}", seed=quote(seed))


def seed_of_teams(standing: Standing) -> str:
    """What the teams were drawn with, or '' if their way makes no draw."""
    if standing.allocation and standing.rules.way.is_drawn:
        return stored_seed(standing.allocation.placement)
    return ""


def draw_sentences(standing: Standing) -> list[Message]:
    """About the draws behind the teams whose seeds the order itself does not spell out."""
    frame = standing.frame
    sentences = []
    if any(seed_of_lot(node) == "" for node in standing.plan.nodes.values()):
        sentences.append(msg("The lottery is {draw}.", draw=draw_phrase(frame, frame.default_seed)))
    if seed := seed_of_teams(standing):
        draw = draw_phrase(frame, seed)
        sentences.append(msg("Where several ways were equally good, {draw} decided.", draw=draw))
    return sentences


def seeds_in_use(standing: Standing) -> list[str]:
    """Those of the standing's lotteries, and that of its teams."""
    seeds = []
    for node in standing.plan.nodes.values():
        if (seed := seed_of_lot(node)) is not None:
            seeds.append(seed or standing.frame.default_seed)
    return list(dict.fromkeys(filter(None, [*seeds, seed_of_teams(standing)])))
