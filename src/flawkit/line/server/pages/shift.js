// The operator's figures for the shift.

import { brief, byId, clock, element, setText, shape } from "./station.js";

let drawn;

export function showShift(shift, threshold) {
  const key = JSON.stringify([shift?.counts, shift?.since.slice(0, 16), threshold]);
  if (key === drawn) return;
  drawn = key;
  const { counts = { pass: 0, fail: 0, error: 0 }, types = {}, trend = [], since } = shift ?? {};
  const total = counts.pass + counts.fail + counts.error;
  setText("since", since ? `since ${new Date(since).toLocaleTimeString([], { timeStyle: "short" })}` : "");
  setText("yield", total ? `${((100 * counts.pass) / total).toFixed(1)}%` : "–");
  setText("counts", shift ? `${counts.pass} passed, ${counts.fail} failed, ${counts.error} not judged` : "");
  const rows = Object.entries(types).map((cells) => element("tr", {}, ...cells.map((cell) => element("td", {}, String(cell)))));
  byId("types").replaceChildren(...rows);
  byId("trend").replaceChildren(...(trend.length ? chart(trend, threshold) : []));
}

export function forgetShift() {
  drawn = undefined;
  showShift(null);
}

function chart(trend, threshold) {
  const scored = trend.filter(({ score }) => score !== null), values = [threshold, ...scored.map(({ score }) => score)];
  const [low, high] = [Math.min(...values), Math.max(...values)], [first, last] = [trend[0].time_ms, trend.at(-1).time_ms];
  const x = (time) => (last > first ? 8 + (304 * (time - first)) / (last - first) : 160);
  const y = (score) => 58 - (42 * (score - low)) / (high - low || 1);
  const most = Math.max(1, ...trend.map(({ rejects }) => rejects));
  return [
    shape("line", { x1: 0, x2: 320, y1: y(threshold), y2: y(threshold) }),
    shape("text", { x: 4, y: y(threshold) - 4 }, `threshold ${brief(threshold)}`),
    shape("polyline", { points: scored.map(({ time_ms, score }) => `${x(time_ms)},${y(score)}`).join(" ") }),
    ...scored.slice(-1).map(({ time_ms, score }) => shape("circle", { cx: x(time_ms), cy: y(score), r: 3 })),
    ...trend.map(({ time_ms, rejects }) => shape("rect", { x: x(time_ms) - 1.5, y: 82 - (18 * rejects) / most, width: 3, height: (18 * rejects) / most })),
    shape("text", { x: 4, y: 93 }, clock(first)),
    shape("text", { x: 316, y: 93, "text-anchor": "end" }, clock(last)),
  ];
}
