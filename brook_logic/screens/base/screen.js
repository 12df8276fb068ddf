// The browser's half of every screen. screen.py describes the attributes that it acts on, and link.py the messages.

const PART = 150_000; // Characters, which JSON can make six times as many bytes.
const PATIENCE = 3000;
const FIELDS = "input[name]:not([type=file]), textarea[name], select[name]";
const FEEDBACK = ".good, .bad, .info";
const isBox = (field) => ["checkbox", "radio"].includes(field.type);
const randomId = () => Math.random().toString(36).slice(2);

function* inParts(message) {
  const text = JSON.stringify(message);
  if (text.length <= PART) return yield message;
  for (let start = 0, end; start < text.length; start = end) {
    end = start + PART + (text.codePointAt(start + PART - 1) > 0xffff);
    yield { page: message.page, part: text.slice(start, end), last: end >= text.length };
  }
}

const base64 = (blob) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(",")[1] ?? "");
    reader.onerror = reject;
    reader.readAsDataURL(blob);
  });

// Shows a screen in `element`. The host gives:
//   name      under which this tab keeps what was typed, and any snapshot;
//   send      which carries a message to the screen's Link;
//   whySlow   which gives the words for an action that has no answer yet;
//   run       which tells this run of Python from any other, if Python sends snapshots.
// It calls hello() whenever Python can be reached, receive() with each message, and lose() with what went wrong.
export function mount(element, { name, send, whySlow, run }) {
  // The shadow root keeps our styles and ids apart from the page's, and from other screens'.
  const host = element.appendChild(document.createElement("div"));
  host.className = "brook";
  host.setAttribute("data-lm-suppress-shortcuts", "true");
  const shadow = host.attachShadow({ mode: "open" });
  shadow.innerHTML = `<style></style><div class="panel"></div>
    <p class="notice" role="alert"></p><p class="trouble" role="alert"></p>`;
  const [style, root, notice, trouble] = shadow.children;

  const page = randomId();
  const [typing, snapshots] = [shelf(`typed ${name}`), shelf(`snapshot ${name}`)];
  const thisRun = `${performance.timeOrigin} ${run}`;
  const unanswered = new Map();
  let [drawing, lines, actions, lost, greeted] = [0, [], 0, "", false];
  let [drafts, typingIsKept, snapshotIsKept] = [typing.get(), true, true];
  let press, slowTimer;
  let deafToEnterUntil = 0;

  const post = (message) => [...inParts({ page, ...message })].forEach((part) => send(part));
  const fields = () => [...root.querySelectorAll(FIELDS)];

  function hello() {
    unanswered.clear();
    lose("");
    // A cell that is merely run again starts afresh.
    const kept = snapshots.get();
    post({ hello: true, snapshot: kept?.run === thisRun ? undefined : kept?.snapshot });
  }

  function act(control, action, value, { tap, data } = {}) {
    if (lost) return trouble.scrollIntoView({ block: "nearest" });
    const filled = fields().filter((field) => field.checked || !isBox(field));
    const sent = Object.fromEntries(filled.map((field) => [field.name, field.value]));
    unanswered.set(++actions, { control, tap, sent, echoes: {} });
    post({ n: actions, seen: drawing, action, value: value ?? "", fields: sent, data });
    showWaiting();
  }

  function receive(message) {
    const isMine = message.to === page;
    const action = isMine ? unanswered.get(message.n) : undefined;
    if (message.file && (isMine || !message.to)) save(message.file);
    if (isMine) for (const n of unanswered.keys()) if (n <= message.n) unanswered.delete(n);
    const hasMissedOne = message.html === undefined && message.drawing !== drawing + Boolean(message.edits);
    if (hasMissedOne) return hello();
    const before = action && new Map(feedback(action).map((node) => [node, node.textContent]));
    if (message.style) style.textContent = message.style;
    if (message.edits) draw(edited(lines, message.edits), action?.echoes);
    else if (message.html !== undefined) draw(message.html.split("\n"));
    drawing = message.drawing;
    if (notice.textContent !== message.notice) notice.textContent = message.notice;
    if (message.snapshot) snapshotIsKept = snapshots.put({ run: thisRun, snapshot: message.snapshot });
    if (action) {
      const news = feedback(action).find((node) => before.get(node) !== node.textContent);
      (message.notice ? notice : news)?.scrollIntoView({ block: "nearest" });
      const { tap, control } = action;
      if (tap && !(message.again && control.contains(shadow.elementFromPoint(tap.x, tap.y)))) deafen(tap);
      if (!tap && !message.again) deafToEnterUntil = performance.now() + DOUBLE_TAP;
    }
    if (isMine && !greeted) {
      greeted = true;
      putBackDrafts();
    }
    if (greeted) keepDrafts();
    showWaiting();
  }

  function draw(next, echoes) {
    lines = next;
    const focused = shadow.activeElement;
    const fresh = document.createElement("template");
    fresh.innerHTML = lines.join("\n");
    patchChildren(root, fresh.content, echoes);
    if (!focused) return;
    const heir = focused.isConnected && !focused.disabled ? focused : root.querySelector("[data-focus]");
    if (heir !== shadow.activeElement) heir?.focus({ preventScroll: true });
    if (heir?.matches(".cell")) makeTabStop(heir);
  }

  // What may be scrolled to after an action. A control that is used in bursts had better stay under the finger.
  function feedback({ control }) {
    const inBursts = control.matches(".cell, [aria-pressed], [data-repeat], [data-change]");
    return [...root.querySelectorAll("[data-reveal]"), ...(inBursts ? [] : root.querySelectorAll(FEEDBACK))];
  }

  function keepDrafts() {
    const mayKeep = (field) => !isBox(field) && field.type !== "password";
    const typed = fields().filter((field) => mayKeep(field) && field.value !== (drawnValue(field) ?? ""));
    typingIsKept = typing.put(typed.length && Object.fromEntries(typed.map((field) => [field.name, field.value])));
  }

  function putBackDrafts() {
    for (const field of fields()) {
      const untouched = !isBox(field) && field.value === drawnValue(field);
      if (!untouched || drafts?.[field.name] === undefined) continue;
      field.value = drafts[field.name];
      if (field.dataset.change) sendField(field);
    }
  }

  function showWaiting() {
    host.toggleAttribute("data-waiting", unanswered.size > 0 || !greeted);
    if (unanswered.size) {
      slowTimer ??= setInterval(() => (trouble.textContent = lost || whySlow()), PATIENCE);
    } else {
      slowTimer = clearInterval(slowTimer);
      if (trouble.textContent !== lost) trouble.textContent = lost;
    }
  }

  function lose(words) {
    lost = words;
    if (lost) unanswered.clear();
    host.toggleAttribute("data-lost", Boolean(lost));
    showWaiting();
  }

  // A click made by a key has no place.
  const tapOf = (event) => (event.detail ? { x: event.clientX, y: event.clientY, pointerType: press } : undefined);
  let lastTap;

  // A field reports its change when it loses the focus, and a tap on a button does not always take that away.
  let unsent;
  function sendField(field) {
    unsent = undefined;
    if (field?.isConnected) act(field, field.dataset.change, field.value);
  }

  root.addEventListener("pointerdown", (event) => (press = event.pointerType));
  root.addEventListener("click", (event) => {
    const button = event.target.closest("[data-act], [data-copy]");
    lastTap = tapOf(event);
    if (event.target.closest("button")) sendField(unsent);
    if (button?.dataset.copy !== undefined) copy(button);
    else if (button) act(button, button.dataset.act, button.dataset.value, { tap: lastTap });
  });
  root.addEventListener("submit", (event) => {
    event.preventDefault();
    const { target, submitter } = event;
    if (target.dataset.submit) act(target, target.dataset.submit, submitter?.value, { tap: submitter && lastTap });
  });
  root.addEventListener("input", ({ target }) => {
    if (target.dataset.change) unsent = target;
    if (target.type === "range") sendField(unsent);
    for (const { sent, echoes } of unanswered.values()) echoes[target.name] = sent[target.name];
    keepDrafts();
  });
  root.addEventListener("change", async ({ target }) => {
    if (target.dataset.upload && target.files.length) {
      const [file] = target.files;
      try {
        const data = await base64(file.slice(0, Number(target.dataset.limit ?? 5 * 2 ** 20) + 1));
        act(target, target.dataset.upload, file.name, { data });
      } catch {
        notice.textContent = `"${file.name}" could not be read. Choose a file that is on this device.`;
      }
      target.value = "";
    } else if (target === unsent) {
      sendField(target);
    }
  });
  root.addEventListener("keydown", (event) => {
    // In a notebook, a stray "x" would otherwise cut the cell. Only saving is passed on.
    event.stopPropagation();
    const { key, code, keyCode, ctrlKey, metaKey, shiftKey, target } = event;
    if ((ctrlKey || metaKey) && keyCode === "S".charCodeAt(0)) {
      const same = { key, code, keyCode, ctrlKey, metaKey, shiftKey, bubbles: true, cancelable: true };
      if (!element.dispatchEvent(new KeyboardEvent("keydown", same))) event.preventDefault();
    }
    // An Enter that is held, or struck twice, would go on to press whichever button took the focus.
    if (!["Enter", " "].includes(key)) deafToEnterUntil = 0;
    else if (event.repeat || performance.now() < deafToEnterUntil) {
      if (target.matches("button:not([data-repeat])")) event.preventDefault();
    }
    moveInGrid(event);
  });
  root.addEventListener("pointerover", ({ target }) => tell(target));
  root.addEventListener("focusin", ({ target }) => {
    tell(target);
    if (target.matches(".cell")) makeTabStop(target);
  });

  const mounted = new AbortController();
  const { signal } = mounted;
  addEventListener("pagehide", () => [typing, snapshots].forEach((kept) => kept.leave()), { signal });
  addEventListener("beforeunload", (event) => void ((typingIsKept && snapshotIsKept) || event.preventDefault()), { signal });
  function unmount() {
    mounted.abort();
    clearInterval(slowTimer);
  }

  return { hello, receive, lose, unmount, isWaiting: () => unanswered.size > 0 };
}
