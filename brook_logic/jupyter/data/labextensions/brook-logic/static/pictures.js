// A widget's output holds a picture, and a reference into the kernel. Once that kernel is gone, JupyterLab would
// show "model not found". So the picture is shown until the kernel says that it still has the widget.

import { cellsOf } from "./editions.js";
import { recall, remember } from "./memory.js";

const LIVE = "application/vnd.jupyter.widget-view+json";

/** For each cell's id, the reference in each of its outputs, or null. */
function references(panel) {
  const inCell = (cell) => cell.model.outputs.toJSON().map((output) => output.data?.[LIVE] ?? null);
  const all = cellsOf(panel).map(({ cell }) => [cell.model.id, inCell(cell)]);
  return Object.fromEntries(all.filter(([, found]) => found.some(Boolean)));
}

function setReferences(cell, found) {
  const outputs = cell.model.outputs.toJSON();
  outputs.forEach(({ data }, at) => {
    if (data && found[at]) data[LIVE] = found[at];
    else delete data?.[LIVE];
  });
  cell.model.outputs.fromJSON(outputs);
}

export class Pictures {
  #panel;
  #key;
  #hidden;

  constructor(panel, key) {
    [this.#panel, this.#key] = [panel, key];
    this.#hidden = { ...references(panel), ...recall("sessionStorage", key) };
  }

  show() {
    // A notebook that stores its widgets' state can show them with no kernel.
    if (this.#panel.context.model.getMetadata("widgets")) return;
    const live = references(this.#panel);
    for (const { cell } of cellsOf(this.#panel)) if (live[cell.model.id]) setReferences(cell, []);
  }

  /** Bring back the widgets that the kernel has had since before the page was loaded. Gives their cells. */
  async revive(kernel) {
    const hidden = this.#hidden;
    this.#hidden = {};
    if (!Object.keys(hidden).length) return [];
    const { comms = {} } = (await kernel.requestCommInfo({ target_name: "jupyter.widget" })).content;
    const revived = cellsOf(this.#panel)
      .map(({ cell }) => cell)
      .filter(({ model }) => hidden[model.id]?.length === model.outputs.length)
      .filter(({ model }) => hidden[model.id].every((found) => !found || found.model_id in comms));
    revived.forEach((cell) => setReferences(cell, hidden[cell.model.id]));
    return revived;
  }

  /** Note the live widgets for the next load of this page, whether or not the notebook is saved. */
  note() {
    remember("sessionStorage", this.#key, { ...this.#hidden, ...references(this.#panel) });
  }
}
