// What both pages need: calls to the station, the product in the address, and small pieces of the page.

export const byId = (id) => document.getElementById(id);
export const brief = (value) => String(Number(value.toPrecision(4)));
export const clock = (time) => new Date(time).toLocaleTimeString();

export function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter((child) => child || child === 0));
  return node;
}

export function shape(tag, attributes, text = "") {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.textContent = text;
  return node;
}

// Only if it differs, so that a screen reader does not read it out again.
export function setText(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

export function notify(text) {
  setText("notice", text ?? "");
  byId("notice").hidden = !text;
}

// A header holds bytes, so the token goes as UTF-8.
const bearer = (token) => `Bearer ${String.fromCharCode(...new TextEncoder().encode(token.replace(/\p{Cc}/gu, "?")))}`;

export async function request(path, { json, seconds = 120, token = sessionStorage.getItem("token"), ...options } = {}) {
  const headers = { ...(token && { Authorization: bearer(token) }), ...(json && { "Content-Type": "application/json" }) };
  const sending = { body: json && JSON.stringify(json), ...options, headers, cache: "no-store", signal: AbortSignal.timeout(1000 * seconds) };
  const response = await fetch(path, sending).catch(() => Promise.reject(new Error("The station does not answer.")));
  if (response.ok) return response;
  const { detail = `The station answers with status ${response.status}.` } = await response.json().catch(() => ({}));
  if (response.status === 401) byId("login").hidden = false;
  const unknown = token ? "The token is wrong." : "Enter the station's token.";
  throw Object.assign(new Error(response.status === 401 ? unknown : detail), { status: response.status });
}

export const ask = async (path, options) => (await request(path, options)).json();

export function onLogin(reload) {
  byId("login").addEventListener("submit", (event) => {
    event.preventDefault();
    sessionStorage.setItem("token", byId("token").value.trim());
    byId("login").hidden = true;
    reload();
  });
}

export function route(product, path, query = {}) {
  const given = Object.entries(query).filter(([, value]) => value);
  return `products/${encodeURIComponent(product)}/${path}?${new URLSearchParams(given)}`;
}

export const productInAddress = () => new URLSearchParams(location.search).get("product");

export function showProducts(names, chosen) {
  const menu = byId("product"), query = `?${new URLSearchParams({ product: chosen })}`;
  if ([...menu.options].map((option) => option.value).join("/") !== names.join("/")) {
    menu.replaceChildren(...names.map((name) => new Option(name, name)));
  }
  if (menu.value !== chosen) menu.value = chosen;
  if (location.search !== query) history.replaceState(null, "", query);
  byId("other-page").search = query;
}

export function showInUse(views) {
  const each = Object.entries(views);
  setText("method", [...new Set(each.map(([, { method }]) => method))].join(", "));
  setText("version", each.map(([view, { threshold, bundle }]) => ` · ${view} threshold ${brief(threshold)} · version ${bundle}`).join(""));
}

// The image stays hidden until its own picture has come, so that an earlier part's never stands in for it.
export async function showPicture(image, path) {
  if (image.dataset.path === String(path)) return !image.hidden;
  Object.assign(image, { hidden: true }).dataset.path = path;
  const blob = path && (await request(path).then((response) => response.blob()).catch(() => null));
  if (!blob || image.dataset.path !== path) return false;
  const address = (image.src = URL.createObjectURL(blob));
  await image.decode().catch(() => {});
  URL.revokeObjectURL(address);
  if (image.dataset.path !== path) return false;
  image.hidden = false;
  return true;
}

export const viewsOf = (part) => Object.entries(part.views ?? { "": part });

export function findings({ message, reasons, regions, shape: outline, size }) {
  const types = [...new Set(regions.map((region) => region.type ?? "surface defect"))].join(", ");
  const words = { shape: `shape: ${outline}`, size: "out of tolerance", surface: types };
  const measured = size && `${size.length.toFixed(2)} × ${size.width.toFixed(2)} ${size.unit}`;
  return [message, ...reasons.map((reason) => words[reason]), measured].filter(Boolean).join(" · ");
}

export const nameOf = (part) => (part.part == null ? part.image?.split(/[\\/]/).at(-1) || `result ${part.id ?? ""}` : `part ${part.part}`);

export function describe(part) {
  const views = viewsOf(part).map(([view, seen]) => {
    const score = seen.score === null ? "" : `score ${seen.score.toFixed(2)}, threshold ${seen.threshold.toFixed(2)}`;
    return [view && `${view}: ${seen.verdict}`, findings(seen), score].filter(Boolean).join(" · ");
  });
  return [nameOf(part), new Date(part.time ?? viewsOf(part)[0][1].time).toLocaleString(), ...views].filter(Boolean).join(" · ");
}

export function partButton({ verdict, text, remark, time }, onclick) {
  const cells = [element("b", { className: verdict }, verdict), element("span", { title: text }, text), remark && element("em", {}, remark)];
  return element("li", {}, element("button", { className: "part", onclick }, ...cells, time && element("time", {}, clock(time))));
}

// Keeps the items whose key has not changed, and with them the focus and a finger that is down.
export function showItems(list, items, keyOf, make) {
  const old = new Map([...list.children].map((node) => [node.dataset.key, node]));
  const nodes = items.map((item) => old.get(keyOf(item)) ?? make(item));
  nodes.forEach((node, index) => (node.dataset.key = keyOf(items[index])));
  const place = [...list.children].findIndex((node) => node.contains(document.activeElement));
  const lostFocus = place >= 0 && !nodes.includes(list.children[place]);
  for (const node of old.values()) if (!nodes.includes(node)) node.remove();
  nodes.forEach((node, index) => list.children[index] === node || list.insertBefore(node, list.children[index] ?? null));
  if (lostFocus) nodes[Math.min(place, nodes.length - 1)]?.querySelector("button")?.focus();
}
