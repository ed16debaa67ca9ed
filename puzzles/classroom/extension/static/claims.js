// Which browser tab holds a file. The last to ask gets it.
//
// The claim is kept in localStorage, which a tab that wakes from sleep can read before it saves.

import { pause, storageKey } from "./jupyter.js";

const THIS_TAB = crypto.getRandomValues(new BigUint64Array(1))[0].toString(16);
const PATIENCE = 3000; // ms; a tab that is asleep, or has crashed, never lets go

export class Claim {
  constructor(path) {
    this.holder = storageKey("holder", path);
    this.asker = storageKey("asker", path);
  }

  get isHeld() {
    return localStorage[this.holder] === THIS_TAB;
  }

  get isElsewhere() {
    return this.holder in localStorage && !this.isHeld;
  }

  get isWanted() {
    return this.isHeld && this.asker in localStorage;
  }

  // The tab that holds it is given time to save first.
  async take() {
    if (this.isElsewhere) localStorage[this.asker] = THIS_TAB;
    const end = Date.now() + PATIENCE;
    while (this.isElsewhere && Date.now() < end) await pause(50);
    localStorage.removeItem(this.asker);
    localStorage[this.holder] = THIS_TAB;
  }

  release() {
    if (this.isHeld) localStorage.removeItem(this.holder);
  }
}
