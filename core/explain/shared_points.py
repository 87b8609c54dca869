"""How those who tie for a place share its points."""

from core.base.messages import Quote, msg
from core.exact.digits import fraction_text
from core.explain.quoting import columns_read
from core.explain.values import Person, Sentence
from core.formulas import syntax as fx
from core.formulas.function import own_nodes


def sharing_sentences(person: Person) -> list[Sentence]:
    sentences = []
    for score in person.standing.rules.scores:
        if not score.formula:
            continue
        for node in own_nodes(person.standing.plan.nodes[score.formula]):
            if isinstance(node, fx.Call) and node.function == "points_for":
                sentences += _about_place(person, score.name, node.args[0])
    return sentences


def _about_place(person: Person, score: str, node: fx.Node) -> list[Sentence]:
    sharers = person.standing.entrants_at(person.rows).sharers(node)
    if sharers is None:
        return []
    count = sharers[0]
    place = person.number(node)
    if count is None or count == 1 or place is None:
        return []
    text = msg(
        "In {name}, those who tie for places {first} to {last} share their points evenly.",
        name=score,
        first=fraction_text(place - (count - 1) / 2),
        last=fraction_text(place + (count - 1) / 2),
    )
    about = columns_read(node) | columns_read(fx.ScoreRef(0, 0, score))
    return [Sentence(msg("{text}", text=Quote(text, about)))]
