// Watches for the course's notebooks as they are opened, and leaves all others alone.

import { cellsOf, stampOf } from "./editions.js";
import { Lesson } from "./lesson.js";

const PHONE = "(max-width: 760px)";

/** Shut the side bar. On a phone the style sheet takes away its tabs too, and JupyterLab must measure again. */
function makeRoom(shell, panel) {
  const shut = () => shell.leftCollapsed || shell.collapseLeft?.();
  shut();
  // JupyterLite opens it again a moment later. Once the reader has touched the page, it is up to them.
  shell.layoutModified?.connect(shut);
  for (const input of ["pointerdown", "keydown"]) {
    window.addEventListener(input, () => shell.layoutModified?.disconnect(shut), { capture: true, once: true });
  }
  document.body.classList.add("brook-course");
  const dock = panel.parent;
  const measure = () => {
    for (let widget = dock; widget; widget = widget.parent) widget.fit();
  };
  matchMedia(PHONE).addEventListener("change", measure);
  measure();
}

function activate(app) {
  // Voilà loads extensions too, and has no notebooks to open.
  if (!app.shell.currentChanged) return;
  const href = new URL("style.css", import.meta.url);
  const style = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  const styled = new Promise((onload) => Object.assign(style, { onload, onerror: onload }));
  document.head.append(style);

  const seen = new WeakSet();
  let isFirst = true;
  async function look() {
    const panel = app.shell.currentWidget;
    if (panel?.context?.contentsModel === undefined || !panel.content?.model?.cells) return;
    // A second view of one notebook shares its cells and its kernel.
    if (seen.has(panel.context)) return;
    seen.add(panel.context);
    await panel.context.ready;
    if (panel.isDisposed) return;
    // Copies from the first release have no stamp.
    if (!stampOf(panel) && !cellsOf(panel).some(({ code }) => code.includes("brook_logic"))) return;
    new Lesson(app, panel).open();
    if (stampOf(panel) && isFirst) {
      isFirst = false;
      await Promise.all([app.restored, styled]);
      makeRoom(app.shell, panel);
    }
  }
  app.shell.currentChanged.connect(look);
  app.restored.then(look);
}

export default { id: "brook-logic:open-ready", autoStart: true, activate };
