// Does a running kernel belong to this notebook? Jupyter gives it to whichever file has its path.
//
// The browser remembers the kernel, and the file as it was last read or saved. If the file has
// changed since then, it has been replaced, and the kernel may hold another learner's work.

import { storageKey } from "./jupyter.js";

const keyOf = (context) => storageKey("kernel", context.path);

export function rememberPair(context, kernel) {
  localStorage[keyOf(context)] = JSON.stringify([kernel.id, context.contentsModel.last_modified]);
}

// "own", "replaced", or "unknown" for a kernel that this browser has not met at this path.
export function pairingOf(context, kernel) {
  const [id, lastModified] = JSON.parse(localStorage[keyOf(context)] ?? "[]");
  if (id !== kernel.id) return "unknown";
  return lastModified === context.contentsModel.last_modified ? "own" : "replaced";
}
