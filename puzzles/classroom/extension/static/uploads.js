// An upload never destroys the lesson that it replaces. If that held work, it goes to earlier/.

import { Claim } from "./claims.js";
import { exists, holdsWork, pathInEarlier } from "./earlier.js";
import { keeperAt } from "./holding.js";
import { around, isLesson } from "./jupyter.js";
import { tr } from "./language.js";
import { line, tell } from "./notices.js";
import { emptyRecord } from "./record.js";

const LAST_CHUNK = -1;

// Put this notebook at the path. Gives the path where any work that was there is now.
export function putLesson(contents, path, notebook) {
  const content = withRecord(notebook);
  return replace(contents, path, () =>
    contents.save(path, { type: "notebook", format: "json", content }),
  );
}

export function guardUploads({ serviceManager: { contents } }) {
  const arriving = new Map(); // a large file comes in chunks, and the first would replace the old

  around(contents, "save", async (save, path, model, ...rest) => {
    const isUpload = model?.format === "base64" && path.endsWith(".ipynb");
    if (!isUpload) return save(path, model, ...rest);
    const chunks = model.chunk > 1 || model.chunk === LAST_CHUNK ? (arriving.get(path) ?? []) : [];
    arriving.set(path, [...chunks, model]);
    if ((model.chunk ?? LAST_CHUNK) !== LAST_CHUNK) return { ...model, path };
    arriving.delete(path);
    return upload(contents, path, [...chunks, model], (chunk) => save(path, chunk, ...rest));
  });
}

async function upload(contents, path, chunks, save) {
  const notebook = notebookIn(chunks);
  if (isLesson(notebook) && !notebook.metadata?.puzzles?.record) {
    chunks = [{ ...chunks[0], chunk: undefined, content: toBase64(withRecord(notebook)) }];
  }
  let saved;
  async function write() {
    for (const chunk of chunks) saved = await save(chunk);
  }

  if (isLesson(notebook) || keeperAt(path) || isLesson(await storedAt(contents, path))) {
    const kept = await replace(contents, path, write);
    const done = tr("Your file is now saved as {path}.", { path });
    if (kept) tell(done, line(tr("What was there before is kept as {path}.", { path: kept })));
  } else {
    await write();
  }
  return saved;
}

async function replace(contents, path, write) {
  if (keeperAt(path)) return keeperAt(path).replace(write);
  const claim = new Claim(path);
  await claim.take(); // a tab that has it open then saves, and stops saving
  try {
    let kept;
    if ((await exists(contents, path)) && (await holdsWork(await storedAt(contents, path)))) {
      kept = await pathInEarlier(contents, path);
      await contents.rename(path, kept);
    }
    await write();
    return kept;
  } finally {
    claim.release();
  }
}

// Nothing, if the file is missing or damaged.
const storedAt = (contents, path) =>
  contents.get(path, { content: true }).then(({ content }) => content, () => undefined);

// With no record of its own, it could be given the work in an earlier release's side file.
function withRecord(notebook) {
  const puzzles = { record: emptyRecord(), ...notebook.metadata?.puzzles };
  return { ...notebook, metadata: { ...notebook.metadata, puzzles } };
}

function notebookIn(chunks) {
  const bytes = chunks.map(({ content }) => atob(content ?? "")).join("");
  try {
    return JSON.parse(new TextDecoder().decode(Uint8Array.from(bytes, (c) => c.charCodeAt(0))));
  } catch {
    return undefined;
  }
}

function toBase64(notebook) {
  const bytes = new TextEncoder().encode(JSON.stringify(notebook, null, 1));
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}
