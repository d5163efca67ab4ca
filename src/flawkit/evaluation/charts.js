const byId = (id) => document.getElementById(id);
const brief = (value) => String(Number(value.toPrecision(4)));

function add(svg, tag, attributes, text) {
  const node = svg.appendChild(document.createElementNS(svg.namespaceURI, tag));
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  if (text !== undefined) node.textContent = text;
  return node;
}

function ticks(low, high) {
  const rough = (high - low) / 6, power = 10 ** Math.floor(Math.log10(rough));
  const step = power * [1, 2, 5, 10].find((factor) => factor * power >= rough), found = [];
  for (let index = Math.ceil(low / step); index * step <= high; index++) found.push(index * step);
  return found;
}

function axes(svg, [low, high], top, xTitle, yTitle) {
  const { width, height } = svg.viewBox.baseVal;
  const x = (value) => 46 + ((width - 58) * (value - low)) / (high - low);
  const y = (value) => height - 38 - ((height - 48) * value) / top;
  for (const value of ticks(0, top).filter(Number.isInteger)) {
    add(svg, "line", { x1: x(low), x2: x(high), y1: y(value), y2: y(value), class: "rule" });
    add(svg, "text", { x: 40, y: y(value) + 4, "text-anchor": "end" }, value);
  }
  for (const value of ticks(low, high)) add(svg, "text", { x: x(value), y: height - 22, "text-anchor": "middle" }, brief(value));
  add(svg, "text", { x: x((low + high) / 2), y: height - 4, "text-anchor": "middle" }, xTitle);
  add(svg, "text", { transform: `translate(11 ${y(top / 2)}) rotate(-90)`, "text-anchor": "middle" }, yTitle);
  return { x, y, mark: (value) => add(svg, "line", { x1: x(value), x2: x(value), y1: y(0), y2: y(top), class: "mark" }) };
}

// `points` are pairs of a value and whether the part is faulty. The two kinds stand side by side, so neither hides the other.
function histogram(svg, points, marks, bins, title) {
  const values = [...points.map(([value]) => value), ...marks].sort((a, b) => a - b);
  const margin = 0.02 * (values.at(-1) - values[0]) || 1, range = [values[0] - margin, values.at(-1) + margin];
  const step = (range[1] - range[0]) / bins, counts = [Array(bins).fill(0), Array(bins).fill(0)];
  for (const [value, faulty] of points) counts[faulty][Math.floor((value - range[0]) / step)]++;
  const { x, y, mark } = axes(svg, range, Math.max(1, ...counts.flat()), title, "images");
  const width = (x(range[0] + step) - x(range[0]) - 1) / 2;
  counts.forEach((row, faulty) => row.forEach((count, bin) => {
    const left = x(range[0] + bin * step) + faulty * width, height = Math.max(y(0) - y(count), 2);
    if (count) add(svg, "rect", { x: left, y: y(0) - height, width, height, class: faulty ? "faulty" : "good" });
  }));
  return { range, x, lines: marks.map(mark) };
}

function curves(scored) {
  const ordered = [...scored].sort((a, b) => b.score - a.score), defects = ordered.filter((part) => part.defective).length;
  const roc = [[0, 0]], precision = [];
  let caught = 0;
  ordered.forEach(({ score, defective }, index) => {
    caught += defective;
    if (ordered[index + 1]?.score === score) return;
    roc.push([(index + 1 - caught) / (ordered.length - defects), caught / defects]);
    precision.push([caught / defects, caught / (index + 1)]);
  });
  for (const [id, points, ...titles] of [["roc", roc, "sound surfaces rejected (%)", "defects caught (%)"], ["pr", precision, "recall (%)", "precision (%)"]]) {
    const { x, y } = axes(byId(id), [0, 100], 100, ...titles);
    add(byId(id), "polyline", { points: points.map(([a, b]) => `${x(100 * a)},${y(100 * b)}`).join(" "), class: "curve" });
  }
}
