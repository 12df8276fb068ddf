// Hosts each <div data-screen="NAME"> of a page over one websocket, whose other end is a Switchboard.

const HEARTBEAT = 3000;

export function connect(address, onOther = () => {}) {
  const url = new URL(address, location.href).href.replace(/^http/, "ws");
  let socket, isHeard;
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
    isHeard = true;
    socket.onopen = () => screens.forEach((screen) => screen.hello());
    socket.onclose = drop;
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      isHeard = true;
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
  let silences = 0;
  setInterval(() => {
    if (!socket || document.hidden) return;
    silences = isHeard ? 0 : silences + 1;
    isHeard = false;
    // A big upload holds up the heartbeat behind it.
    if (silences >= 2 && !isDraining()) drop();
    else if (socket.readyState === WebSocket.OPEN) socket.send("{}");
  }, HEARTBEAT);

  let unsent = 0;
  function isDraining() {
    const before = unsent;
    unsent = socket.bufferedAmount;
    return unsent > 1000 && unsent !== before;
  }

  open();
}
