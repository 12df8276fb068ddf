// The browser's half of every screen. screen.py describes the attributes that it acts on.

const keyOf = (node) =>
  node.nodeType === Node.ELEMENT_NODE
    ? [node.nodeName, node.dataset.key, node.dataset.act, node.getAttribute("name")].join("|")
    : node.nodeName;

// Changing elements in place keeps the focus and what was typed, and lets CSS transitions run.
function patchChildren(old, fresh, sent) {
  const spare = [...old.childNodes];
  const wanted = [...fresh.childNodes].map((node) => {
    const at = spare.findIndex((other) => keyOf(other) === keyOf(node));
    return at < 0 ? node : patch(spare.splice(at, 1)[0], node, sent);
  });
  spare.forEach((node) => node.remove());
  wanted.forEach((node, at) => {
    if (old.childNodes[at] !== node) old.insertBefore(node, old.childNodes[at] ?? null);
  });
}

function patch(old, fresh, sent) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return old;
  }
  const [before, after, typed] = [drawnValue(old), drawnValue(fresh), old.value];
  const ticked = old.defaultChecked !== fresh.defaultChecked ? fresh.defaultChecked : old.checked;
  const keeps = (name) => name === "open" && old.nodeName === "DETAILS";
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && !keeps(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  patchChildren(old, fresh, sent);
  if (old.matches("[type=checkbox], [type=radio]")) old.checked = ticked;
  else if (after !== undefined) {
    // Python's echo of what it was sent must not undo what has been typed since.
    const value = after !== before && after !== sent[old.name] ? after : typed;
    if (old.value !== value) old.value = value;
  }
  return old;
}

function drawnValue(field) {
  if (field.matches("select")) return (field.querySelector("[selected]") ?? field.options[0])?.value;
  return field.matches("textarea, input:not([type=file])") ? field.defaultValue : undefined;
}

function fieldsOf(root) {
  const fields = [...root.querySelectorAll("input[name], textarea[name], select[name]")].filter(
    (field) => field.type !== "file" && (field.checked || !["checkbox", "radio"].includes(field.type)),
  );
  return Object.fromEntries(fields.map((field) => [field.name, field.value]));
}

function moveInGrid(event) {
  const cells = [...(event.target.closest(".grid")?.querySelectorAll(".cell") ?? [])];
  const at = cells.indexOf(event.target);
  const column = at % 13;
  const to = {
    ArrowLeft: column > 0 ? at - 1 : at,
    ArrowRight: column < 12 ? at + 1 : at,
    ArrowUp: at - 13,
    ArrowDown: at + 13,
    Home: at - column,
    End: at - column + 12,
  }[event.key];
  if (at < 0 || to === undefined) return;
  event.preventDefault();
  cells[to]?.focus();
}

// A grid is one stop for the Tab key: the card that last had the focus.
function makeTabStop(cell) {
  for (const other of cell.closest(".grid").querySelectorAll(".cell")) other.tabIndex = other === cell ? 0 : -1;
}

function tell(target) {
  const source = target.closest?.("[data-tell]");
  let scope = source;
  while (scope && !scope.querySelector(".tell")) scope = scope.parentElement;
  if (scope && source.dataset.tell) scope.querySelector(".tell").textContent = source.dataset.tell;
}

async function copy(button) {
  try {
    await navigator.clipboard.writeText(button.dataset.copy);
  } catch {
    // Pages on plain http have no clipboard API.
    const area = Object.assign(document.createElement("textarea"), { value: button.dataset.copy });
    button.after(area);
    area.select();
    document.execCommand("copy");
    area.remove();
    button.focus();
  }
  button.dataset.copied = "";
}

function save({ download, text }) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

function render({ model, el }) {
  // The shadow root keeps our styles and ids apart from the notebook's, and from other widgets'.
  const host = el.appendChild(document.createElement("div"));
  host.className = "brook";
  host.setAttribute("data-lm-suppress-shortcuts", "true");
  const shadow = host.attachShadow({ mode: "open" });
  shadow.innerHTML = '<style></style><div class="panel"></div><p class="notice" role="alert"></p>';
  const [style, root, notice] = shadow.children;
  style.textContent = model.get("stylesheet");
  let sent = {};

  function send(action, value, buffers = []) {
    sent = fieldsOf(root);
    model.send({ action, value: value ?? "", fields: sent }, undefined, buffers);
  }

  function draw() {
    const focused = shadow.activeElement;
    const fresh = document.createElement("template");
    fresh.innerHTML = model.get("html");
    patchChildren(root, fresh.content, sent);
    if (!focused) return;
    const next = focused.isConnected && !focused.disabled ? focused : root.querySelector("[data-focus]");
    next?.focus({ preventScroll: true });
    if (next?.matches(".cell")) makeTabStop(next);
    root.querySelector("[data-reveal]")?.scrollIntoView({ block: "nearest" });
  }

  function drawNotice() {
    notice.textContent = model.get("notice");
    if (notice.textContent) notice.scrollIntoView({ block: "nearest" });
  }

  root.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-act], [data-copy]");
    if (button?.dataset.copy !== undefined) copy(button);
    else if (button) send(button.dataset.act, button.dataset.value);
  });
  root.addEventListener("input", ({ target }) => {
    if (target.type === "range" && target.dataset.change) send(target.dataset.change, target.value);
  });
  root.addEventListener("change", async ({ target }) => {
    if (target.dataset.upload && target.files.length) {
      const [file] = target.files;
      const content = await file.slice(0, Number(target.dataset.limit ?? 5 * 2 ** 20) + 1).arrayBuffer();
      send(target.dataset.upload, file.name, [content]);
      target.value = "";
    } else if (target.dataset.change && target.type !== "range") {
      send(target.dataset.change, target.value);
    }
  });
  root.addEventListener("submit", (event) => {
    event.preventDefault();
    if (event.target.dataset.submit) send(event.target.dataset.submit, event.submitter?.value);
  });
  root.addEventListener("keydown", (event) => {
    // In a notebook, a stray "x" would otherwise cut the cell.
    event.stopPropagation();
    moveInGrid(event);
  });
  root.addEventListener("pointerover", ({ target }) => tell(target));
  root.addEventListener("focusin", ({ target }) => {
    tell(target);
    if (target.matches(".cell")) makeTabStop(target);
  });

  model.on("change:html", draw);
  model.on("change:notice", drawNotice);
  draw();
  notice.textContent = model.get("notice");
}

export default {
  initialize: ({ model }) => void model.on("msg:custom", save),
  render,
};
