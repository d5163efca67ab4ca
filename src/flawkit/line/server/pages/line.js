// The operator's page. All that it shows comes from `state`, which a change of product replaces as a whole.

import { forgetShift, showShift } from "./shift.js";
import {
  ask, byId, describe, element, findings, nameOf, notify, onLogin, partButton, productInAddress, route, setText,
  showInUse, showItems, showPicture, showProducts, viewsOf,
} from "./station.js";

const POLL_MS = 200;
const STALE_MS = 1400;
let state;

function switchTo(product) {
  state = { product, live: null, heard: 0, trouble: null, opened: null, upload: null, labels: new Map() };
  forgetShift();
  setText("saved", "");
  render();
}

async function poll() {
  const own = state, asked = performance.now();
  try {
    own.product ??= (await ask("products", { seconds: 3 }))[0].name;
    const live = await ask(route(own.product, "live"), { seconds: 3 });
    const followed = own.live?.active === own.product && live.active !== own.product;
    if (own.upload?.failed && own.upload.after !== keyOf(live.latest)) own.upload = null;
    Object.assign(own, { live, heard: asked, trouble: null });
    if (followed && own === state) switchTo(live.active);
  } catch (error) {
    Object.assign(own, { trouble: error.message, product: error.status === 404 ? null : own.product });
    if (error.status === 404 && own === state) switchTo(null);
  }
  render();
  setTimeout(poll, own.trouble ? 3 * POLL_MS : POLL_MS);
}

const keyOf = (part) => part && JSON.stringify([part.id, viewsOf(part).map(([, seen]) => [seen.time, seen.ms])]);

// What the large panel says: a part, or else why no verdict is current.
function scene() {
  const { live, heard, trouble, opened, upload } = state;
  if (trouble || (live && performance.now() - heard > STALE_MS)) return { word: "OFFLINE", kind: "error", why: trouble ?? "The station does not answer." };
  if (!live) return { word: "CONNECTING" };
  if (opened) return { part: opened, mode: "This is an earlier part." };
  if (live.stopped.length) return { word: "STOPPED", kind: "error", why: live.stopped.join("; ") };
  if (upload) return upload.failed ? { word: "ERROR", kind: "error", why: upload.why } : { word: "…", why: upload.why };
  if (byId("hold").checked && live.latest_reject) return { part: live.latest_reject, mode: "Holding on the last reject." };
  return live.latest ? { part: live.latest } : { word: "READY", why: "No part has come yet." };
}

function render() {
  const { part, mode, word, kind, why } = scene(), { live, product } = state;
  setText("verdict", part ? part.verdict.toUpperCase() : word);
  byId("verdict").className = part ? part.verdict : (kind ?? "");
  setText("details", part ? describe(part) : (why ?? ""));
  byId("mode").hidden = !mode;
  setText("mode-text", [mode, ...(mode ? live.stopped : [])].join(" "));
  const views = part?.id ? viewsOf(part).map(([view, seen]) => ({ product, part, view, seen, label: labelOf(part, view, seen) })) : [];
  showItems(byId("pictures"), views, ({ view, label }) => JSON.stringify([product, part.id, view, label]), figure);
  notify(state.trouble ?? [live?.history_problem, live?.problem, live?.drift].filter(Boolean).join(" "));
  showItems(byId("recent"), live?.recent ?? [], (item) => keyOf(item) + remarkOn(item), recentItem);
  if (!live) return showInUse({});
  showProducts(live.products, product);
  showInUse(live.views);
  showShift(live.shift, live.threshold);
}

function labelOf(part, view, seen) {
  const listed = state.live.recent.find(({ id }) => id === part.id), own = state.labels.get(`${part.id} ${view}`);
  if (own && (!listed || own.at > state.heard)) return own.label;
  return (listed ? Object.fromEntries(viewsOf(listed))[view] : seen).label;
}

const remarkOn = (part) => viewsOf(part).flatMap(([, { label }]) => (label ? [`labelled ${label}`] : [])).join(", ");

function recentItem(part) {
  const text = [nameOf(part), ...viewsOf(part).map(([, seen]) => findings(seen))].filter(Boolean).join(" · ");
  return partButton({ verdict: part.verdict, text, remark: remarkOn(part), time: part.time }, () => open(part));
}

function open(part) {
  state.opened = part;
  setText("saved", "");
  render();
}

// Each button belongs to one part, so a correction cannot land on another.
function figure(shown) {
  const { product, part, view, seen, label } = shown;
  const image = element("img", { alt: "The part, with its defects marked", id: view ? "" : "picture" });
  showPicture(image, route(product, `results/${part.id}/picture`, { view }));
  const offers = { pass: [["This verdict is wrong", "defect"]], fail: [["This verdict is wrong", "good"]], error: [["It is good", "good"], ["It is defective", "defect"]] };
  const buttons = (label ? [["Undo the correction", null]] : offers[seen.verdict]).map(([text, wanted]) =>
    element("button", { onclick: () => correct(shown, wanted), onpointerdown: () => state.opened || open(part) }, text));
  return element("figure", {}, image, element("figcaption", { className: "row" }, view, label && `Labelled ${label}.`, ...buttons));
}

async function correct({ product, part, view }, label) {
  const own = state;
  open(part);
  const saving = label ? { method: "PUT", json: { label } } : { method: "DELETE" };
  let message = label ? `Saved as ${label === "good" ? "a good" : "a defective"} part, for teaching.` : "The correction is undone.";
  try {
    await ask(route(product, `results/${part.id}/label`, { view }), saving);
    own.labels.set(`${part.id} ${view}`, { label, at: performance.now() });
  } catch (error) {
    message = `Not saved: ${error.message}`;
  }
  if (own === state) setText("saved", message);
  render();
}

// A batch stays with the product that it was dropped on.
async function inspect(files) {
  const own = state;
  if (!own.product) return;
  own.opened = null;
  for (const file of files) {
    own.upload = { why: file.name };
    render();
    try {
      const result = await ask(route(own.product, "inspect", { image: file.name }), { method: "POST", body: file });
      Object.assign(own.live ?? {}, { latest: result });
      own.upload = null;
    } catch (error) {
      own.upload = { failed: true, why: `${file.name}: ${error.message}`, after: keyOf(own.live?.latest) };
      if (own === state) setText("saved", `Not judged: ${own.upload.why}`);
    }
    render();
  }
}

byId("files").addEventListener("change", (event) => {
  inspect([...event.target.files]);
  event.target.value = "";
});
document.addEventListener("dragover", (event) => event.preventDefault());
document.addEventListener("drop", (event) => {
  event.preventDefault();
  inspect([...event.dataTransfer.files]);
});
byId("product").addEventListener("change", (event) => switchTo(event.target.value));
byId("hold").addEventListener("change", () => open(null));
byId("back").addEventListener("click", () => {
  if (!state.opened) byId("hold").checked = false;
  open(null);
});
onLogin(() => switchTo(state.product));
switchTo(productInAddress());
setInterval(render, POLL_MS); // also when no answer comes
poll();
