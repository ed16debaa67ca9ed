// A notebook's record, which is kept in its metadata. The kernel reads the events; this only
// gathers them. puzzles/README.md describes the format.

export const emptyRecord = () => ({ format: 1, covers: [], events: [] });

const listOf = (value) => (Array.isArray(value) ? value : []);
const eventsIn = (record) => listOf(record?.events).filter(Boolean);
const idOf = ({ time, kind, name }) => `${time} ${kind} ${name}`;

function recordsIn(cell) {
  const { outputs } = cell;
  const metadata = Array.from({ length: outputs?.length ?? 0 }, (_, n) => outputs.get(n).metadata);
  return metadata.map((each) => each.puzzles?.record).filter(Boolean);
}

export class NotebookRecord {
  #model;
  #events = new Map();
  #covers = new Set();
  #hasGrown = false; // since it was last put in the metadata

  constructor(model) {
    this.#model = model;
    const stored = model.getMetadata("puzzles")?.record;
    this.isInMetadata = stored !== undefined;
    this.add(stored);
    this.#hasGrown = false;
    // An editor without this extension leaves new events in the outputs alone.
    for (const cell of model.cells) recordsIn(cell).forEach((record) => this.add(record));
  }

  get isInUse() {
    return this.isInMetadata || this.#covers.size > 0;
  }

  add(record) {
    for (const name of listOf(record?.covers)) this.#covers.add(name);
    for (const event of eventsIn(record)) {
      const known = this.#events.get(idOf(event));
      // The line to mark is found a moment after the attempt is recorded.
      if (known && (known.outcome?.repair || !event.outcome?.repair)) continue;
      this.#events.set(idOf(event), event);
      this.#hasGrown = true;
    }
  }

  // Put any new events in the metadata, and say whether there were any.
  store() {
    if (!this.#hasGrown) return false;
    const kits = this.#model.getMetadata("puzzles");
    this.#model.setMetadata("puzzles", { ...kits, record: this.toJSON() });
    this.isInMetadata = true;
    this.#hasGrown = false;
    return true;
  }

  // A cell from another notebook brings its outputs, and one summary holds a whole record.
  clearIfForeign(cell) {
    const events = recordsIn(cell).flatMap(eventsIn);
    if (events.some((event) => !this.#events.has(idOf(event)))) cell.clearExecution();
  }

  toJSON() {
    const events = [...this.#events.keys()].sort().map((id) => this.#events.get(id));
    return { ...emptyRecord(), covers: [...this.#covers].sort(), events };
  }
}
