// One tab at a time holds a lesson, and only that tab saves it. If a save fails, the page says so.

import { Claim } from "./claims.js";
import { cover, uncover } from "./cover.js";
import { download } from "./downloading.js";
import { holdsWork, pathInEarlier } from "./earlier.js";
import { around, tabsIn } from "./jupyter.js";
import { tr } from "./language.js";
import { button, line, notice, tell } from "./notices.js";

const EVERY = 1000; // ms
const TOO_LONG = 5000; // ms

const warn = notice("pz-unsaved", "alert");
const keepers = new Map(); // one for each document that is held

export const keeperOf = (context) => keepers.get(context);
export const keeperAt = (path) => [...keepers.values()].find((each) => each.context.path === path);

export function hold(app, context) {
  if (keepers.has(context) || context.model.collaborative) return; // that is made for many tabs
  keepers.set(context, new Keeper(app, context));
  context.disposed.connect(() => {
    keepers.get(context).claim.release();
    keepers.delete(context);
    showUnsaved();
  });
}

// True if nothing is left unsaved.
export async function saveAll() {
  const results = await Promise.allSettled([...keepers.values()].map((each) => each.saveChanges()));
  return results.every(({ status }) => status === "fulfilled");
}

class Keeper {
  settled = Promise.resolve(); // the end of a queue of steps, which must never overlap
  #waiting = 0; // how many steps are in the queue
  #isCurrent = false; // nothing else has changed the file since this tab read it
  #storedText; // as this tab last read or saved it. Undefined, if the file has lost that since

  constructor({ shell, serviceManager }, context) {
    Object.assign(this, { shell, contents: serviceManager.contents, context });
    this.claim = new Claim(context.path);
    around(context, "save", (save) => this.#inTurn(() => this.#save(save)));
    around(context, "revert", (revert) => this.#read(revert));
    context.pathChanged.connect(() => this.#followRename());
    this.#inTurn(async () => {
      await context.ready;
      this.#storedText = this.#text();
      await this.#take();
    });
  }

  get isMine() {
    return this.#isCurrent && this.claim.isHeld;
  }

  get isBusy() {
    return this.#waiting > 0;
  }

  saveChanges() {
    return this.context.model.dirty ? this.context.save() : this.settled;
  }

  // `write` puts another notebook in its place. Gives the path where any work that it held is now.
  replace(write) {
    return this.#inTurn(async () => {
      await this.#take();
      const isWork = await holdsWork(this.context.model.toJSON());
      const kept = isWork ? await this.#keepAside() : undefined;
      await write();
      await this.context.revert();
      return kept;
    });
  }

  tick() {
    if (this.isBusy) return;
    if (!this.isMine) {
      this.#offerToGoOn();
    } else if (this.claim.isWanted) {
      this.#offerToGoOn(); // first, so that nothing is typed after the last save
      this.saveChanges().then(() => this.claim.release(), console.warn);
    } else if (this.isUnsaved) {
      this.context.save().catch(console.warn);
    }
  }

  #inTurn(step) {
    this.#waiting += 1;
    const result = this.settled.then(step).finally(() => (this.#waiting -= 1));
    this.settled = result.catch(() => {});
    return result;
  }

  async #save(save) {
    const { context } = this;
    if (!this.isMine || context.isDisposed) return;
    if (await this.#hasFileChanged()) {
      // Jupyter would offer to overwrite it, and it may be another learner's work.
      this.#isCurrent = false;
      this.#storedText = undefined;
      return this.#offerToGoOn();
    }
    const [before, text] = [context.model.toString(), this.#text()];
    const slow = setTimeout(() => this.#report(true), TOO_LONG);
    context._handleError = async () => {}; // its dialog would come back at every try
    try {
      await save();
      this.#storedText = text;
      this.#report(false);
    } catch (error) {
      this.#report(true);
      throw error;
    } finally {
      clearTimeout(slow);
      delete context._handleError;
    }
    // JupyterLite calls a file saved even if it changed during the save.
    if (!context.isDisposed && context.model.toString() !== before) context.model.dirty = true;
  }

  async #take() {
    const { shell, context } = this;
    this.#isCurrent = false;
    if (this.claim.isElsewhere) cover(shell, context, tr("Fetching your work…"));
    await this.claim.take();
    if (await this.#hasFileChanged()) {
      const isOnlyHere = this.#text() !== this.#storedText;
      if (isOnlyHere) {
        const path = await this.#keepAside();
        tell(tr("What was there before is kept as {path}.", { path }));
      }
      await context.revert();
    }
    this.#becomeCurrent();
  }

  async #read(revert) {
    // A notebook that is being typed in would open its first cell's Markdown for editing.
    for (const { context, content } of tabsIn(this.shell)) {
      if (context === this.context && content.mode) content.mode = "command";
    }
    await revert();
    this.#storedText = this.#text();
    if (this.claim.isHeld) this.#becomeCurrent();
  }

  #becomeCurrent() {
    this.#isCurrent = true;
    this.#report(false);
    uncover(this.shell, this.context);
  }

  // A file that has gone has not changed: the next save brings it back.
  async #hasFileChanged() {
    const { path, contentsModel: known } = this.context;
    const stored = await this.contents.get(path, { content: false, hash: true }).catch(() => known);
    if (stored.hash && known.hash) return stored.hash !== known.hash;
    return stored.last_modified !== known.last_modified;
  }

  // What was typed, without the outputs.
  #text() {
    const { model } = this.context;
    const cells = model.cells && [...model.cells].map((cell) => cell.sharedModel.getSource());
    return cells ? JSON.stringify(cells) : model.toString();
  }

  async #keepAside() {
    const { path, model, contentsModel } = this.context;
    const aside = await pathInEarlier(this.contents, path);
    const [format, content] = model.cells ? ["json", model.toJSON()] : ["text", model.toString()];
    await this.contents.save(aside, { type: contentsModel.type, format, content });
    return aside;
  }

  #followRename() {
    this.claim.release();
    this.claim = new Claim(this.context.path);
    this.#inTurn(() => this.claim.take());
  }

  #report(isUnsaved) {
    this.isUnsaved = isUnsaved;
    showUnsaved();
  }

  #offerToGoOn() {
    const inAnotherTab = tr("This was opened in another tab, and only that tab saves it now.");
    const changed = tr("This file has been changed somewhere else. When you go on, your version is kept in the folder “earlier”.");
    const text = this.#storedText === undefined ? changed : inAnotherTab;
    const goOn = () => this.#inTurn(() => this.#take()).catch(() => this.#report(true));
    cover(this.shell, this.context, text, () => button(tr("Go on here"), goOn));
  }
}

let warnedOf;

function showUnsaved() {
  const context = [...keepers.values()].find((each) => each.isUnsaved)?.context;
  if (context === warnedOf) return;
  warnedOf = context;
  if (!context) return warn();
  const name = context.path;
  const text = tr("Your latest work in {name} is not saved. Download it to keep it.", { name });
  warn(line(text), button(tr("Download"), () => download(context)));
}

const tick = () => keepers.forEach((each) => each.tick());
setInterval(tick, EVERY);
addEventListener("storage", tick); // the timers of a hidden tab hardly run
addEventListener("pagehide", () => keepers.forEach((each) => each.claim.release()));
