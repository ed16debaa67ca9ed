// A JupyterLab extension that walks through a lesson with a clicker's Page Down and Page Up.
//
// A shortcut in the settings would not do: it could neither page through a tall cell before
// moving on, nor keep a board on the screen as the board grows.
(() => {
  const DRAWN = ".jupyter-widgets, img"; // these shrink to fit; text keeps its size, and scrolls
  const MARGIN = 24; // px
  const begun = new WeakSet(); // cells that were run, and may not have finished
  const followed = new WeakSet();

  function screenOf(notebook) {
    return notebook.node.querySelector(".jp-WindowedPanel-outer");
  }

  function show(notebook) {
    const cell = notebook.activeCell.node;
    const room = screenOf(notebook).clientHeight - MARGIN;
    const outputs = cell.querySelector(`.jp-OutputArea:has(${DRAWN})`);
    outputs?.style.removeProperty("--shrink");
    outputs?.style.setProperty("--shrink", Math.min(1, room / outputs.offsetHeight));
    const isTallText = cell.offsetHeight > room && !cell.querySelector(".jupyter-widgets");
    if (notebook.mode === "edit" && isTallText) return; // stay with the teacher's cursor
    cell.scrollIntoView({ block: isTallText ? "start" : "end" });
  }

  function isWaiting(cell) {
    return cell.model.type === "code" && cell.model.executionCount === null && !begun.has(cell);
  }

  async function forward({ commands }, notebook) {
    const screen = screenOf(notebook);
    const unseen = screen.scrollHeight - screen.clientHeight - screen.scrollTop;
    if (unseen > MARGIN) return screen.scrollBy(0, 0.85 * screen.clientHeight);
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
