// Connects the page's screens, and goes where the server says.

import { connect } from "./screens.js";

const here = document.body.dataset.page;

connect(new URL(`socket?page=${encodeURIComponent(here)}`, document.baseURI).href, ({ go }) => {
  if (go === undefined) return;
  // Going to a place on the same page would load nothing.
  if (go.split("#")[0] === here) location.reload();
  else location.assign(new URL(go || "./", document.baseURI));
});

// Screens arrive after the text and push it down, so hold the reader's place until they move.
const key = `brook place ${location.pathname}`;
const isReturn = location.hash === "#place" || performance.getEntriesByType("navigation")[0]?.type !== "navigate";
const blocks = [...document.querySelectorAll("main > *, .prose > *")].filter((block) => !block.matches(".prose"));
const place = isReturn ? JSON.parse(sessionStorage.getItem(key)) : null;
history.scrollRestoration = "manual";

const holder = new ResizeObserver(() => {
  if (place) scrollBy(0, (blocks[place.block]?.getBoundingClientRect().top ?? 0) - place.top);
  else document.getElementById(decodeURIComponent(location.hash.slice(1)))?.scrollIntoView();
});
holder.observe(document.body);
for (const move of ["wheel", "touchstart", "pointerdown", "keydown", "focusin"]) {
  addEventListener(move, () => holder.disconnect(), { once: true, passive: true, capture: true });
}
setTimeout(() => holder.disconnect(), 5000);

function keepPlace() {
  const block = blocks.findIndex((block) => block.getBoundingClientRect().bottom > 0);
  if (block >= 0) sessionStorage.setItem(key, JSON.stringify({ block, top: blocks[block].getBoundingClientRect().top }));
}
addEventListener("pagehide", keepPlace);
addEventListener("visibilitychange", keepPlace);
