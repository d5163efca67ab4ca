"""Picking the method for a product."""

from dataclasses import dataclass, field
from pathlib import Path

from pydantic import TypeAdapter

from flawkit.data.dataset import Dataset
from flawkit.errors import FlawkitError
from flawkit.files import write_atomically
from flawkit.methods.registry import method_name
from flawkit.methods.traits import Traits
from flawkit.product import AUTO, Product
from flawkit.training.race import ANOMALIB_ENTRANTS, Candidate, Race
from flawkit.training.readiness import installed, objection
from flawkit.training.recipe import Recipe

LEAST_MASKS = 8
ANOMALIB_BUDGET = 30  # minutes; their memory banks cannot be tried out in less than their whole training


@dataclass
class Choice:
    """The first recipe leads; a second is its partner. If they are `open_to_weighing`, one may turn out enough."""

    recipes: list[Recipe]
    reason: str
    candidates: list[Candidate] = field(default_factory=list)
    open_to_weighing: bool = False

    def repeated(self, product: Product) -> Product:
        """The product with this choice written in."""
        lead, *partner = self.recipes
        chosen: dict[str, object] = {
            "model": lead.name,
            "args": lead.args,
            "candidates": [],
            "pair": None,
            "pair_args": {},
        }
        return product.model_copy(
            update=chosen | ({"pair": partner[0].name, "pair_args": partner[0].args} if partner else {})
        )


def choose(product: Product, data: Dataset, work: Path) -> Choice:
    """The choice is kept in `work`, so that a resumed run does not race again."""
    kept, adapter = work / "choice.json", TypeAdapter(Choice)
    if kept.exists():
        return adapter.validate_json(kept.read_bytes())
    choice = _pick(product, data, work) if product.model == AUTO else _named(product, data, work)
    write_atomically(kept, adapter.dump_json(choice))
    return choice


def _named(product: Product, data: Dataset, work: Path) -> Choice:
    name = method_name(product.model)
    lead = Candidate(name)
    if product.max_latency_ms and lead.traits.efforts and not (product.effort or "effort" in product.args):
        Race(product, data, work).run([lead], product.max_latency_ms)
    recipes = [
        Recipe(name, ({"effort": lead.effort} if lead.effort else {}) | product.args, product.preset, product.augment)
    ]
    if isinstance(product.pair, str):
        recipes.append(_partner(Candidate(product.pair), product, data))
    elif product.pair and lead.traits.needs_masks:
        recipes += [_partner(candidate, product, data) for candidate in _good_only(product, data)[:1]]
    return Choice(recipes, "It was asked for by name.")


def _partner(candidate: Candidate, product: Product, data: Dataset) -> Recipe:
    name, traits = candidate.name, candidate.traits
    if why := traits.objection(data.facts):
        raise FlawkitError(f"{name} cannot be the partner: {why}.")
    arguments = candidate.arguments | product.pair_args
    return Recipe(name, arguments, good_only=not (traits.needs_masks or traits.fits_heads))


def _screened(names: list[str], product: Product, data: Dataset) -> tuple[list[Candidate], list[Candidate]]:
    """All candidates, and those that fit the data, in the benchmark's order."""
    candidates = [Candidate(name, objection(name, product, data) or "") for name in dict.fromkeys(names)]
    running = [candidate for candidate in candidates if not candidate.verdict]
    return candidates, sorted(running, key=lambda candidate: candidate.traits.rank)


def _good_only(product: Product, data: Dataset) -> list[Candidate]:
    return [c for c in _screened(installed(), product, data)[1] if not c.traits.needs_masks]


def _pick(product: Product, data: Dataset, work: Path) -> Choice:
    entrants = list(ANOMALIB_ENTRANTS) if product.budget >= ANOMALIB_BUDGET and product.preset == "default" else []
    names = [method_name(name) for name in product.candidates] or installed() + entrants
    candidates, running = _screened(names, product, data)
    if data.facts.shapes and any(candidate.traits.gauges for candidate in running):
        for candidate in running:
            if not candidate.traits.gauges:
                candidate.verdict = "it cannot judge shape, and the data has shape labels"
        running = [candidate for candidate in running if not candidate.verdict]
    race, partner = Race(product, data, work), None
    if not product.candidates and any(candidate.traits.fits_heads for candidate in running):
        running = _worth_a_trial(running, race)
    # A method that learns from labelled defects can miss new kinds, so the best good-only one watches beside it.
    supervised = [c for c in running if c.traits.needs_masks and product.pair in (None, True)]
    others = [candidate for candidate in running if candidate not in supervised]
    if lead := race.run(supervised, product.max_latency_ms):
        if not others:
            others = _good_only(product, data)[:1]
            candidates += others
        spare = product.max_latency_ms and product.max_latency_ms - (lead.ms or 0)
        partner = race.run(others, spare, as_partner=True)
    elif not (lead := race.run(others, product.max_latency_ms)):
        raise FlawkitError("No method can be used:\n" + "\n".join(f"{c.name}: {c.verdict}" for c in candidates))
    recipes = [Recipe(lead.name, lead.arguments | product.args, product.preset, product.augment)]
    reason = f"{lead.name} was picked: {lead.verdict}."
    if beside := Candidate(product.pair) if isinstance(product.pair, str) else partner:
        recipes.append(_partner(beside, product, data))
        reason += f" {beside.name} runs beside it, for kinds of defect that the labels do not show."
    return Choice(recipes, reason, candidates, open_to_weighing=partner is not None and product.pair is None)


def _worth_a_trial(running: list[Candidate], race: Race) -> list[Candidate]:
    """Beside a method that learns from every image in a minute, and that can be taught."""
    heads = next(candidate for candidate in running if candidate.traits.fits_heads)
    for candidate in running:
        traits = candidate.traits
        if traits.needs_masks and not (race.rankable and race.data.facts.masks >= LEAST_MASKS):
            candidate.verdict = f"there are too few defects with masks to show that it adds to {heads.name}"
        elif not traits.needs_masks and heads.traits.rank < traits.rank < Traits.rank:
            candidate.verdict = f"{heads.name} is ahead of it in the benchmark; --candidate gives it a trial"
    return [candidate for candidate in running if not candidate.verdict]
