// Starts the player, gives it a turn for each input or when something is due, and carries out what it asks.

import { Address, addressedPage } from "./address.js";
import { listen, pickFile, toggleFullScreen } from "./controls.js";
import { Program, download } from "./program.js";
import { Reader, element } from "./reader.js";
import { Sound } from "./sound.js";
import { Storage } from "./storage.js";
import { Thinker } from "./thinker.js";

const FRAME = 17;
const MOST_PIXELS = 3840 * 2160;
const SIDES = { least: 240, most: 8192 };
/** A screen narrower than this, in CSS pixels, is a phone's. */
const PHONE = 600;
const USUAL_IDLE = 90;

const options = new URLSearchParams(location.search);
const isKiosk = options.has("kiosk");
const canvas = /** @type {HTMLCanvasElement} */ (element("canvas"));

function today() {
  return options.get("date") ?? new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** The canvas's size in the screen's own pixels. */
function sharpSize() {
  const { width, height } = canvas.getBoundingClientRect();
  const density = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (width * height || 1)));
  const scale = Math.max(density, SIDES.least / Math.max(1, Math.min(width, height)));
  return [width, height].map((side) => Math.min(SIDES.most, Math.max(SIDES.least, Math.round(side * scale))));
}

/**
 * @param {string} name
 * @param {string} text
 */
function saveFile(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/toml" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

/** @param {unknown} error */
function fail(error) {
  console.error(error);
  element("#loading").hidden = element("#failure").hidden = false;
  element("progress").hidden = true;
}

async function start() {
  const progress = /** @type {HTMLProgressElement} */ (element("progress"));
  const loadingDisc = fetch("disc.json").then((response) => response.json());
  const module = await download((share) => (progress.value = share));
  const program = await Program.of(module);
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
  const [storage, sound, thinker] = [new Storage(program, turn), new Sound(program, turn), new Thinker(module, turn)];
  const [reader, address] = [new Reader(turn), isKiosk ? undefined : new Address(turn)];
  let size = sharpSize();
  let cancelWake = () => {};
  /** A hidden page's time is no part of a film or a game's clock. */
  let pause = { since: document.hidden ? performance.now() : undefined, total: 0 };

  /** @param {Task} task */
  async function carryOut(task) {
    if (task.type === "think") thinker.think(task.id, task.job);
    if (task.type === "speak") sound.speak(task);
    if (task.type === "hush") sound.hush();
    if (task.type === "sound") sound.play(task.cue, task.volume);
    if (task.type === "download") saveFile(task.name, task.text);
    if (task.type === "pick-file") pickFile(turn);
    if (task.type === "fetch") {
      const bytes = await fetch(task.address).then((response) => response.arrayBuffer()).catch(() => []);
      turn({ type: "picture", address: task.address }, new Uint8Array(bytes));
    }
  }

  /** @param {Outcome} outcome */
  function paint({ pixels, damage }) {
    const [width, height] = size;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const image = new ImageData(program.view(pixels, 4 * width * height), width, height);
    for (const box of damage) context.putImageData(image, 0, 0, ...box);
  }

  /** @param {number | null} wake */
  function sleep(wake) {
    cancelWake();
    if (wake === null || document.hidden) return;
    const isFrame = wake <= FRAME;
    const id = isFrame ? requestAnimationFrame(() => turn()) : setTimeout(() => turn(), Math.ceil(wake));
    cancelWake = () => (isFrame ? cancelAnimationFrame(id) : clearTimeout(id));
  }

  /**
   * @param {Parameters<Send>[0]} [input]
   * @param {Uint8Array} [bytes]
   */
  function turn(input, bytes) {
    try {
      const now = (pause.since ?? performance.now()) - pause.total;
      /** @type {Outcome} */
      const outcome = program.ask({ type: "turn", now, today: today(), size, input }, bytes);
      paint(outcome);
      sleep(outcome.wake);
      outcome.tasks.forEach(carryOut);
      if (outcome.hasUnsaved && (input || outcome.hasNews)) storage.save();
      if (outcome.hasNews) reader.show(program.ask({ type: "screen" }));
      address?.show(outcome.page, outcome.depth);
      element("#full-screen").ariaLabel = element("#full-screen").title = outcome.fullScreen;
    } catch (error) {
      // Nobody is there to reload a kiosk.
      if (isKiosk) setTimeout(() => location.reload(), 5000);
      fail(error);
    }
  }

  const disc = await loadingDisc;
  program.ask({
    type: "start",
    lang: options.get("lang"),
    browserLanguages: navigator.languages,
    page: addressedPage(),
    idle: isKiosk ? Math.min(86_400, Math.abs(Math.trunc(Number(options.get("idle"))))) || USUAL_IDLE : undefined,
    largeText: options.has("large-text"),
    reducedMotion: matchMedia("(prefers-reduced-motion: reduce)").matches,
    isSmall: Math.min(innerWidth, innerHeight) < PHONE && matchMedia("(pointer: coarse)").matches,
    isTouched: matchMedia("(pointer: coarse)").matches,
    today: today(),
    seed: Math.floor(2 ** 32 + Math.random() * 2 ** 46),
    stored: isKiosk ? undefined : await storage.read(),
    disc,
  });
  turn();
  listen(canvas, turn);
  const resize = () => {
    size = sharpSize();
    turn();
  };
  addEventListener("resize", resize);
  document.addEventListener("visibilitychange", () => {
    const now = performance.now();
    pause = document.hidden ? { ...pause, since: now } : { since: undefined, total: pause.total + now - (pause.since ?? now) };
    turn(document.hidden ? { type: "closing" } : undefined);
  });
  element("#loading").hidden = true;
  element("#full-screen").hidden = isKiosk || !document.fullscreenEnabled;
  element("#full-screen").addEventListener("click", () => {
    toggleFullScreen();
    element("#full-screen").blur();
  });
  globalThis.shakki = {
    screen: () => program.ask({ type: "screen" }),
    startDrive: (begin, screen) => program.ask({ type: "start-drive", start: { today: today(), disc, ...begin }, size: screen }),
    drive: (line) => program.ask({ type: "drive", line }),
  };
  // It is refused on plain HTTP, and the page then needs its network.
  navigator.serviceWorker?.register("offline.js", { updateViaCache: "none" }).catch(() => {});
}

start().catch(fail);
