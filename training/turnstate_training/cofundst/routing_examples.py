"""A labelled turn as the question of which services it concerns."""

from __future__ import annotations

import random
from collections.abc import Sequence

from turnstate.core.schema import Schema
from turnstate.core.text import words
from turnstate.engines.base import Query
from turnstate.engines.cofundst.prompts import CONCERNED, KEEP, Prompter, Row
from turnstate_training.cofundst.batches import Answer, Example
from turnstate_training.cofundst.variation import undescribed


def routing_example(
    prompter: Prompter, query: Query, changed: set[str], others: Sequence[Schema], rng: random.Random
) -> Example:
    """Services from `others`, if their names are unlike the real ones, make up the number to `len(others)`."""
    services = query.schema.by_service
    blocks = [prompter.service_block(query, service) for service in services]
    taken = {word for service in services for word in words(service).split()}
    described = query.schema.service_description(blocks[0].slot_id)
    for other in others[len(services) :]:
        stranger = rng.choice(list(other.by_service))
        if taken.isdisjoint(named := words(stranger).split()):
            taken.update(named)
            # Described only if the real ones are, or that would give it away.
            shown = other if described else undescribed(other)
            blocks.append(prompter.service_block(Query(shown, query.latest), stranger))
    answers = [
        Answer(KEEP)
        if changed.isdisjoint(services.get(block.slot_id, ()))
        else Answer(ids=block.choice_ids(CONCERNED), choice=CONCERNED)
        for block in blocks
    ]
    return Example(Row(prompter.routing_context(query), blocks), answers)
