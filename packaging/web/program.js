// The WebAssembly program, and the one way to call it. src/web/exports.rs is the other end.

/** @typedef {{ memory: WebAssembly.Memory, room(length: number): number, call(length: number): number }} Exports */

export class Program {
  /** @param {WebAssembly.Module} module */
  static async of(module) {
    const instance = await WebAssembly.instantiate(module, { page: { milliseconds: () => performance.now() } });
    return new Program(/** @type {Exports} */ (/** @type {unknown} */ (instance.exports)));
  }

  /** @param {Exports} exports */
  constructor(exports) {
    this.exports = exports;
  }

  /**
   * It holds only until the next call, which may move the memory.
   * @param {number} place
   * @param {number} length
   */
  view(place, length) {
    return new Uint8ClampedArray(this.exports.memory.buffer, place >>> 0, length);
  }

  /**
   * @param {object} request
   * @param {ArrayLike<number>} [bytes]
   */
  call(request, bytes = []) {
    const json = new TextEncoder().encode(JSON.stringify(request));
    const room = this.view(this.exports.room(json.length + bytes.length), json.length + bytes.length);
    room.set(json);
    room.set(bytes, json.length);
    const length = this.exports.call(json.length);
    const answer = new Uint8Array(this.view(this.exports.room(Math.abs(length)), Math.abs(length)));
    if (length < 0) throw new Error(new TextDecoder().decode(answer));
    return answer;
  }

  /**
   * @param {object} request
   * @param {Uint8Array} [bytes]
   */
  ask(request, bytes) {
    return JSON.parse(new TextDecoder().decode(this.call(request, bytes)));
  }
}

/** @param {(share: number) => void} showProgress */
export async function download(showProgress) {
  const response = await fetch(RELEASE.program);
  if (!response.ok || !response.body) throw new Error(`${RELEASE.program}: ${response.status}`);
  let loaded = 0;
  const counting = new TransformStream({
    transform(chunk, stream) {
      loaded += chunk.length;
      showProgress(loaded / RELEASE.bytes);
      stream.enqueue(chunk);
    },
  });
  // Not every server knows the type.
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(response.body.pipeThrough(counting), { headers }));
}
