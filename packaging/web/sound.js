// The player's cues, a curator's recordings, and the browser's own voices.

const RATE = 22050;

/** The same steps as the native program's. */
const gain = (/** @type {number} */ volume) => (volume / 10) ** 1.5;

export class Sound {
  /** @type {AudioContext | undefined} */
  #context;
  /** @type {Map<string, AudioBuffer>} */
  #cues = new Map();
  #playing = 0;
  #hush = () => {};

  /**
   * @param {import("./program.js").Program} program
   * @param {Send} send
   */
  constructor(program, send) {
    this.program = program;
    this.send = send;
    // Some browsers start to list their voices only when asked.
    globalThis.speechSynthesis?.getVoices();
  }

  /**
   * @param {string} cue
   * @param {number} volume
   */
  play(cue, volume) {
    if (volume === 0 || navigator.userActivation?.hasBeenActive === false) return;
    const context = (this.#context ??= new AudioContext());
    if (!this.#cues.has(cue)) {
      const samples = new Float32Array(this.program.ask({ type: "samples", cue }));
      const buffer = context.createBuffer(1, samples.length, RATE);
      buffer.copyToChannel(samples, 0);
      this.#cues.set(cue, buffer);
    }
    const source = new AudioBufferSourceNode(context, { buffer: this.#cues.get(cue) });
    source.connect(new GainNode(context, { gain: gain(volume) })).connect(context.destination);
    // A running context keeps the sound card awake.
    source.onended = () => --this.#playing || context.suspend();
    this.#playing++;
    context.resume();
    source.start();
  }

  hush() {
    this.#hush();
    this.#hush = () => {};
  }

  /** @param {Extract<Task, { type: "speak" }>} task */
  speak(task) {
    this.hush();
    const done = () => this.send({ type: "spoken", id: task.id });
    if (task.recording) {
      const audio = Object.assign(new Audio(task.recording), { volume: gain(task.volume), onended: done });
      let isWanted = true;
      this.#hush = () => {
        isWanted = false;
        audio.pause();
      };
      audio.play().catch(() => isWanted && this.speak({ ...task, recording: null }));
      return;
    }
    // Any other voice would send the words to a server.
    const voices = globalThis.speechSynthesis?.getVoices().filter((voice) => voice.localService);
    const voice = voices?.find((each) => each.lang.split(/[-_]/)[0] === task.lang.split("-")[0]);
    if (!voice || !task.text) return queueMicrotask(done);
    const utterance = new SpeechSynthesisUtterance(task.text);
    speechSynthesis.speak(Object.assign(utterance, { voice, lang: voice.lang, volume: gain(task.volume), onend: done, onerror: done }));
    this.#hush = () => speechSynthesis.cancel();
  }
}
