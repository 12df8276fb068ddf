// Runs a notebook's cells one by one, so that nothing scrolls and an error stops nothing else.
//
// A student's own cell may never end. It gets a time limit, and the browser notes each cell as it starts and ends,
// however it was run. One that never ended is left out from then on, until it is changed or run by hand.
// A cell of ours that comes after it may call the student's code, so it gets a limit too, but a longer one.

import { cellsOf, isAsShipped } from "./editions.js";
import { recall, remember } from "./memory.js";

const OWN_CELL_MS = 20_000;
const LATER_CELL_MS = 60_000;
const INTERRUPT_MS = 4000;
const ADVICE =
  "Is there a loop that never stops, here or in a function that this cell calls? " +
  "To give the cell all the time that it needs, click in its code and press **Shift+Enter**.";
const LEFT_OUT = `**This cell was left out, because it did not end the last time that it ran.** ${ADVICE}`;
const STOPPED = `**This cell was stopped, so that the rest of the page can run.** ${ADVICE}`;

const endsWithin = (ms, promise) =>
  Promise.race([promise.then(() => true, () => true), new Promise((end) => setTimeout(end, ms, false))]);

export class Runner {
  #panel;
  #key;
  #sent = new Map();
  #started = new Set();
  #turn = 0;

  constructor(panel, key) {
    [this.#panel, this.#key] = [panel, key];
  }

  /** For each cell that has been run in this browser, whether it ended. */
  get #endings() {
    return recall("localStorage", this.#key);
  }

  hasRun(code) {
    return Object.hasOwn(this.#endings, code);
  }

  /** Take note of a message to or from the kernel. */
  hear({ header, parent_header, content, metadata }) {
    if (header.msg_type === "execute_request" && metadata.cellId) {
      this.#started.add(metadata.cellId);
      this.#sent.set(header.msg_id, content.code);
    }
    const code = this.#sent.get(parent_header?.msg_id);
    if (code === undefined) return;
    if (header.msg_type === "execute_input") this.#note(code, false);
    if (header.msg_type === "execute_reply") {
      this.#sent.delete(parent_header.msg_id);
      if (["ok", "error"].includes(content.status)) this.#note(code, content.ename !== "KeyboardInterrupt");
    }
  }

  #note(code, hasEnded) {
    const present = new Set(cellsOf(this.#panel).map(({ code }) => code));
    const kept = Object.entries(this.#endings).filter(([code, hasEnded]) => present.has(code) || !hasEnded);
    remember("localStorage", this.#key, { ...Object.fromEntries(kept.slice(-100)), [code]: hasEnded });
  }

  /** The kernel has gone, and with it all that had been run. */
  forget() {
    this.#turn++;
    this.#started.clear();
    this.#sent.clear();
  }

  /** Run each cell that nobody has run in this kernel, but for those in `kept`. */
  async run(kept) {
    const turn = ++this.#turn;
    let ownCode = "";
    for (const { cell } of cellsOf(this.#panel)) {
      if (turn !== this.#turn || this.#panel.isDisposed) return;
      if (cell.isDisposed) continue;
      const code = cell.model.sharedModel.getSource();
      const isOwn = !isAsShipped(this.#panel, code);
      if (isOwn) ownCode += code.trim();
      if (kept.includes(cell) || this.#started.has(cell.model.id)) continue;
      if (!ownCode) await this.#execute(cell);
      else if (isOwn) await this.#attempt(cell, code, OWN_CELL_MS);
      else await this.#attempt(cell, ownCode + code, LATER_CELL_MS);
    }
  }

  /** `suspect` is the code that is to blame if the cell does not end. */
  async #attempt(cell, suspect, limit) {
    if (this.#endings[suspect] === false) return explain(cell, LEFT_OUT);
    const running = this.#execute(cell);
    if (await endsWithin(limit, running)) return;
    this.#note(suspect, false);
    if (await this.stop(running)) explain(cell, STOPPED);
  }

  async #execute(cell) {
    // The cell keeps its height while its output is away.
    const { style } = cell.outputArea.node;
    style.minHeight = `${cell.outputArea.node.offsetHeight}px`;
    try {
      await cell.constructor.execute(cell, this.#panel.sessionContext);
    } catch {
      // The kernel has gone, or the reader has run the cell again.
    }
    // A widget is drawn a moment after its cell has ended.
    const isWaiting = () => [...cell.node.querySelectorAll(".jp-OutputArea-output")].some((at) => at.offsetHeight < 30);
    let polls = 0;
    const poll = setInterval(() => {
      if (!cell.isDisposed && isWaiting() && ++polls < 20) return;
      clearInterval(poll);
      style.minHeight = "";
    }, 50);
  }

  /** Interrupt the kernel. If `work` then fails to end, as it does in a browser's Python, restart it. */
  async stop(work) {
    const session = this.#panel.sessionContext;
    session.session?.kernel?.interrupt().catch(() => {});
    if (await endsWithin(INTERRUPT_MS, work)) return true;
    await session.restartKernel();
    return false;
  }
}

function explain(cell, markdown) {
  const data = { "text/markdown": markdown, "text/plain": markdown.replaceAll("**", "") };
  cell.model.outputs.fromJSON([{ output_type: "display_data", data, metadata: {} }]);
}
