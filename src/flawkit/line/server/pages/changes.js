// The review page's changes to the inspector: what is being tried, its draft, and the versions.

import { ask, brief, byId, element, partButton, request, route, setText } from "./station.js";

let page, current, areas, draft = null;

// `owner` has the product and the view, and is told when a setting moves, a version goes live or a part is chosen.
export function startFrom(owner, settings) {
  page = owner;
  const least = settings.rules.min_defect_area;
  current = { ...settings, least: least ? least.value / (least.unit === "mm2" ? settings.mm_per_pixel ** 2 : 1) : 0 };
  areas = structuredClone(settings.rules.areas);
  byId("threshold").value = brief(current.threshold);
  byId("least").value = brief(current.least);
  setText("progress", "");
  moved();
  listVersions().catch((error) => setText("progress", error.message));
}

export function tried() {
  const typed = (id, fallback) => (Number.isFinite(byId(id).valueAsNumber) && byId(id).value !== brief(fallback) ? byId(id).valueAsNumber : fallback);
  return { threshold: typed("threshold", current.threshold), least: typed("least", current.least), areas };
}

export const isTrying = () => tried().threshold !== current.threshold || tried().least !== current.least;

// From the stored score and regions. A draft judges the frame itself again.
export function verdictIfTried({ verdict, score, reasons, regions }) {
  const { threshold, least } = tried();
  if (verdict === "error" || reasons.some((reason) => reason !== "surface")) return verdict;
  const large = !least || !regions.length || regions.some((region) => region.area >= least && region.score > threshold);
  return score > threshold && large ? "fail" : "pass";
}

export function spanSlider(scores) {
  const all = [current.threshold, ...scores], [low, high] = [Math.min(...all), Math.max(...all)], margin = 0.05 * (high - low) || 1;
  Object.assign(byId("slider"), { min: low - margin, max: high + margin, value: tried().threshold });
}

export function addArea(kind, box) {
  areas[kind].push(box);
  moved();
}

export function dropDraft() {
  draft = null;
  byId("draft").hidden = true;
}

function moved() {
  dropDraft();
  const items = Object.entries(areas).flatMap(([kind, list]) => list.map((area, index) => {
    const onclick = () => {
      list.splice(index, 1);
      moved();
    };
    return element("li", {}, `${kind} ${area.join(", ")}`, element("button", { onclick }, "Remove"));
  }));
  byId("areas").replaceChildren(...items);
  page.onMoved();
}

const address = (path, query) => route(page.product, path, { view: page.view, ...query });

// An answer that comes after the product was switched belongs to the other one, and is dropped.
async function change(doing, path, json, then) {
  const owner = page, buttons = byId("change").querySelectorAll("button"), token = byId("engineer-token").value.trim();
  setText("progress", doing);
  buttons.forEach((button) => (button.disabled = true));
  try {
    const answer = await ask(path, { method: "POST", json, ...(token && { token }), seconds: 900 });
    if (owner === page) await then(answer);
  } catch (error) {
    if ([401, 403].includes(error.status)) byId("engineer-field").hidden = false;
    if (token) byId("login").hidden = true;
    if (owner === page) setText("progress", token && [401, 403].includes(error.status) ? `That is not the engineer's token. ${error.message}` : error.message);
  }
  buttons.forEach((button) => (button.disabled = false));
}

function makeDraft(teach) {
  const { threshold, least } = tried();
  const wishes = {
    teach,
    ...(threshold !== current.threshold && !teach && { threshold }), // teaching sets its own, on a new scale
    ...(least !== current.least && { min_defect_area: Math.round(least) }),
    ...(JSON.stringify(areas) !== JSON.stringify(current.rules.areas) && areas),
  };
  dropDraft();
  change(teach ? "Learning…" : "Judging the stored parts again…", address("drafts"), wishes, showDraft);
}

function showDraft(answer) {
  draft = answer;
  const { detail, threshold, effect, tried: count, changed, escapes, notes } = draft;
  setText("progress", "");
  setText("effect", `${detail}. The threshold would be ${brief(threshold)}, which ${effect}. Of ${count} kept frames, ${changed.length} change sides.`);
  const warnings = [...escapes.map((name) => `The known defect ${name} would escape.`), ...notes];
  byId("warnings").replaceChildren(...warnings.map((text) => element("li", {}, text)));
  const items = changed.map(({ id, label, before, now }) =>
    partButton({ verdict: now, text: `result ${id}, was ${before}`, remark: label && `labelled ${label}` }, () => page.onChosen(id)));
  byId("changed").replaceChildren(...items);
  setText("publish", escapes.length ? "Switch over all the same" : "Switch over");
  byId("draft").hidden = false;
}

const goLive = (doing, path) => change(doing, path, undefined, async () => {
  await page.onLive();
  setText("progress", `Version ${current.bundle} is live.`);
});

async function listVersions() {
  const owner = page, versions = await ask(address("versions"));
  const items = versions.reverse().map(({ number, id, current: live, time, command, detail, threshold }) => {
    const onclick = () => goLive("Rolling back…", address("rollback", { version: id }));
    const text = `${number}. ${command} ${detail} · threshold ${brief(threshold)} · ${new Date(time).toLocaleString()}`;
    return element("li", {}, text, live ? element("b", {}, "live") : element("button", { onclick, ariaLabel: `Roll back to version ${number}` }, "Roll back"));
  });
  if (owner === page) byId("versions").replaceChildren(...items);
}

async function exportLabelled() {
  const href = URL.createObjectURL(await (await request(address("labelled.zip"))).blob());
  element("a", { href, download: `${page.product}-labelled.zip` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

byId("slider").addEventListener("input", (event) => {
  byId("threshold").value = brief(event.target.valueAsNumber);
  moved();
});
for (const id of ["threshold", "least"]) byId(id).addEventListener("input", moved);
byId("typed-area").addEventListener("submit", (event) => {
  event.preventDefault();
  addArea(event.target.kind.value, event.target.box.value.match(/\d+/g).map(Number));
});
byId("try").addEventListener("click", () => makeDraft(false));
byId("teach").addEventListener("click", () => makeDraft(true));
byId("reset").addEventListener("click", () => startFrom(page, current));
byId("discard").addEventListener("click", dropDraft);
byId("publish").addEventListener("click", () => goLive("Switching over…", address(`drafts/${draft.key}/publish`)));
byId("export").addEventListener("click", () => exportLabelled().catch((error) => setText("progress", error.message)));
