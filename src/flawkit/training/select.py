"""Picking the method for a product."""

import dataclasses
import time
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import TypeAdapter

from flawkit.data.dataset import Dataset
from flawkit.errors import FlawkitError
from flawkit.files import write_atomically
from flawkit.methods.registry import load_method, method_name, plugins
from flawkit.methods.traits import traits_of
from flawkit.product import AUTO, Product
from flawkit.training.race import Candidate, race
from flawkit.training.recipe import Recipe


@dataclass
class Choice:
    """The first recipe leads; a second is its good-only partner."""

    recipes: list[Recipe]
    reason: str
    candidates: list[Candidate] = field(default_factory=list)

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


def objection(name: str, product: Product, data: Dataset) -> str | None:
    try:
        return traits_of(load_method(name)).objection(data.facts, product.size.in_use)
    except FlawkitError as error:
        return str(error)


def choose(product: Product, data: Dataset, work: Path) -> Choice:
    """The choice is kept in `work`, so that a resumed run does not race again."""
    kept, adapter = work / "choice.json", TypeAdapter(Choice)
    if kept.exists():
        return adapter.validate_json(kept.read_bytes())
    choice = _pick(product, data, work) if product.model == AUTO else _named(product, data)
    write_atomically(kept, adapter.dump_json(choice))
    return choice


def _named(product: Product, data: Dataset) -> Choice:
    name = method_name(product.model)
    if why := traits_of(load_method(name)).objection(data.facts, product.size.in_use):
        raise FlawkitError(f"{name} cannot be used: {why}.")
    lead = Recipe(name, product.args, product.preset, product.augment)
    return Choice([lead, *_partner(product, data, name, product.pair or False)], "It was asked for by name.")


def _partner(product: Product, data: Dataset, lead: str, wanted: bool | str) -> list[Recipe]:
    """A method that learns from labelled defects can miss new kinds, so a good-only one watches beside it."""
    if isinstance(wanted, str):
        if why := traits_of(load_method(wanted)).objection(data.facts):
            raise FlawkitError(f"{wanted} cannot be the partner: {why}.")
        return [Recipe(wanted, product.pair_args)]
    if not wanted or not traits_of(load_method(lead)).needs_masks:
        return []
    usable = {
        plugin.name: traits_of(plugin.load())
        for plugin in plugins()
        if not plugin.clash and not objection(plugin.name, product, data)
    }
    good_only = [name for name, traits in usable.items() if not traits.needs_masks]
    return [Recipe(min(good_only, key=lambda name: usable[name].rank), product.pair_args)] if good_only else []


def _pick(product: Product, data: Dataset, work: Path) -> Choice:
    deadline = time.monotonic() + 60 * product.budget
    names = [method_name(name) for name in product.candidates] or [p.name for p in plugins() if not p.clash]
    candidates = [Candidate(name, objection(name, product, data) or "") for name in dict.fromkeys(names)]
    running = [candidate for candidate in candidates if not candidate.verdict]
    if data.facts.shapes and any(traits_of(load_method(candidate.name)).gauges for candidate in running):
        for candidate in running:
            if not traits_of(load_method(candidate.name)).gauges:
                candidate.verdict = "it cannot judge shape, and the data has shape labels"
    running = sorted((c for c in running if not c.verdict), key=lambda c: traits_of(load_method(c.name)).rank)
    winner = race(running, product, data, work, deadline) if running else None
    if winner is None:
        raise FlawkitError("No method can be used:\n" + "\n".join(f"{c.name}: {c.verdict}" for c in candidates))
    lead = Recipe(winner.name, product.args, product.preset, product.augment)
    recipes = [lead, *_partner(product, data, winner.name, True if product.pair is None else product.pair)]
    reason = f"{winner.name} was picked: {winner.verdict}."
    if len(recipes) > 1:
        reason += f" {recipes[1].name} runs beside it, for kinds of defect that the labels do not show."
    return Choice(_within(recipes, candidates, deadline - time.monotonic()), reason, candidates)


def _within(recipes: list[Recipe], candidates: list[Candidate], seconds: float) -> list[Recipe]:
    """Shorten the recipes alike, if the race suggests that they would overrun the budget."""
    timed = {candidate.name: candidate for candidate in candidates if candidate.steps}
    needed = sum(timed[recipe.name].full_seconds for recipe in recipes if recipe.name in timed)
    if needed <= seconds:
        return recipes
    share = max(seconds / needed, 0.1)
    return [
        dataclasses.replace(recipe, args={"steps": max(int(timed[recipe.name].steps * share), 1)} | recipe.args)
        if recipe.name in timed
        else recipe
        for recipe in recipes
    ]
