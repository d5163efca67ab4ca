const FIELDS = ["path", "label", "score", "verdict", "message", "faulty", "defective", "failedAnyway"];
const CLOSE_CALLS = 12;
const parts = data.parts.map((row, place) => ({ ...Object.fromEntries(FIELDS.map((name, index) => [name, row[index]])), picture: data.pictures[place] }));
// A faulty part that could not be judged is no escape, and no credit to the detector either.
const counted = parts.filter((part) => !(part.faulty && part.verdict === "error"));
// A part that is faulty only in shape or size says nothing about the surface score.
const scored = counted.filter((part) => part.score !== null && (part.defective || !part.faulty));
const chart = histogram(byId("histogram"), scored.map((part) => [part.score, part.faulty]), [data.threshold], 45, "surface score");
const ownFigures = [...byId("figures").rows].map((row) => [row, row.cells[0].textContent, row.cells[1].textContent]);
const percent = (share) => `${(100 * share).toFixed(1)}%`;

function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

const tableRow = (heading, ...cells) => element("tr", {}, element("th", {}, heading), ...cells.map((cell) => element("td", {}, cell)));
const finding = (part) => part.message ?? `score ${brief(part.score)}`;

function enlarge(part, src) {
  byId("enlarged").querySelector("img").src = src;
  byId("enlarged").querySelector("span").textContent = `${part.label}: ${part.path}`;
  byId("enlarged").showModal();
}

function figure(part) {
  const src = `data:image/jpeg;base64,${part.picture}`;
  const button = element("button", { onclick: () => enlarge(part, src) }, element("img", { src, alt: "Enlarge this part" }));
  return element("figure", {}, button, element("figcaption", {}, element("b", {}, part.label), `, ${finding(part)}`, element("br"), part.path));
}

// Every part is named: under its picture, or else in the table.
function showGallery(id, title, listed) {
  const [heading, gallery, table] = byId(id).children;
  heading.textContent = `${title} (${listed.length || "none"})`;
  gallery.replaceChildren(...listed.filter((part) => part.picture).map((part) => (part.figure ??= figure(part))));
  table.replaceChildren();
  for (const part of listed) if (!part.picture) table.append((part.row ??= tableRow(part.path, part.label, finding(part))));
}

function showCard(id, wrong, all, meaning) {
  byId(id).querySelector("b").textContent = all ? percent(wrong / all) : "unknown";
  byId(id).querySelector(".count").textContent = all ? `${wrong} of ${all} ${meaning}` : "";
}

function showTypes(rejected) {
  const hits = new Map();
  for (const part of counted.filter(({ defective }) => defective)) {
    const [caught, all] = hits.get(part.label) ?? [0, 0];
    hits.set(part.label, [caught + rejected(part), all + 1]);
  }
  const rows = [...hits].sort().map(([type, [value, max]]) => tableRow(type, element("progress", { max, value }), `${value} of ${max}`));
  byId("types")?.replaceChildren(...rows);
}

// Figures that need the maps cannot follow the threshold, so they are shown at the bundle's own only.
function showFigures(own, followed) {
  for (const [row, name, value] of ownFigures) {
    row.cells[1].textContent = own ? value : (followed[name] ?? value);
    row.hidden = !own && ["labelled regions found", "caught defects named rightly", "IoU", "surface accuracy"].includes(name);
  }
}

function showThreshold(threshold) {
  const own = threshold === data.threshold;
  const rejected = (part) => (own || part.verdict === "error" ? part.verdict !== "pass" : Boolean(part.failedAnyway) || part.score > threshold);
  const distance = (part) => (part.score === null ? Infinity : Math.abs(part.score - threshold));
  const cell = (faulty, out) => counted.filter((part) => part.faulty === faulty && rejected(part) === out).sort((a, b) => distance(b) - distance(a));
  const [passed, stopped, escaped, caught] = [cell(0, false), cell(0, true), cell(1, false), cell(1, true)];
  const cells = { "good-passed": passed, "good-rejected": stopped, "faulty-passed": escaped, "faulty-rejected": caught };
  for (const [id, listed] of Object.entries(cells)) byId(id).textContent = listed.length;
  const [faulty, good, wrong] = [escaped.length + caught.length, passed.length + stopped.length, escaped.length + stopped.length];
  showCard("escapes", escaped.length, faulty, "faulty parts passed");
  showCard("false_rejects", stopped.length, good, "good parts stopped");
  showTypes(rejected);
  showGallery("escaped", "Escapes", escaped);
  showGallery("wrongly-rejected", "False rejects", stopped.filter((part) => part.verdict !== "error"));
  showGallery("closest", "Closest calls", [...passed, ...caught].sort((a, b) => distance(a) - distance(b)).slice(0, CLOSE_CALLS));
  showFigures(own, {
    escapes: `${escaped.length} of ${faulty}`, "false rejects": `${stopped.length} of ${good}`, threshold: brief(threshold),
    accuracy: percent(1 - wrong / counted.length), F1: percent((2 * caught.length) / (2 * caught.length + wrong)),
  });
  for (const node of document.querySelectorAll(".own-threshold")) node.hidden = !own;
  byId("trying").hidden = own;
  for (const end of ["x1", "x2"]) chart.lines[0].setAttribute(end, chart.x(threshold));
  byId("slider").value = threshold;
  byId("command").textContent = data.command + (own ? brief(threshold) : threshold);
}

function tryThreshold(threshold) {
  byId("chosen").value = brief(threshold);
  showThreshold(threshold);
}

Object.assign(byId("slider"), { min: chart.range[0], max: chart.range[1] });
byId("slider").addEventListener("input", (event) => tryThreshold(Number(brief(event.target.valueAsNumber))));
byId("chosen").addEventListener("input", ({ target }) => Number.isFinite(target.valueAsNumber) && showThreshold(target.valueAsNumber));
byId("reset").addEventListener("click", () => tryThreshold(data.threshold));
tryThreshold(data.threshold);
showGallery("unjudged", "Could not be judged", parts.filter((part) => part.verdict === "error"));
byId("unjudged").hidden = !byId("unjudged-warning");
if (byId("roc")) curves(scored);
data.sizes.forEach(({ name, values, limits }, index) => {
  histogram(byId(`size-${index}`), values, limits, 24, limits.length ? `${name}, with its limits` : name);
});
