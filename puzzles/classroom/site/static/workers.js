// Each Python runs in a worker. The first one starts while JupyterLite is still loading.

import { until } from "../extensions/puzzle-lessons/static/jupyter.js";
import { showProgress } from "./loading.js";

const PYTHON = new URL("python.js", import.meta.url);
// JupyterLite's own, through which Python reaches the learner's files and asks for input.
const SERVICE_WORKER = new URL("../service-worker.js?enableCache=false", import.meta.url);

class Python extends Worker {
  #held = []; // JupyterLite's messages, until its kernel is there to hear them

  constructor() {
    super(PYTHON, { type: "module" });
    this.addEventListener("message", ({ data }) => {
      if (data?.puzzles?.state === "listening") this.#release();
      else if (data?.puzzles) showProgress(data.puzzles);
    });
    this.addEventListener("error", ({ message }) => {
      if (!message) showProgress({ state: "failed", name: PYTHON.href }); // it never ran
    });
  }

  becomeKernel(script) {
    super.postMessage({ puzzles: { script: String(script) } });
    return this;
  }

  postMessage(...message) {
    if (this.#held) this.#held.push(message);
    else super.postMessage(...message);
  }

  terminate() {
    showProgress({ state: "loaded" });
    super.terminate();
  }

  #release() {
    for (const message of this.#held) super.postMessage(...message);
    this.#held = null;
  }
}

export async function startPythonEarly() {
  let early;
  let isTooLate = false;
  window.Worker = new Proxy(Worker, {
    construct(Plain, [script, options]) {
      if (!String(script).includes("/pyodide-kernel-extension/")) return new Plain(script, options);
      const python = early ?? new Python();
      [early, isTooLate] = [undefined, true];
      return python.becomeKernel(script);
    },
  });
  // A worker that is made before the service worker takes over may stay out of its reach.
  await startServiceWorker().catch(console.warn);
  if (!isTooLate) early = new Python();
}

async function startServiceWorker() {
  const { serviceWorker } = navigator;
  if (!serviceWorker || serviceWorker.controller?.scriptURL === SERVICE_WORKER.href) return;
  // After a forced reload there is one already, but only a new one takes over an open page.
  const old = await serviceWorker.getRegistration();
  if (old?.active?.scriptURL === SERVICE_WORKER.href) await old.unregister();
  await serviceWorker.register(SERVICE_WORKER);
  await until(() => serviceWorker.controller?.scriptURL === SERVICE_WORKER.href);
}

// Without this note, JupyterLite takes the service worker for an old version's, and removes it.
export function adoptServiceWorker({ appVersion }) {
  localStorage[`${SERVICE_WORKER}-version`] ??= appVersion;
}
