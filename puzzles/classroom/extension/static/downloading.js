// A download that comes from the page, and not from the store, so that it works when saving fails.

import { fileName } from "./jupyter.js";
import { element } from "./notices.js";

// As classroom/server.py does: a widget dies with its kernel, and would hide its still form.
export function withStillForms(content) {
  const copy = structuredClone(content);
  for (const output of copy?.cells?.flatMap((cell) => cell.outputs ?? []) ?? []) {
    if (output.metadata?.puzzles) delete output.data["application/vnd.jupyter.widget-view+json"];
  }
  return copy;
}

export function download({ path, model }) {
  const text = model.cells ? JSON.stringify(withStillForms(model.toJSON()), null, 1) : `${model}`;
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  element("a", { href, download: fileName(path) }).click();
}
