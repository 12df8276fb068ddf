// Turning the drawing on the page into the next one.

// An edit is a new line, or the start and length of a run of old lines.
const edited = (lines, edits) =>
  edits.flatMap((edit) => (typeof edit === "string" ? edit : lines.slice(edit[0], edit[0] + edit[1])));

const keyOf = (node) =>
  node.nodeType === Node.ELEMENT_NODE
    ? `${node.nodeName}|${node.getAttribute("data-key")}|${node.getAttribute("data-act")}|${node.getAttribute("name")}`
    : node.nodeName;

// Changing elements in place keeps the focus and what was typed, and lets CSS transitions run.
// `echoes` gives, by name, what was sent from each field that has been typed in since.
function patchChildren(old, fresh, echoes = {}) {
  const spare = new Map();
  for (let node = old.lastChild; node; node = node.previousSibling) {
    const key = keyOf(node);
    if (spare.has(key)) spare.get(key).push(node);
    else spare.set(key, [node]);
  }
  const wanted = [];
  for (let node = fresh.firstChild; node; node = node.nextSibling) {
    const match = spare.get(keyOf(node))?.pop();
    wanted.push(match ? patch(match, node, echoes) : node);
  }
  for (const nodes of spare.values()) for (const node of nodes) node.remove();
  let next = old.firstChild;
  for (const node of wanted) {
    if (node === next) next = next.nextSibling;
    else old.insertBefore(node, next);
  }
}

function patch(old, fresh, echoes) {
  if (old.isEqualNode(fresh)) return old;
  if (old.nodeType !== Node.ELEMENT_NODE) old.nodeValue = fresh.nodeValue;
  else if (["INPUT", "SELECT", "TEXTAREA"].includes(old.nodeName)) patchField(old, fresh, echoes);
  else patchElement(old, fresh, echoes);
  return old;
}

function patchElement(old, fresh, echoes) {
  const keeps = (name) => name === "open" && old.nodeName === "DETAILS";
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && !keeps(name)) old.removeAttribute(name);
  }
  for (const name of fresh.getAttributeNames()) {
    const value = fresh.getAttribute(name);
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  patchChildren(old, fresh, echoes);
}

function patchField(old, fresh, echoes) {
  const [before, after, typed] = [drawnValue(old), drawnValue(fresh), old.value];
  const ticked = old.defaultChecked !== fresh.defaultChecked ? fresh.defaultChecked : old.checked;
  patchElement(old, fresh, echoes);
  if (old.matches("[type=checkbox], [type=radio]")) old.checked = ticked;
  else if (after !== undefined) {
    // Python's echo of what it was sent must not undo what has been typed since.
    const value = after !== before && after !== echoes[old.name] ? after : typed;
    if (old.value !== value) old.value = value;
  }
}

function drawnValue(field) {
  if (field.matches("select")) return (field.querySelector("[selected]") ?? field.options[0])?.value;
  return field.matches("textarea, input:not([type=file])") ? field.defaultValue : undefined;
}
