// What a screen does in the browser alone, with no word to Python.

const DOUBLE_TAP = 400; // Milliseconds.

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

function save({ name, text }) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

// The second half of a double tap must not land on what the first half brought there.
function deafen({ x, y, pointerType }) {
  const radius = pointerType === "mouse" ? 6 : 22;
  const shield = document.body.appendChild(document.createElement("div"));
  shield.style.cssText = `position: fixed; z-index: 99999; left: ${x - radius}px; top: ${y - radius}px;
    width: ${2 * radius}px; height: ${2 * radius}px; cursor: pointer; touch-action: manipulation;
    -webkit-tap-highlight-color: transparent`;
  shield.onmousedown = (event) => event.preventDefault();
  setTimeout(() => shield.remove(), DOUBLE_TAP);
}

// A shelf in sessionStorage, which belongs to one tab, so the next person at the computer does not see it.
// A browser can bring back a closed tab, so what was left an hour ago is dropped too.
function shelf(name) {
  const key = `brook-logic 1 ${name}`;
  function put(value, left) {
    try {
      sessionStorage.removeItem(key);
      if (value) sessionStorage.setItem(key, JSON.stringify({ value, left }));
      return true;
    } catch {
      return !value;
    }
  }
  function get() {
    try {
      const { value, left } = JSON.parse(sessionStorage.getItem(key));
      return Date.now() - left > 3600e3 ? undefined : value;
    } catch {
      return undefined;
    }
  }
  return { put, get, leave: () => put(get(), Date.now()) };
}
