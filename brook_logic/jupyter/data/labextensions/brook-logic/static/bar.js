// Messages at the foot of a notebook. They float over the page, so that they never move it.

const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

export class Bar {
  #node = element("div", { className: "brook-bar" });
  #rows = new Map();

  constructor(panel) {
    this.#node.setAttribute("role", "status");
    panel.node.append(this.#node);
  }

  /** Show a message in place of the last on its topic. `buttons` gives the action for each label. */
  say(topic, text, buttons = {}) {
    this.clear(topic);
    const row = element("div");
    row.append(element("span", { textContent: text }));
    for (const [textContent, action] of Object.entries(buttons)) {
      const onclick = async () => {
        this.clear(topic);
        try {
          await action();
        } catch (error) {
          this.say(topic, `That did not work (${error.message}). Try reloading the page.`, buttons);
        }
      };
      row.append(element("button", { type: "button", textContent, onclick }));
    }
    this.#rows.set(topic, row);
    this.#node.append(row);
  }

  clear(topic) {
    this.#rows.get(topic)?.remove();
  }
}
