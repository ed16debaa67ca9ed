// The folder for work that something else has replaced.

import { fileName, sourceOf } from "./jupyter.js";

const EARLIER = "earlier";

// A notebook holds work unless it is shown to be just as the kit copied it.
export async function holdsWork(notebook) {
  const kits = notebook?.metadata?.puzzles;
  if (!kits?.text || !crypto.subtle) return true; // a page without https cannot compare the text
  if (kits.record?.events?.length) return true;
  if (notebook.cells.some((cell) => cell.outputs?.length)) return true;
  return kits.text !== (await sha256(notebook.cells.map(sourceOf).join("\0")));
}

async function sha256(text) {
  const bytes = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return [...new Uint8Array(bytes)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

// A path in that folder for this file, which nothing has yet.
export async function pathInEarlier(contents, path) {
  const makeFolder = () => contents.save(EARLIER, { type: "directory", format: "json" });
  await contents.get(EARLIER, { content: false }).catch(makeFolder);
  const time = new Date().toLocaleString("sv").replace(" ", "_").replaceAll(":", "");
  return freePath(contents, `${EARLIER}/${time}_${fileName(path)}`);
}

export const exists = (contents, path) =>
  contents.get(path, { content: false }).then(Boolean, () => false);

// The first of a.ipynb, a_2.ipynb, ... that does not exist.
export async function freePath(contents, usual) {
  for (let n = 1; ; n++) {
    const path = n > 1 ? usual.replace(/(\.\w+)?$/, `_${n}$1`) : usual;
    if (!(await exists(contents, path))) return path;
  }
}
