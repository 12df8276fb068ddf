// Finds a later version of an open notebook, and puts it in the notebook's place.

import { STAMP, editionOf, stampOf } from "./editions.js";

/** On the static site alone: the edition of each notebook of the first release, which had no stamps. */
const { brookSite } = JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}");
export const isStaticSite = brookSite !== undefined;

const named = (path, ending) => path.replace(/\.ipynb$/, `${ending}.ipynb`);

async function pathsBeside(contents, path) {
  const { content } = await contents.get(path.split("/").slice(0, -1).join("/"), { content: true });
  return content.map((file) => file.path);
}

/** The notebook as the course now has it: the site's own file, or the one that `hand_out` has put beside it. */
export async function latestVersion({ serviceManager: { contents, serverSettings } }, { path }) {
  try {
    if (isStaticSite) {
      const file = `${serverSettings.baseUrl}files/${path.split("/").map(encodeURIComponent).join("/")}`;
      return await (await fetch(file, { cache: "no-cache" })).json();
    }
    const beside = named(path, "-new");
    if (!(await pathsBeside(contents, path)).includes(beside)) return null;
    // Switching to it would sign it and run it, so the server must trust it already.
    const { content } = await contents.get(beside);
    return content.cells.every((cell) => cell.cell_type !== "code" || cell.metadata.trusted) ? content : null;
  } catch {
    return null;
  }
}

export const isOutdated = (panel, latest) =>
  Boolean(latest?.metadata?.[STAMP]) && latest.metadata[STAMP].edition !== stampOf(panel)?.edition;

export const isUnchanged = (panel) =>
  editionOf(panel) === (stampOf(panel)?.edition ?? brookSite?.[panel.context.path]);

/** Gives the name under which the student's copy is kept, if it had changes. */
export async function upgrade({ serviceManager: { contents } }, panel, latest) {
  const { path, model } = panel.context;
  const taken = await pathsBeside(contents, path);
  const save = (path, content) => contents.save(path, { type: "notebook", format: "json", content });
  let kept;
  if (!isUnchanged(panel)) {
    kept = named(path, "-mine");
    for (let number = 2; taken.includes(kept); number++) kept = named(path, `-mine-${number}`);
    await save(kept, model.toJSON());
  }
  await save(path, latest);
  await panel.context.revert();
  if (!isStaticSite) await contents.delete(named(path, "-new"));
  return kept?.split("/").pop();
}
