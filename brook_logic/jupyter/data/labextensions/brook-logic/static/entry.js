// JupyterLab expects webpack's container interface here. It is two functions, so there is nothing to build.
{
  const plugin = import(new URL("plugin.js", document.currentScript.src));
  (window._JUPYTERLAB ??= {})["brook-logic"] = {
    init() {},
    async get() {
      const loaded = await plugin;
      return () => ({ __esModule: true, default: loaded.default });
    },
  };
}
