// A JupyterLab extension that keeps a learner's notebook in view. No setting does either job.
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

  // This is the form in which JupyterLab loads a built extension.
  const plugins = [showUploads, makeRoom].map((activate) => (
    { id: `puzzles:${activate.name}`, autoStart: true, activate: (app) => void activate(app) }
  ));
  const module = { __esModule: true, default: plugins };
  window._JUPYTERLAB ??= {};
  window._JUPYTERLAB.tabs = { init() {}, get: async () => () => module };
})();
