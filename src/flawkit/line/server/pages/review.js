// The engineer's page: browsing and labelling the history. A change of product or view replaces `state` as a whole.

import { addArea, dropDraft, isTrying, spanSlider, startFrom, tried, verdictIfTried } from "./changes.js";
import {
  ask, byId, describe, findings, nameOf, notify, onLogin, partButton, productInAddress, route, setText, showInUse,
  showItems, showProducts,
} from "./station.js";
import { onDrawn, showMarks, showPart, toggleHeat, toggleZoom } from "./viewer.js";

const PAGE = 200;
let state = null, saving = Promise.resolve();

const reported = (work) => work.then(() => notify(""), (error) => notify(error.message));
const seenIn = (part) => part.views?.[state.view] ?? part;

async function start(product, view) {
  const own = (state = { product, view, parts: [], next: null, chosen: null, box: null, ready: false });
  Object.assign(own, { onMoved: render, onLive: () => loadSettings(own), onChosen: (id) => reported(chooseById(id)) });
  byId("parts").replaceChildren();
  showPart(null);
  await loadSettings(own);
  if (own === state) await browse();
}

async function loadSettings(own) {
  const products = await ask("products"), served = products.find(({ name }) => name === own.product) ?? products[0];
  if (own !== state) return;
  const views = Object.keys(served.views);
  Object.assign(own, { product: served.name, view: views.includes(own.view) ? own.view : views[0], ready: true });
  showProducts(products.map(({ name }) => name), own.product);
  Object.assign(byId("view"), { hidden: !own.view }).replaceChildren(...views.map((name) => new Option(name, name, false, name === own.view)));
  showInUse({ [own.view]: served.views[own.view] });
  own.version = served.views[own.view].bundle;
  startFrom(own, served.views[own.view]);
  choose(own.chosen);
}

async function browse(next) {
  const own = state, filters = Object.fromEntries(new FormData(byId("filters"))), asked = (own.asked = {});
  for (const end of ["since", "until"]) filters[end] &&= new Date(filters[end]).toISOString();
  const answer = await ask(next?.slice(1) ?? route(own.product, "results", { ...filters, limit: PAGE }));
  if (own !== state || own.asked !== asked) return;
  Object.assign(own, { parts: [...(next ? own.parts : []), ...answer.results], next: answer.next });
  choose(next ? own.chosen : own.parts[0]);
}

function choose(part) {
  Object.assign(state, { chosen: part ?? null, box: part ? (seenIn(part).label_box ?? null) : null });
  showPart(part && { product: state.product, view: state.view, id: part.id, version: state.version });
  render();
  const item = byId("parts").querySelector("[aria-current=true]");
  if (item) byId("parts").scrollTop += item.getBoundingClientRect().top - byId("parts").getBoundingClientRect().top - 88;
}

async function chooseById(id) {
  const own = state, part = own.parts.find((listed) => listed.id === id) ?? (await ask(route(own.product, `results/${id}`)));
  if (own === state) choose(part);
}

function step(by) {
  if (!state.parts.length) return;
  const place = state.parts.indexOf(state.chosen) + by;
  choose(state.parts[Math.min(Math.max(place, 0), state.parts.length - 1)]);
  if (state.next && place === state.parts.length - 1) reported(browse(state.next));
}

function remarkOn(seen) {
  const would = isTrying() && verdictIfTried(seen) !== seen.verdict && `would ${verdictIfTried(seen)}`;
  return [seen.label && `labelled ${seen.label}`, would].filter(Boolean).join(", ");
}

function render() {
  if (!state.ready) return;
  const { parts, chosen, box } = state, all = parts.map(seenIn);
  showItems(byId("parts"), parts, (part) => `${part.id} ${remarkOn(seenIn(part))}`, (part) => {
    const seen = seenIn(part), text = [seen.score?.toFixed(2), findings(seen), nameOf(part)].filter(Boolean).join(" · ");
    return partButton({ verdict: seen.verdict, text, remark: remarkOn(seen), time: part.time }, () => reported(chooseById(part.id)));
  });
  parts.forEach((part, place) => byId("parts").children[place].firstChild.setAttribute("aria-current", part === chosen));
  byId("more").hidden = !state.next;
  setText("listed", `${parts.length} parts listed`);
  const label = chosen && seenIn(chosen).label;
  setText("details", chosen ? `${chosen.verdict.toUpperCase()} · ${describe(chosen)}${label ? ` · labelled ${label}` : ""}` : "No part is selected.");
  const areas = Object.entries(tried().areas).flatMap(([kind, list]) => list.map((area) => [kind, area]));
  showMarks([...areas, ...(chosen ? seenIn(chosen).regions.map((region) => ["region", region.box]) : []), ...(box ? [["box", box]] : [])]);
  spanSlider(all.flatMap(({ score }) => score ?? []));
  showSides(all);
  const types = new Set(all.flatMap((seen) => [seen.label, seen.regions[0]?.type]).filter((name) => name && name !== "good"));
  byId("known-types").replaceChildren(...[...types].sort().map((name) => new Option(name)));
}

function showSides(all) {
  const moving = all.filter((seen) => verdictIfTried(seen) !== seen.verdict), passing = moving.filter(({ verdict }) => verdict === "fail");
  const defects = passing.filter(({ label }) => label && label !== "good").length;
  const words = `By their stored scores, ${passing.length} rejects would pass (${defects} labelled defective), and ${moving.length - passing.length} passes would fail.`;
  setText("sides", isTrying() ? words : "Move these to see the listed parts change sides.");
}

// The next part comes up at once. Labels are saved in the order in which they were given.
function label(name) {
  const own = state, part = own.chosen;
  if (!part) return;
  const seen = seenIn(part), json = { label: name, box: name === "good" ? null : own.box };
  dropDraft();
  saving = saving.then(async () => {
    try {
      const saved = await ask(route(own.product, `results/${part.id}/label`, { view: own.view }), name ? { method: "PUT", json } : { method: "DELETE" });
      const { label: now, label_box } = saved.views?.[own.view] ?? saved;
      Object.assign(seen, { label: now, label_box });
      setText("saved", `${nameOf(part)} ${now ? `is labelled ${now}` : "has no label"}.`);
    } catch (error) {
      notify(`${nameOf(part)} was not labelled: ${error.message}`);
    }
    render();
  });
  if (name) step(1);
}

const actions = {
  good: () => label("good"), defect: () => label(byId("type").value.trim() || "defect"), unlabel: () => label(null),
  previous: () => step(-1), next: () => step(1), more: () => reported(browse(state.next)),
};
const keys = { g: actions.good, d: actions.defect, u: actions.unlabel, arrowleft: actions.previous, arrowright: actions.next, h: toggleHeat, z: toggleZoom };

for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
document.addEventListener("keydown", (event) => {
  if (event.target === byId("type") && event.key === "Enter") {
    actions.defect();
    return byId("own").focus({ preventScroll: true });
  }
  const typing = event.target.matches("input:not([type=checkbox]), select"), action = keys[event.key.toLowerCase()];
  if (typing || !action || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  action();
});
onDrawn((tool, box) => {
  byId("own").focus({ preventScroll: true });
  if (tool !== "box") return addArea(tool, box);
  state.box = box;
  render();
});
byId("filters").addEventListener("submit", (event) => {
  event.preventDefault();
  reported(browse());
});
byId("filters").addEventListener("change", () => reported(browse()));
byId("product").addEventListener("change", (event) => reported(start(event.target.value)));
byId("view").addEventListener("change", (event) => reported(start(state.product, event.target.value)));
onLogin(() => reported(start(state.product, state.view)));
reported(start(productInAddress()));
