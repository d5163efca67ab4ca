// The review page's two pictures: zoom, heat map, marks, and dragging boxes.

import { byId, route, setText, shape, showPicture } from "./station.js";

const picture = byId("picture"), marks = byId("marks");
let shown = null, outlines = [], dragged = null;

// `part` has the product, the view, the result's id, and the version that draws the heat.
export async function showPart(part) {
  shown = part;
  const address = (name, query) => part && route(part.product, `results/${part.id}/${name}`, { view: part.view, ...query });
  showHeat();
  showPicture(byId("alike"), address("alike")).then(layOut);
  const loading = showPicture(picture, address("picture", { plain: true }));
  drawMarks();
  await loading;
  if (part !== shown) return;
  setText("caption", !part ? "" : picture.hidden ? "This part has no picture." : `${picture.naturalWidth} × ${picture.naturalHeight} pixels`);
  layOut();
}

function showHeat() {
  const wanted = shown && byId("show-heat").checked;
  showPicture(byId("heat"), wanted ? route(shown.product, `results/${shown.id}/heat`, { view: shown.view, version: shown.version }) : null);
}

function layOut() {
  const zoom = Number(byId("zoom").value);
  for (const image of [picture, byId("alike")].filter(({ naturalWidth }) => naturalWidth)) {
    const { offsetWidth, offsetHeight } = image.closest(".scroller");
    const scale = zoom || Math.min(offsetWidth / image.naturalWidth, offsetHeight / image.naturalHeight);
    image.parentNode.style.width = `${Math.floor(scale * image.naturalWidth)}px`;
    image.style.setProperty("--pixels", zoom > 1 ? "pixelated" : "auto");
  }
  drawMarks();
}

// Each mark is a class name and an area: a box, or a list of corners.
export function showMarks(wanted) {
  outlines = wanted;
  drawMarks();
}

function drawMarks() {
  const corners = (area) => (Array.isArray(area[0]) ? area : [[0, 1], [2, 1], [2, 3], [0, 3]].map(([x, y]) => [area[x], area[y]]));
  const all = picture.hidden ? [] : [...outlines, ...(dragged ? [[byId("tool").value, dragged]] : [])];
  marks.setAttribute("viewBox", `0 0 ${picture.naturalWidth} ${picture.naturalHeight}`);
  marks.replaceChildren(...all.map(([kind, area]) => shape("polygon", { class: kind, points: corners(area).join(" ") })));
}

function pixelAt({ clientX, clientY }) {
  const { left, top, width, height } = marks.getBoundingClientRect();
  const along = (share, pixels) => Math.round(Math.min(Math.max(share, 0), 1) * pixels);
  return [along((clientX - left) / width, picture.naturalWidth), along((clientY - top) / height, picture.naturalHeight)];
}

export function onDrawn(take) {
  marks.addEventListener("pointerdown", (event) => {
    if (byId("tool").value === "move" || picture.hidden) return;
    marks.setPointerCapture(event.pointerId);
    dragged = [...pixelAt(event), ...pixelAt(event)];
  });
  marks.addEventListener("pointermove", (event) => {
    if (dragged) dragged.splice(2, 2, ...pixelAt(event));
    else if (event.buttons && event.pointerType === "mouse") byId("own").scrollBy(-event.movementX, -event.movementY);
    drawMarks();
  });
  marks.addEventListener("pointercancel", () => (dragged = null));
  marks.addEventListener("pointerup", () => {
    const [xa, ya, xb, yb] = dragged ?? [];
    dragged = null;
    if (xa !== xb && ya !== yb) take(byId("tool").value, [Math.min(xa, xb), Math.min(ya, yb), Math.max(xa, xb), Math.max(ya, yb)]);
    drawMarks();
  });
}

export function toggleHeat() {
  byId("show-heat").click();
}

export function toggleZoom() {
  byId("zoom").value = byId("zoom").value === "0" ? "1" : "0";
  layOut();
}

byId("show-heat").addEventListener("change", showHeat);
byId("zoom").addEventListener("change", layOut);
byId("tool").addEventListener("change", (event) => marks.classList.toggle("drawing", event.target.value !== "move"));
byId("own").addEventListener("scroll", ({ target }) => byId("other").scrollTo(target.scrollLeft, target.scrollTop));
addEventListener("resize", layOut);
