// The page's half of keeping the record in the notebook. The kernel's half is exchange.py.
//
// Each request to run code carries a note, which a kernel without the kit ignores. Until the kit
// has answered, the note holds the record. From then on, new events come in the kernel's outputs.

import { keeperOf } from "./holding.js";
import { around, fileName, isOpenLesson } from "./jupyter.js";
import { pairingOf, rememberPair } from "./pairing.js";
import { NotebookRecord } from "./record.js";

const SAVE_DELAY = 250; // ms, so that a card and its buttons are saved together

export class Exchange {
  #context;
  #setUpCells;
  #record;
  #kernel;
  #process; // the kernel's own session, which is new after any restart
  #isAnswered = false; // the kernel has this notebook's record, so its events are this notebook's
  #isFirstMeeting = true; // the kernel may know another notebook's events
  #isReading = false; // the file is being read again
  #isEdited = false; // since a board last sent a note
  #saveTimer;
  #saving = Promise.resolve();

  constructor(context, setUpCells) {
    this.#context = context;
    this.#setUpCells = setUpCells;
    this.#record = new NotebookRecord(context.model);
    this.#followNotebook();
    this.#followKernel();
  }

  get #isKits() {
    return this.#isAnswered || this.#record.isInUse || isOpenLesson(this.#context);
  }

  // A tab that has handed its lesson to another shares that tab's kernel, but may be out of date.
  get #isCurrent() {
    return !this.#isReading && (keeperOf(this.#context)?.isMine ?? true);
  }

  #followNotebook() {
    const context = this.#context;
    context.model.contentChanged.connect(() => (this.#isEdited = true));
    context.model.cells.changed.connect((_, { newValues }) => {
      if (!this.#isReading) newValues.forEach((cell) => this.#record.clearIfForeign(cell));
    });
    context.saveState.connect((_, state) => state === "completed" && this.#remember());
    context.pathChanged.connect(() => this.#remember());
    around(context, "revert", async (revert) => {
      this.#isReading = true;
      this.#isAnswered = false;
      await revert().finally(() => (this.#isReading = false));
      this.#record = new NotebookRecord(context.model);
      this.#meetKernel();
    });
  }

  #followKernel() {
    const session = this.#context.sessionContext;
    session.kernelChanged.connect(() => this.#useKernel(session.session?.kernel));
    session.statusChanged.connect((_, status) => status.endsWith("restarting") && this.#forget());
    session.connectionStatusChanged.connect((_, status) => status === "connected" && this.#greet());
    session.iopubMessage.connect((_, message) => this.#hear(message));
    this.#useKernel(session.session?.kernel);
  }

  #useKernel(kernel) {
    if (kernel === this.#kernel) return;
    this.#kernel = kernel;
    this.#forget();
    if (!kernel) return;
    around(kernel, "sendShellMessage", (send, message, ...rest) => {
      this.#addNote(message);
      return send(message, ...rest);
    });
    this.#meetKernel();
  }

  #forget() {
    this.#process = undefined;
    this.#isAnswered = false;
    this.#isFirstMeeting = true;
    this.#setUpCells.forget();
  }

  async #meetKernel() {
    await keeperOf(this.#context)?.settled; // another tab may have to save first
    if (!this.#kernel || !this.#isCurrent || this.#context.isDisposed) return;
    const pairing = pairingOf(this.#context, this.#kernel);
    if (pairing === "replaced") return this.#restart();
    this.#isFirstMeeting = pairing === "unknown";
    this.#remember();
    if (this.#kernel.connectionStatus === "connected") this.#greet();
  }

  #restart() {
    rememberPair(this.#context, this.#kernel);
    this.#context.sessionContext.restartKernel();
  }

  #remember() {
    if (this.#kernel && this.#isKits && this.#isCurrent) rememberPair(this.#context, this.#kernel);
  }

  // Events may have happened while the page was away, so do not wait for a cell to be run.
  #greet() {
    if (!this.#kernel || !this.#isKits || !this.#isCurrent) return;
    this.#isAnswered = false;
    // Only the kit can read an earlier release's side files, and it must look before a save.
    const code = this.#record.isInMetadata ? "pass" : "__import__('puzzles.practice')";
    const request = { code, silent: true, store_history: false, stop_on_error: false };
    this.#kernel.requestExecute(request).done.catch(() => {}); // a restart cancels it
  }

  #addNote(message) {
    const type = message.header.msg_type;
    const isRequest = type === "execute_request";
    // A button may need what has just been typed, such as a written answer.
    const isButton = type === "comm_msg" && this.#isAnswered && this.#isEdited;
    if (!isRequest && !isButton) return;
    if (isButton) this.#isEdited = false;
    const note = { name: fileName(this.#context.path) };
    if (this.#isKits) note.notebook = JSON.stringify({ cells: cellsOf(this.#context.model) });
    if (!this.#isAnswered && this.#isCurrent) {
      note.record = JSON.stringify(this.#record);
      note.isOld = !this.#record.isInMetadata;
      note.isFirstMeeting = this.#isFirstMeeting;
      this.#isFirstMeeting = false;
    }
    message.metadata = { ...message.metadata, puzzlesPage: note };
  }

  #hear({ header, parent_header: parent, content }) {
    if (header.msg_type === "execute_input") this.#noticeRestart(header.session);
    const news = content.metadata?.puzzles;
    if (!news || !this.#isCurrent) return;
    const isForThisTab = parent.session === this.#kernel?.clientId;
    if (news.isAnswer && isForThisTab) {
      if (news.mustRestart) return this.#restart();
      this.#isAnswered = true;
      this.#setUpCells.markAsRun(news.setUpCellsRun);
    }
    if (!this.#isAnswered || !news.record) return;
    this.#record.add(news.record);
    const hasGrown = this.#record.store();
    this.#remember();
    // Any card is worth a save, since a learner may hand in the file as soon as a summary shows.
    if (isForThisTab && (hasGrown || !news.isAnswer)) this.#saveSoon();
  }

  // The page is not told of a restart that was asked for somewhere else.
  #noticeRestart(process) {
    if (this.#process && this.#process !== process) this.#forget();
    this.#process = process;
  }

  #saveSoon() {
    const context = this.#context;
    const isDue = () => !context.isDisposed && context.canSave && context.model.dirty;
    const save = () => isDue() && context.save();
    clearTimeout(this.#saveTimer);
    this.#saveTimer = setTimeout(() => {
      this.#saving = this.#saving.then(save).catch(console.warn);
    }, SAVE_DELAY);
  }
}

// As in the notebook's file, but with no outputs.
function cellsOf(model) {
  return [...model.cells].map(({ id, type, metadata, sharedModel }) => ({
    id,
    cell_type: type,
    metadata,
    source: sharedModel.getSource(),
  }));
}
