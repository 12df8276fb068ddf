// Hosts each <div data-screen="NAME"> of a page over one websocket, whose other end is a Switchboard.

const HEARTBEAT = 3000;

export function connect(address, onOther = () => {}) {
  const url = new URL(address, location.href).href.replace(/^http/, "ws");
  let socket;
  let [heard, silences, unsent] = [0, 0, 0];
  const screens = new Map(
    [...document.querySelectorAll("[data-screen]")].map((element) => {
      const screen = element.dataset.screen;
      const send = (message) => socket.send(JSON.stringify({ screen, ...message }));
      const whySlow = () => "The server has not answered yet.";
      return [screen, mount(element, { name: `${location.pathname} ${screen}`, send, whySlow })];
    }),
  );

  function open() {
    socket = new WebSocket(url);
    silences = 0;
    socket.onopen = () => screens.forEach((screen) => screen.hello());
    socket.onclose = drop;
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      [heard, silences] = [heard + 1, 0];
      if (message.screen !== undefined) screens.get(message.screen)?.receive(message);
      else if (Object.keys(message).length) onOther(message);
    };
  }

  function drop({ code, reason } = {}) {
    socket.onopen = socket.onclose = socket.onmessage = null;
    socket.close();
    socket = undefined;
    const isFinal = code >= 4000;
    const words = isFinal ? reason || "This page has been closed." : "The connection is lost. Trying again…";
    screens.forEach((screen) => screen.lose(words));
    // A whole class loses a server at once, and should not all come back in the same instant.
    if (!isFinal) setTimeout(open, 500 + 1500 * Math.random());
  }

  // A phone that has slept, or has lost its network, is left with a socket that never closes.
  function beat() {
    if (!socket || document.hidden) return;
    // The heartbeat's answer may be held up behind a big upload or a slow action.
    const isBusy = [...screens.values()].some((screen) => screen.isWaiting());
    if (socket.bufferedAmount > 1000 && socket.bufferedAmount !== unsent) silences = 0;
    unsent = socket.bufferedAmount;
    if (silences++ >= (isBusy ? 5 : 2)) drop();
    else if (socket.readyState === WebSocket.OPEN) socket.send("{}");
  }
  setInterval(beat, HEARTBEAT);

  // On waking, find out sooner.
  document.addEventListener("visibilitychange", () => {
    const [asked, before] = [socket, heard];
    beat();
    if (asked && !document.hidden) setTimeout(() => socket === asked && heard === before && drop(), HEARTBEAT);
  });

  open();
}
