// Before a cell runs, run the set-up cell of its part, if this kernel has not run that yet.

import { around, hasTag } from "./jupyter.js";

const bySession = new WeakMap();

// Every way of running a cell ends in this method.
export function runSetUpCellsFirst(CodeCell) {
  around(CodeCell, "execute", (execute, cell, session, ...rest) => {
    const run = (each) => execute(each, session, ...rest);
    return bySession.get(session)?.run(cell, run) ?? run(cell);
  });
}

// The set-up cells of one open notebook.
export class SetUpCells {
  #haveRun = new Set(); // the ids of those that this kernel has run, or has been asked to run
  #running; // one that nobody asked for, until it has finished

  constructor({ sessionContext }) {
    bySession.set(sessionContext, this);
  }

  forget() {
    this.#haveRun = new Set();
  }

  markAsRun(ids) {
    for (const id of ids) this.#haveRun.add(id);
  }

  async run(cell, execute) {
    const setUp = setUpCellFor(cell);
    if (setUp && setUp !== cell && !this.#haveRun.has(setUp.model.id)) {
      this.#running = this.#runSetUp(setUp, execute).finally(() => (this.#running = undefined));
    }
    // If the set-up cell failed, Jupyter would drop any request that was queued behind it.
    if (this.#running) {
      cell.model.executionState = "running";
      await this.#running.finally(() => (cell.model.executionState = "idle"));
    }
    return setUp === cell ? this.#runSetUp(cell, execute) : execute(cell);
  }

  async #runSetUp(cell, execute) {
    const [haveRun, { id }] = [this.#haveRun, cell.model];
    haveRun.add(id);
    let reply;
    try {
      reply = await execute(cell);
      return reply;
    } finally {
      if (reply?.content.status !== "ok") haveRun.delete(id);
    }
  }
}

// The nearest one at or above this cell.
function setUpCellFor(cell) {
  const cells = cell.parent?.widgets ?? [];
  const upToIt = cells.slice(0, cells.indexOf(cell) + 1);
  return upToIt.findLast(({ model }) => model.type === "code" && hasTag(model, "setup"));
}
