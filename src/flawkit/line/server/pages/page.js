const byId = (id) => document.getElementById(id);
const KEPT_PARTS = 20;
const mine = new Map(); // parts sent from this page, which can be shown again and corrected
const keyOf = (result) => `${result.time} ${result.ms} ${result.image}`;
let shown = null;

async function call(path, body) {
  const token = sessionStorage.getItem("token");
  const response = await fetch(path, { method: body ? "POST" : "GET", body, headers: token ? { Authorization: `Bearer ${token}` } : {} });
  byId("login").hidden = response.status !== 401;
  const answer = await response.json();
  if (!response.ok) throw new Error(response.status === 401 ? "Enter the server's token." : answer.detail);
  return answer;
}

function element(tag, text, className = "") {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

function show(part) {
  shown = part;
  const { verdict, image, message, reasons = [], regions = [], shape, size, overlay } = part.result;
  Object.assign(byId("verdict"), { textContent: verdict.toUpperCase(), className: verdict });
  const found = { shape: `shape: ${shape}`, size: "out of tolerance", surface: [...new Set(regions.map((r) => r.type || "surface defect"))].join(", ") };
  const measured = size && `${size.length.toFixed(2)} × ${size.width.toFixed(2)} ${size.unit}`;
  byId("details").textContent = [image, message, ...reasons.map((reason) => found[reason]), measured].filter(Boolean).join(" · ");
  byId("picture").hidden = !overlay;
  if (overlay) byId("picture").src = `data:image/jpeg;base64,${overlay}`;
  byId("wrong").hidden = !["pass", "fail"].includes(verdict);
  byId("saved").textContent = "";
}

function recentItem(result) {
  const part = mine.get(keyOf(result)), item = element("li", "", part ? "mine" : "");
  item.append(element("b", result.verdict, result.verdict), element("span", result.image ?? ""), element("time", new Date(result.time).toLocaleTimeString()));
  if (part) item.addEventListener("click", () => show(part));
  return item;
}

async function refresh() {
  let notice;
  try {
    const products = await call("products"), menu = byId("product");
    if (!menu.length) menu.append(...products.map(({ name }) => new Option(name, name)));
    const { method, counts, recent, drift, problem } = products.find(({ name }) => name === menu.value);
    const total = counts.pass + counts.fail + counts.error;
    byId("method").textContent = method;
    byId("yield").textContent = total ? `${((100 * counts.pass) / total).toFixed(1)}%` : "–";
    byId("counts").textContent = `${counts.pass} passed, ${counts.fail} failed, ${counts.error} not judged`;
    byId("recent").replaceChildren(...recent.map(recentItem));
    notice = [drift, problem].filter(Boolean).join(" ");
  } catch (error) {
    notice = error instanceof TypeError ? "The server does not answer." : error.message;
  }
  Object.assign(byId("notice"), { textContent: notice, hidden: !notice });
}

async function inspect(files) {
  for (const file of files) {
    const part = { file, path: `products/${encodeURIComponent(byId("product").value)}` };
    show({ result: { verdict: "…", image: file.name } }); // the last part's PASS must not stand for this one
    part.result = await call(`${part.path}/inspect?overlay=true&image=${encodeURIComponent(file.name)}`, file)
      .catch((error) => ({ verdict: "error", image: file.name, message: error.message }));
    mine.set(keyOf(part.result), part);
    if (mine.size > KEPT_PARTS) mine.delete(mine.keys().next().value);
    show(part);
    await refresh();
  }
}

byId("wrong").addEventListener("click", async () => {
  const label = shown.result.verdict === "pass" ? "defect" : "good";
  byId("saved").textContent = await call(`${shown.path}/feedback?label=${label}`, shown.file)
    .then(() => `Saved as ${label === "good" ? "a good" : "a defective"} part, for the next training.`, (error) => error.message);
});
byId("files").addEventListener("change", (event) => {
  inspect([...event.target.files]);
  event.target.value = "";
});
document.addEventListener("dragover", (event) => event.preventDefault());
document.addEventListener("drop", (event) => {
  event.preventDefault();
  inspect([...event.dataTransfer.files]);
});
byId("product").addEventListener("change", () => {
  show({ result: { verdict: "ready" } });
  refresh();
});
byId("login").addEventListener("submit", (event) => {
  event.preventDefault();
  sessionStorage.setItem("token", byId("token").value);
  refresh();
});
refresh();
setInterval(refresh, 2000);
