// Keeps the reader's place: over a reload, and while the pictures above it turn into widgets of other heights.

import { recall, remember } from "./memory.js";

// A widget is drawn a moment after its cell has ended.
const DRAWING_MS = 3000;
// A flick goes on scrolling after the finger has left.
const GLIDING_MS = 1500;

export class Place {
  #notebook;
  #scroller;
  #key;
  #anchor = null;
  #holdsUntil = 0;
  #steersUntil = 0;

  constructor(panel, key) {
    [this.#notebook, this.#scroller, this.#key] = [panel.content, panel.content.outerNode, key];
    this.hold();
    panel.revealed.then(() => {
      if (panel.isDisposed) return;
      this.#goBack();
      const sizes = new ResizeObserver(() => this.#follow());
      sizes.observe(this.#notebook.viewportNode);
      panel.disposed.connect(() => sizes.disconnect());
      this.#scroller.addEventListener("scroll", () => this.#follow(), { passive: true });
      const steer = () => (this.#steersUntil = performance.now() + GLIDING_MS);
      for (const input of ["wheel", "touchmove", "pointerdown", "keydown"]) {
        this.#scroller.addEventListener(input, steer, { passive: true, capture: true });
      }
    });
  }

  hold() {
    this.#holdsUntil = Infinity;
  }

  release() {
    this.#holdsUntil = performance.now() + DRAWING_MS;
  }

  #goBack() {
    const { id, offset } = recall("sessionStorage", this.#key);
    const cell = this.#notebook.widgets.find((cell) => cell.model.id === id);
    if (cell && !location.hash) this.#scrollTo(cell, offset);
  }

  #scrollTo(cell, offset) {
    const [scroller, depth] = [this.#scroller, this.#depth(cell)];
    // Even a move to the same place would end a flick.
    if (Math.abs(depth - offset - scroller.scrollTop) >= 1) scroller.scrollTop = depth - offset;
    this.#anchor = { cell, offset, scrolled: scroller.scrollTop, height: scroller.scrollHeight };
    remember("sessionStorage", this.#key, { id: cell.model.id, offset });
  }

  /** How far below the notebook's start the cell begins. */
  #depth(cell) {
    const top = (node) => node.getBoundingClientRect().top;
    return top(cell.node) - top(this.#scroller) + this.#scroller.scrollTop;
  }

  #follow() {
    const [scroller, anchor, now] = [this.#scroller, this.#anchor, performance.now()];
    if (!scroller.clientHeight) return;
    if (now < this.#holdsUntil && anchor?.cell.node.isConnected) {
      // A page that shrinks can scroll by itself, and that is no wish of the reader's.
      const mayBeReader = scroller.scrollHeight === anchor.height || now < this.#steersUntil;
      const moved = mayBeReader ? scroller.scrollTop - anchor.scrolled : 0;
      this.#scrollTo(anchor.cell, anchor.offset - moved);
      if (!moved) return;
    }
    // Hold on to the first cell that begins in the upper half of the window, or else to the one that fills it.
    const offsetOf = (cell) => this.#depth(cell) - scroller.scrollTop;
    const cells = this.#notebook.widgets.filter((cell) => cell.node.offsetHeight);
    const cell =
      cells.find((cell) => offsetOf(cell) >= 0 && offsetOf(cell) < scroller.clientHeight / 2) ??
      cells.findLast((cell) => offsetOf(cell) < 0);
    if (cell) this.#scrollTo(cell, offsetOf(cell));
  }
}
