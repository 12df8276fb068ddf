// Turning the drawing on the page into the next one.

// An edit is a new line, or the start and length of a run of old lines.
const edited = (lines, edits) =>
  edits.flatMap((edit) => (typeof edit === "string" ? edit : lines.slice(edit[0], edit[0] + edit[1])));

const keyOf = (node) =>
  node.nodeType === Node.ELEMENT_NODE
    ? [node.nodeName, node.dataset.key, node.dataset.act, node.getAttribute("name")].join("|")
    : node.nodeName;

// Changing elements in place keeps the focus and what was typed, and lets CSS transitions run.
// `echoes` gives, by name, what was sent from each field that has been typed in since.
function patchChildren(old, fresh, echoes = {}) {
  const spare = new Map();
  for (const node of [...old.childNodes].reverse()) {
    const key = keyOf(node);
    if (spare.has(key)) spare.get(key).push(node);
    else spare.set(key, [node]);
  }
  const wanted = [...fresh.childNodes].map((node) => {
    const match = spare.get(keyOf(node))?.pop();
    return match ? patch(match, node, echoes) : node;
  });
  for (const node of [...spare.values()].flat()) node.remove();
  wanted.forEach((node, at) => {
    if (old.childNodes[at] !== node) old.insertBefore(node, old.childNodes[at] ?? null);
  });
}

function patch(old, fresh, echoes) {
  if (old.isEqualNode(fresh)) return old;
  if (old.nodeType !== Node.ELEMENT_NODE) {
    old.nodeValue = fresh.nodeValue;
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
  patchChildren(old, fresh, echoes);
  if (old.matches("[type=checkbox], [type=radio]")) old.checked = ticked;
  else if (after !== undefined) {
    // Python's echo of what it was sent must not undo what has been typed since.
    const value = after !== before && after !== echoes[old.name] ? after : typed;
    if (old.value !== value) old.value = value;
  }
  return old;
}

function drawnValue(field) {
  if (field.matches("select")) return (field.querySelector("[selected]") ?? field.options[0])?.value;
  return field.matches("textarea, input:not([type=file])") ? field.defaultValue : undefined;
}
