// Hosts a screen in an anywidget, and watches the kernel behind it.

const inApp = () => "voila" in document.body.dataset;
const wayBack = () => (inApp() ? "Reload the page to go on." : "Reload the page, or run this cell again.");

function render({ model, el }) {
  // JupyterLab and Voilà give the kernel. Elsewhere, all that shows is that an action has no answer.
  const kernel = model.widget_manager?.kernel;
  const { name, run, ...first } = model.get("opening");
  const whySlow = () =>
    kernel?.status === "busy"
      ? "Python is busy. Your tap will count when it has finished."
      : `Python has not answered. If that lasts, the kernel has stopped. ${wayBack()}`;
  const screen = mount(el, { name, run, whySlow, send: (message) => model.send(message) });

  let [hasStopped, secondsAway, said] = [false, 0, ""];
  const onStatus = (_, status) => (hasStopped ||= /dead|restarting|terminating/.test(status));
  function trouble() {
    if (hasStopped || kernel.isDisposed) return `The kernel has stopped, so this no longer responds. ${wayBack()}`;
    secondsAway = kernel.connectionStatus === "connected" ? 0 : secondsAway + 1;
    return secondsAway > 1 ? "The connection is lost. If it does not come back, reload the page." : "";
  }
  function watch() {
    const before = said;
    said = trouble();
    if (said) screen.lose(said);
    else if (before) screen.hello();
  }
  kernel?.statusChanged?.connect(onStatus);
  const watcher = kernel?.connectionStatus && setInterval(watch, 1000);

  model.on("msg:custom", screen.receive);
  screen.receive(first);
  screen.hello();
  return () => {
    clearInterval(watcher);
    kernel?.statusChanged?.disconnect(onStatus);
    screen.unmount();
  };
}

export default { render };
