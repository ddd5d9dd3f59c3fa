// The page's address, and the browser's Back. The history has one entry for each screen that Back would close.

/** The page that the address names. */
export function addressedPage() {
  try {
    return decodeURIComponent(location.hash.replace(/^#\/?/, "")) || undefined;
  } catch {
    return undefined;
  }
}

export class Address {
  #depth = Number(history.state?.depth ?? 0);
  /** The history is on its way back, at the player's own wish. */
  #isRewinding = false;
  #wanted = { page: "", depth: 0 };

  /** @param {Send} send */
  constructor(send) {
    addEventListener("popstate", ({ state }) => {
      const [before, wasAsked] = [this.#depth, this.#isRewinding];
      [this.#depth, this.#isRewinding] = [state?.depth ?? before + 1, false];
      if (wasAsked) this.#follow();
      else if (this.#depth === before - 1) send({ type: "press", button: "back" });
      else send({ type: "open", page: addressedPage() ?? "main" });
    });
  }

  /**
   * @param {string} page
   * @param {number} depth
   */
  show(page, depth) {
    this.#wanted = { page, depth };
    if (!this.#isRewinding) this.#follow();
  }

  #follow() {
    const { page, depth } = this.#wanted;
    const hash = page === "main" ? "" : `#/${page}`;
    const address = location.pathname + location.search + hash;
    if (depth < this.#depth) {
      this.#isRewinding = true;
      return history.go(depth - this.#depth);
    }
    if (this.#depth < depth && !history.state) history.replaceState({ depth: this.#depth }, "", location.pathname + location.search);
    while (this.#depth < depth) history.pushState({ depth: ++this.#depth }, "", address);
    if (location.hash !== hash || history.state?.depth !== depth) history.replaceState({ depth }, "", address);
  }
}
