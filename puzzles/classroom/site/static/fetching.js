// Downloads in Python's worker. One that fails throws an error that names it.

// A filter may answer with a page of its own, and call that a success.
function check(url, status, type) {
  if (status !== 200) throw new Error(`${url} (${status})`);
  if (type?.startsWith("text/html")) throw new Error(`${url} (${type})`);
}

const named = (url) => (error) => {
  throw new Error(`${url} (${error.message})`);
};

export const importScript = (url) => import(url).catch(named(url));

export async function fetchLater(url, signal) {
  const response = await fetch(url, { signal, priority: "low" });
  check(url, response.status, response.headers.get("Content-Type"));
  return response.arrayBuffer();
}

// An import cannot wait for a promise. This runs in a worker, so the page stays alive meanwhile.
export function fetchNow(url) {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.responseType = "arraybuffer";
  request.send();
  check(url, request.status, request.getResponseHeader("Content-Type"));
  return request.response;
}

// Pyodide only logs a failed download, and may then wait for ever. This fails in its place.
export function watchingDownloads(start, onArrival) {
  const plainFetch = fetch;
  const { instantiateStreaming } = WebAssembly;

  async function checkedFetch(url, options) {
    const response = await plainFetch(url, options).catch(named(url));
    check(url, response.status, response.headers.get("Content-Type"));
    onArrival();
    if (String(url).endsWith(".wasm")) return response; // which is compiled as it arrives
    return new Response(await response.arrayBuffer().catch(named(url)));
  }

  async function instantiate(pending, imports) {
    const response = await pending;
    const headers = { "Content-Type": "application/wasm" }; // not every host knows that type
    const isTyped = response.headers.get("Content-Type") === headers["Content-Type"];
    const typed = isTyped ? response : new Response(response.body, { headers });
    return instantiateStreaming(typed, imports).catch(named(response.url));
  }

  return new Promise((resolve, reject) => {
    const watched = (step) => (...given) => {
      const result = step(...given);
      result.catch(reject);
      return result;
    };
    self.fetch = watched(checkedFetch);
    WebAssembly.instantiateStreaming = watched(instantiate);
    start().then(resolve, reject);
  }).finally(() => {
    self.fetch = plainFetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  });
}
