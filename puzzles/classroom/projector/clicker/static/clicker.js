// A JupyterLab extension that walks through a lesson with a clicker's Page Down and Page Up.
//
// A shortcut in the settings would not do: it could neither page through a tall cell before
// moving on, nor keep a board on the screen as the board grows.
(() => {
  const DRAWN = ".pz-board, .mathjax_ignore, img"; // each shrinks to fit; other text scrolls
  const MARGIN = 24; // px
  const begun = new WeakSet(); // cells that were run, and may not have finished
  const followed = new WeakSet();

  function screenOf(notebook) {
    return notebook.node.querySelector(".jp-WindowedPanel-outer");
  }

  // Smaller type wraps less, so the largest size that fits has to be searched for.
  function fit(output, room) {
    output.style.removeProperty("--shrink");
    let [fits, tooLarge] = [Math.min(1, room / output.offsetHeight), 1];
    while (tooLarge - fits > 0.02) {
      const middle = (fits + tooLarge) / 2;
      output.style.setProperty("--shrink", middle);
      if (output.offsetHeight <= room) fits = middle;
      else tooLarge = middle;
    }
    output.style.setProperty("--shrink", fits);
  }

  function show(notebook) {
    const cell = notebook.activeCell.node;
    const room = screenOf(notebook).clientHeight - MARGIN;
    for (const output of outputsOf(cell).filter((each) => each.querySelector(DRAWN))) fit(output, room);
    // A board, or a button that is in use, is shown at once. Anything else is read from its top.
    const isBoard = cell.querySelector(".pz-board:not(.pz-under-card), .pz-board:focus-within");
    const isTall = cell.offsetHeight > room && !isBoard;
    if (notebook.mode === "edit" && isTall) return; // stay with the teacher's cursor
    cell.scrollIntoView({ block: isTall ? "start" : "end" });
  }

  function outputsOf(cell) {
    return [...cell.querySelectorAll(".jp-OutputArea-child")];
  }

  function isWaiting(cell) {
    return cell.model.type === "code" && cell.model.executionCount === null && !begun.has(cell);
  }

  async function forward({ commands }, notebook) {
    const screen = screenOf(notebook);
    const unseen = screen.scrollHeight - screen.clientHeight - screen.scrollTop;
    if (unseen > MARGIN) {
      const below = (each) => each.getBoundingClientRect().bottom - screen.getBoundingClientRect().bottom;
      const next = outputsOf(notebook.activeCell.node).find((each) => below(each) > MARGIN);
      const isWhole = next?.querySelector(DRAWN) && below(next) < 1.2 * screen.clientHeight;
      return screen.scrollBy(0, isWhole ? below(next) : 0.85 * screen.clientHeight);
    }
    if (!isWaiting(notebook.activeCell)) move(notebook, 1);
    if (isWaiting(notebook.activeCell)) { // running a cell again would wipe its game
      begun.add(notebook.activeCell);
      await commands.execute("notebook:run-cell");
    }
  }

  function move(notebook, step) {
    notebook.mode = "command";
    notebook.activeCellIndex += step;
    notebook.deselectAll();
    notebook.activeCell.node.focus({ preventScroll: true });
  }

  function follow(panel) {
    const notebook = panel.content;
    const watcher = new ResizeObserver(() => requestAnimationFrame(() => show(notebook)));
    const watch = () => {
      watcher.disconnect();
      if (!notebook.activeCell) return;
      watcher.observe(notebook.node);
      watcher.observe(notebook.activeCell.node);
    };
    notebook.activeCellChanged.connect(watch);
    watch();
    panel.toolbar.hide();
  }

  function activate(app) {
    const { shell } = app;
    shell.currentChanged.connect((_, { newValue: panel }) => {
      if (!panel?.content?.hasClass?.("jp-Notebook") || followed.has(panel)) return;
      followed.add(panel);
      follow(panel);
    });
    app.restored.then(() => {
      for (const side of ["left", "right"]) {
        if (shell.isSideTabBarVisible(side)) shell.toggleSideTabBarVisibility(side);
      }
      if (shell.isTopInSimpleModeVisible()) shell.toggleTopInSimpleModeVisibility();
    });
    const keydown = (event) => {
      const notebook = shell.currentWidget?.content;
      if (!notebook?.activeCell || !["PageDown", "PageUp"].includes(event.key)) return;
      event.preventDefault();
      event.stopImmediatePropagation(); // before a board or an editor can take the key
      if (event.repeat) return;
      if (event.key === "PageDown") forward(app, notebook);
      else move(notebook, -1);
    };
    window.addEventListener("keydown", keydown, { capture: true });
  }

  // This is the form in which JupyterLab loads a built extension.
  const plugin = { id: "puzzles:clicker", autoStart: true, activate };
  const module = { __esModule: true, default: plugin };
  window._JUPYTERLAB ??= {};
  window._JUPYTERLAB.clicker = { init() {}, get: async () => () => module };
})();
