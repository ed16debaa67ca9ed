// A worker that starts Python with the kit in it. JupyterLite's kernel is loaded into it later,
// and takes this file for Pyodide itself.

import { waitForAnswers } from "./answers.js";
import { restoreBytecode, storeBytecode } from "./bytecode.js";
import { importScript, watchingDownloads } from "./fetching.js";
import { Packages } from "./packages.js";

// With stack switching, cells run in short-lived thread states. matplotlib's compiled parts keep
// the one that imported them, and can crash Python in a later cell. The kit needs no switching.
delete WebAssembly.Suspending;

const here = (path) => new URL(path, import.meta.url).href;

const tell = (state, name) => postMessage({ puzzles: { state, name } });

const fromPage = (name) =>
  new Promise((resolve) =>
    addEventListener("message", ({ data }) => data?.puzzles?.[name] && resolve(data.puzzles[name])),
  );

function fail(error) {
  tell("failed", error.message.trim().split("\n").pop());
  throw error;
}

async function start() {
  const runtime = await (await fetch(here("runtime.json"))).json();
  const indexURL = here(runtime.pyodide);
  const [real, asm] = runtime.scripts.map((name) => importScript(indexURL + name));
  const archives = runtime.archives.map(async (name) => (await fetch(here(name))).arrayBuffer());
  const bytecode = restoreBytecode(runtime.version);
  const pyodide = await (await real).loadPyodide({
    indexURL,
    packages: runtime.atStart,
    createPyodideModule: async (settings) => (await asm).default(settings),
    fsInit: async (...where) => (await bytecode)(...where),
  });
  const extractDir = pyodide.pyimport("sysconfig").get_path("purelib");
  for (const archive of archives) pyodide.unpackArchive(await archive, "zip", { extractDir });

  const listed = runtime.onImport.filter((name) => name in pyodide.lockfile.packages);
  const kit = pyodide.pyimport("puzzles.classroom.site.in_browser");
  const packages = new Packages(pyodide, indexURL, tell);
  kit.set_up([...listed, ...runtime.fonts], (name) => packages.install(name));
  kit.adjust_kernel(pyodide.pyimport("pyodide_kernel"));
  packages.fetchAhead(kit.expected_packages);
  storeBytecode(pyodide, runtime.version);
  return pyodide;
}

tell("starting");
waitForAnswers();
const started = watchingDownloads(start, () => tell("starting"));
started.then(() => tell("loaded"), fail);
fromPage("script").then(importScript).then(() => tell("listening"), fail);

export const loadPyodide = () => started;
