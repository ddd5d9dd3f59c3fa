// The screen's words and entries as text, for a screen reader.

/** @param {string} selector */
export const element = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/**
 * The elements are kept, so that a reader does not lose its place.
 * @param {HTMLElement} parent
 * @param {string} tag
 * @param {string[]} texts
 */
function fill(parent, tag, texts) {
  while (parent.children.length > texts.length) parent.lastElementChild?.remove();
  texts.forEach((text, index) => {
    const child = parent.children[index] ?? parent.appendChild(document.createElement(tag));
    if (child.textContent !== text) child.textContent = text;
  });
}

export class Reader {
  /** @type {string[]} */
  #said = [];

  /** @param {Send} send */
  constructor(send) {
    const items = element("#items");
    items.addEventListener("click", ({ target }) => {
      const index = [...items.children].findIndex((item) => item === target);
      if (index >= 0) send({ type: "choose", index });
    });
  }

  /** @param {Shown} screen */
  show({ lang, title, texts, items, focus, picker }) {
    const labels = items.map(({ label, value }) => (value ? `${label}, ${value}` : label));
    // What is shorter is a board's coordinate or a key's cap.
    const prose = [...new Set(texts)].filter((text) => text.length > 2 && text !== title && !labels.includes(text));
    document.documentElement.lang = lang;
    document.title = title === "Shakki" ? title : `${title} – Shakki`;
    element("h1").textContent = title;
    fill(element("#texts"), "p", prose);
    fill(element("#items"), "button", labels);
    [...element("#items").children].forEach((item, index) => (item.ariaCurrent = String(index === focus)));
    const script = [title, ...prose, focus === null ? (picker?.cursor ?? "") : labels[focus]];
    // A running clock would never stop talking.
    const news = script.filter((part) => part && !this.#said.includes(part) && !/^[\d:.]+$/.test(part));
    if (news.length > 0) element("#news").textContent = news.join(". ");
    this.#said = script;
  }
}
