// Starts Python with the kit in it. JupyterLite's kernel takes this file for Pyodide itself.

const here = (path) => new URL(path, import.meta.url).href;

// With stack switching, cells run in short-lived thread states. matplotlib's compiled parts keep
// the one that imported them, and can crash Python in a later cell. The kit needs no switching.
delete WebAssembly.Suspending;

// Tells page.js what is loading, so that the learner sees it.
const tell = (state, name) => postMessage({ puzzles: { state, name } });
const arrivals = new PerformanceObserver(() => tell("starting"));

// A server names the notebook in this variable, and the record is kept by it. Here page.js does.
const variables = new Promise((resolve) =>
  addEventListener("message", ({ data }) => {
    if (data?.puzzles) resolve({ JPY_SESSION_NAME: `/drive/${data.puzzles.notebook}` });
  }),
);

async function fetchFresh(name) {
  const response = await fetch(here(name), { cache: "no-cache" }); // the site may have been rebuilt
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response;
}

// An import cannot wait for a promise. This runs in a worker, so the page stays alive meanwhile.
function fetchNow(url) {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.responseType = "arraybuffer";
  request.send();
  if (request.status !== 200) throw new Error(`${url}: ${request.status}`);
  return request.response;
}

async function start(options) {
  arrivals.observe({ type: "resource" });
  const runtime = await (await fetchFresh("runtime.json")).json();
  const indexURL = here(runtime.pyodide);
  const real = await import(`${indexURL}pyodide.mjs`);
  const [pyodide, kit] = await Promise.all([
    real.loadPyodide({ ...options, indexURL, packages: runtime.atStart, env: await variables }),
    fetchFresh("puzzles.zip").then((response) => response.arrayBuffer()),
  ]);
  const extractDir = pyodide.pyimport("sysconfig").get_path("purelib");
  pyodide.unpackArchive(kit, "zip", { extractDir });

  function install(name) {
    const listed = pyodide.lockfile.packages[name.toLowerCase().replaceAll("_", "-")];
    const key = listed?.name ?? name;
    if (pyodide.loadedPackages[key]) return;
    listed?.depends.forEach(install);
    tell("loading", key);
    const url = listed ? indexURL + listed.file_name : here(`${name}.zip`);
    pyodide.unpackArchive(fetchNow(url), "zip", { extractDir });
    pyodide.loadedPackages[key] = "default channel"; // or a cell's import would fetch it again
  }

  function installOrSayWhyNot(name) {
    try {
      install(name);
    } catch (error) {
      return error.message;
    } finally {
      tell("loaded");
    }
  }

  const listed = runtime.onImport.filter((name) => name in pyodide.lockfile.packages);
  const { set_up, mend_kernel } = pyodide.pyimport("puzzles.classroom.site.in_browser");
  set_up([...listed, ...runtime.fonts], installOrSayWhyNot);

  const timer = setInterval(() => {
    const kernel = pyodide.globals.get("pyodide_kernel"); // JupyterLite's last step imports it
    if (!kernel) return;
    clearInterval(timer);
    arrivals.disconnect();
    mend_kernel(kernel);
    tell("loaded");
  }, 20);
  return pyodide;
}

export async function loadPyodide(options) {
  try {
    tell("starting");
    return await start(options);
  } catch (error) {
    arrivals.disconnect();
    tell("failed");
    throw error;
  }
}
