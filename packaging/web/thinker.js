// Keeps one worker on the latest job. A search cannot be interrupted, so an unwanted one ends with its worker.

export class Thinker {
  /** @type {Worker | undefined} */
  #worker;
  #isBusy = false;

  /**
   * @param {WebAssembly.Module} module
   * @param {Send} send
   */
  constructor(module, send) {
    this.module = module;
    this.send = send;
  }

  /**
   * @param {number} id
   * @param {number[] | null} job
   */
  think(id, job) {
    if (this.#isBusy) {
      this.#worker?.terminate();
      this.#worker = undefined;
    }
    this.#isBusy = job !== null;
    if (job) (this.#worker ??= this.#start()).postMessage({ module: this.module, id, job });
  }

  #start() {
    const worker = new Worker("worker.js", { type: "module" });
    worker.addEventListener("message", ({ data: { id, answer } }) => {
      if (worker !== this.#worker) return;
      this.#isBusy = false;
      this.send({ type: "answer", id }, answer);
    });
    return worker;
  }
}
