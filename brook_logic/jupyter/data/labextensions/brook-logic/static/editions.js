// What a notebook's stamp says. editions.py writes the stamp, and works out an edition in the same way.

export const STAMP = "brook";

export const stampOf = (panel) => panel.context.model.getMetadata(STAMP);

/** The code cells, each with its text. */
export const cellsOf = (panel) =>
  panel.content.widgets
    .filter((cell) => cell.model.type === "code")
    .map((cell) => ({ cell, code: cell.model.sharedModel.getSource() }));

/** A cell's text, from a notebook's JSON. */
export const textOf = (cell) => [cell.source].flat().join("");

const trimmed = (text) => text.replace(/^[ \t\r\n]+|[ \t\r\n]+$/g, "");

/** CRC-32. The browser's own hashes are missing from a page that is served over plain HTTP. */
export function checksum(text) {
  let sum = ~0;
  for (const byte of new TextEncoder().encode(trimmed(text))) {
    sum ^= byte;
    for (let bit = 0; bit < 8; bit++) sum = (sum >>> 1) ^ (sum & 1 ? 0xedb88320 : 0);
  }
  return (~sum >>> 0).toString(16).padStart(8, "0");
}

export const editionOf = (panel) =>
  panel.content.widgets
    .map((cell) => cell.model.sharedModel.getSource())
    .filter(trimmed)
    .map(checksum)
    .join(" ");

export const isAsShipped = (panel, code) => stampOf(panel)?.edition?.includes(checksum(code)) ?? false;
