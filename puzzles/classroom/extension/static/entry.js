// JupyterLab loads a built extension in this form. The rest is plain modules, with no build step.

window._JUPYTERLAB ??= {};
window._JUPYTERLAB["puzzle-lessons"] = {
  init() {},
  async get() {
    const { plugin } = await import("./plugin.js");
    return () => ({ __esModule: true, default: plugin });
  },
};
