// Keeps what Python compiled in the browser's cache, for its next start: see bytecode.py.
// Without that cache, Python only starts more slowly.

const MODULE = "puzzles_bytecode";
const SOURCE = new URL("bytecode.py", import.meta.url);
const FIRST_STEP = `import os, ${MODULE}
with open("/tmp/bytecode", "rb") as file:
    ${MODULE}.remember(file.read())
os.remove("/tmp/bytecode")
`;

const openCache = async (version) => caches.open(`puzzles-bytecode-${version}`);

// Gives a function that writes the files with which Python begins.
export async function restoreBytecode(version) {
  const source = await (await fetch(SOURCE)).text();
  const stored = await openCache(version)
    .then(async (cache) => (await cache.match(SOURCE))?.arrayBuffer())
    .catch(console.warn);
  return (files, { sitePackages }) => {
    files.writeFile("/tmp/bytecode", new Uint8Array(stored ?? 0), { canOwn: true });
    files.writeFile(`${sitePackages}/${MODULE}.py`, source);
    files.writeFile(`${sitePackages}/sitecustomize.py`, FIRST_STEP);
  };
}

// Any cell may import more, so look again every few seconds.
export function storeBytecode(pyodide, version) {
  const { to_store } = pyodide.pyimport(MODULE);
  setInterval(() => {
    const bytes = to_store();
    if (!bytes) return;
    const response = new Response(bytes.toJs());
    bytes.destroy();
    openCache(version)
      .then((cache) => cache.put(SOURCE, response))
      .catch(console.warn);
  }, 3000);
}
