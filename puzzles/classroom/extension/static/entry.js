// JupyterLab loads a built extension in this form. The rest is plain modules, with no build step.

window._JUPYTERLAB ??= {};
window._JUPYTERLAB["puzzle-lessons"] = {
  init(sharedPackages) {
    this.sharedPackages = sharedPackages;
  },

  async get() {
    const [cells] = Object.values(this.sharedPackages["@jupyterlab/cells"]); // it has one version
    const [{ makePlugin }, loadCells] = await Promise.all([import("./plugin.js"), cells.get()]);
    return () => ({ __esModule: true, default: makePlugin(loadCells().CodeCell) });
  },
};
