// The large packages, such as matplotlib. Each is installed at its first import, and is fetched
// and unpacked before that if the lesson is going to need it.

import { fetchLater, fetchNow } from "./fetching.js";

const EVERY = 2000; // ms between looks at what the lesson needs, so its first board goes first

const rest = (ms) => new Promise((wake) => setTimeout(wake, ms));

export class Packages {
  #pyodide;
  #indexURL;
  #tell;
  #arrived = new Map(); // each PackedPackage that was fetched ahead, by its address
  #ahead = new AbortController();

  constructor(pyodide, indexURL, tell) {
    this.#pyodide = pyodide;
    this.#indexURL = indexURL;
    this.#tell = tell;
  }

  // Gives nothing, or else what went wrong.
  install(name) {
    const files = this.#filesFor(name);
    // Python cannot wait for a download that is under way, so that one must not share the line.
    if (files.some(({ url }) => !this.#arrived.has(url))) this.#ahead.abort();
    // This runs when Python next rests, so the notice also covers the import, which is slow too.
    setTimeout(this.#tell, 0, "loaded");
    try {
      files.forEach((file) => this.#installFile(file));
    } catch (error) {
      this.#tell("refused", error.message);
      return error.message;
    }
  }

  async fetchAhead(expected) {
    const failed = new Set(); // the import will try those again, and say what is wrong
    const isWanted = ({ url }) => !this.#arrived.has(url) && !failed.has(url);
    for (;;) {
      await rest(EVERY);
      const names = expected();
      const files = [...names].flatMap((name) => this.#filesFor(name)).filter(isWanted);
      names.destroy();
      const { signal } = (this.#ahead = new AbortController());
      for (const { url } of files) {
        const keep = (bytes) => this.#arrived.set(url, this.#asPackedPackage(bytes));
        await fetchLater(url, signal).then(keep).catch(() => signal.aborted || failed.add(url));
      }
      for (const download of this.#arrived.values()) {
        while (download.unpack_some()) await rest(0);
      }
    }
  }

  // Those that are not installed yet, with each one after those that it needs.
  #filesFor(name, found = new Map()) {
    const listed = this.#pyodide.lockfile.packages[name.toLowerCase().replaceAll("_", "-")];
    const key = listed?.name ?? name;
    if (!this.#pyodide.loadedPackages[key]) {
      for (const needed of listed?.depends ?? []) this.#filesFor(needed, found);
      const own = new URL(`${name}.zip`, import.meta.url).href;
      found.set(key, { key, url: listed ? this.#indexURL + listed.file_name : own });
    }
    return [...found.values()];
  }

  #asPackedPackage(bytes) {
    const { PackedPackage } = this.#pyodide.pyimport("puzzles.classroom.site.unpacking");
    return PackedPackage(this.#pyodide.toPy(bytes));
  }

  #installFile({ key, url }) {
    this.#tell("loading", key);
    const download = this.#arrived.get(url) ?? this.#asPackedPackage(fetchNow(url));
    this.#arrived.delete(url);
    download.install();
    this.#pyodide.loadedPackages[key] = "default channel"; // or a cell's import would fetch it again
  }
}
