// The record in IndexedDB, whose transactions keep two tabs from writing over each other.

const STORE = "progress";
// Each copy of the program on a site has a record of its own.
const KEY = new URL(".", location.href).pathname;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export class Storage {
  /** @type {IDBDatabase | undefined} */
  #database;
  #isSaving = false;
  #hasTold = false;

  /**
   * @param {import("./program.js").Program} program
   * @param {Send} send
   */
  constructor(program, send) {
    this.program = program;
    this.send = send;
  }

  async #store(/** @type {IDBTransactionMode} */ mode) {
    if (!this.#database) {
      const opening = indexedDB.open("shakki");
      opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
      this.#database = await result(opening);
      this.#database.onclose = () => (this.#database = undefined);
    }
    return this.#database.transaction(STORE, mode).objectStore(STORE);
  }

  /** @returns {Promise<string | undefined>} */
  async read() {
    try {
      return await result((await this.#store("readonly")).get(KEY));
    } catch {
      return undefined;
    }
  }

  /** What cannot be stored is tried again at the next change on the screen. */
  async save() {
    if (this.#isSaving) return;
    this.#isSaving = true;
    try {
      do {
        const store = await this.#store("readwrite");
        const merged = this.program.ask({ type: "merge", stored: (await result(store.get(KEY))) ?? "" });
        if (merged !== null) store.put(merged, KEY);
        await new Promise((resolve, reject) => {
          store.transaction.oncomplete = resolve;
          store.transaction.onabort = reject;
        });
      } while (this.program.ask({ type: "stored" }));
    } catch {
      if (!this.#hasTold) this.send({ type: "storage-refused" });
      this.#hasTold = true;
    }
    this.#isSaving = false;
  }
}
