// Before a cell runs, run the set-up cell of its part, if this kernel has not run that yet.

import { hasTag } from "./jupyter.js";

export class SetUpCells {
  #context;
  #views = [];
  #run = new Set(); // the ids of those that this kernel has run, or has been asked to run
  #isAutomatic = false; // the request that is being sent is one that nobody asked for

  constructor(context) {
    this.#context = context;
  }

  addView(panel) {
    this.#views.push(panel);
  }

  forget() {
    this.#run = new Set();
  }

  haveRun(ids) {
    for (const id of ids) this.#run.add(id);
  }

  // `send` sends this message to the kernel, and gives the future of its reply.
  sendAfterSetUp(message, send) {
    const id = message.metadata.cellId;
    const setUp = id && this.#setUpCellFor(id);
    if (!setUp) return send();
    if (setUp.model.id === id) return this.#sendSetUp(message, send);
    if (!this.#run.has(setUp.model.id)) {
      this.#isAutomatic = true;
      setUp.constructor.execute(setUp, this.#context.sessionContext).catch(console.warn);
      this.#isAutomatic = false;
    }
    return send();
  }

  #sendSetUp(message, send) {
    // If it fails, the learner's own cell must still run, or they would see nothing happen.
    if (this.#isAutomatic) message.content.stop_on_error = false;
    const [run, id, future] = [this.#run, message.metadata.cellId, send()];
    run.add(id);
    const unmark = () => run.delete(id);
    future.done.then((reply) => reply.content.status === "ok" || unmark(), unmark);
    return future;
  }

  // The nearest one at or above this cell.
  #setUpCellFor(id) {
    const cells = this.#views.find((panel) => !panel.isDisposed)?.content.widgets ?? [];
    const upToIt = cells.slice(0, cells.findIndex((cell) => cell.model.id === id) + 1);
    return upToIt.findLast(({ model }) => model.type === "code" && hasTag(model, "setup"));
  }
}
