// A JupyterLab extension that keeps a learner's notebook in view, and their typing in its box.
// No setting does these jobs.
(() => {
  const NARROW = 760; // px

  // An open tab would go on showing the old notebook, and then save it over the upload.
  function showUploads({ shell, serviceManager: { contents } }) {
    const save = contents.save.bind(contents);
    contents.save = async (path, options = {}, ...rest) => {
      const saved = await save(path, options, ...rest);
      const endsAnUpload = options.format === "base64" && (options.chunk ?? -1) === -1;
      if (endsAnUpload && path.endsWith(".ipynb")) {
        const tab = [...shell.widgets("main")].find((each) => each.context?.path === path);
        await tab?.context.revert();
      }
      return saved;
    };
  }

  function makeRoom({ shell, restored }) {
    const closeFileList = () => window.innerWidth < NARROW && shell.collapseLeft();
    restored.then(closeFileList);
    shell.currentChanged.connect(closeFileList);
  }

  // Shift+Enter arrives at a box in command mode, where "Because" would add and convert cells.
  function typeIntoBoxes({ shell }) {
    const startTyping = (event) => {
      const cell = shell.currentWidget?.content?.activeCell;
      const isText = event.key?.length === 1 || event.keyCode === 229; // 229 is Japanese input
      if (event.target !== cell?.node || !isText || event.ctrlKey || event.metaKey) return;
      if (!cell.model.getMetadata("tags")?.some((tag) => ["name", "answer"].includes(tag))) return;
      event.stopImmediatePropagation();
      cell.editor.focus(); // the key then lands in the box
    };
    window.addEventListener("keydown", startTyping, { capture: true });
  }

  // This is the form in which JupyterLab loads a built extension.
  const plugins = [showUploads, makeRoom, typeIntoBoxes].map((activate) => (
    { id: `puzzles:${activate.name}`, autoStart: true, activate: (app) => void activate(app) }
  ));
  const module = { __esModule: true, default: plugins };
  window._JUPYTERLAB ??= {};
  window._JUPYTERLAB.tabs = { init() {}, get: async () => () => module };
})();
