// Keys, the pointer, gamepads and dropped files, as the player's inputs.

/** @type {Record<string, string>} */
const KEYS = {
  ArrowUp: "up", ArrowDown: "down", ArrowLeft: "left", ArrowRight: "right", Enter: "ok", Escape: "back", Backspace: "back",
  GoBack: "back", Home: "home", " ": "play", MediaPlayPause: "play", PageUp: "prev", PageDown: "next",
  MediaTrackPrevious: "prev", MediaTrackNext: "next", l: "lang", L: "lang", i: "info", I: "info", F1: "info",
};
const ARROWS = ["up", "down", "left", "right"];
/** By the Gamepad API's standard layout. */
const PAD_BUTTONS = ["ok", "back", "play", "lang", "prev", "next", "", "", "info", "home", "", "", ...ARROWS];
const STICK = { pushed: 0.6, released: 0.4 };
const REPEAT = { delay: 450, interval: 140 };
const LARGEST_FILE = 64 << 20;

/** @param {Send} send */
function listenToPads(send) {
  /** @type {Map<string, number>} */
  let held = new Map();
  let isPolling = false;
  // A pad tells nothing by itself, so it is looked at for as long as one is there.
  const poll = () => {
    const [pads, now, down] = [navigator.getGamepads().flatMap((pad) => pad ?? []), performance.now(), new Map()];
    for (const { buttons, axes: [x = 0, y = 0] } of pads) {
      const pushed = ARROWS.filter((arrow, way) => {
        const [travel, across] = [[-y, y, -x, x][way], Math.abs(way < 2 ? x : y)];
        return held.has(arrow) ? travel > STICK.released : travel > Math.max(STICK.pushed, across);
      });
      for (const button of [...PAD_BUTTONS.filter((name, index) => name && buttons[index]?.pressed), ...pushed]) {
        const due = held.get(button);
        const acts = due === undefined || (ARROWS.includes(button) && now >= due);
        if (acts && !down.has(button)) send({ type: "press", button, device: "pad" });
        down.set(button, acts ? now + (due === undefined ? REPEAT.delay : REPEAT.interval) : due);
      }
    }
    held = down;
    isPolling = pads.length > 0;
    if (isPolling) requestAnimationFrame(poll);
  };
  addEventListener("gamepadconnected", () => isPolling || poll());
}

/**
 * @param {File | undefined} file
 * @param {Send} send
 */
async function sendFile(file, send) {
  if (file) send({ type: "file", name: file.name }, new Uint8Array(await file.slice(0, LARGEST_FILE + 1).arrayBuffer()));
}

/** @param {Send} send */
export function pickFile(send) {
  const picker = Object.assign(document.createElement("input"), { type: "file" });
  picker.onchange = () => sendFile(picker.files?.[0], send);
  picker.click();
}

export function toggleFullScreen() {
  (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(() => {});
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Send} send
 */
export function listen(canvas, send) {
  addEventListener("keydown", (event) => {
    const button = /^\d$/.test(event.key) ? event.key : KEYS[event.key];
    const pressesOwnButton = event.target instanceof HTMLButtonElement && ["ok", "play"].includes(button);
    if (event.ctrlKey || event.metaKey || event.altKey || pressesOwnButton) return;
    if (event.key === "f" && !document.querySelector("#full-screen[hidden]")) toggleFullScreen();
    if (!button) return;
    event.preventDefault();
    if (!event.repeat || ARROWS.includes(button)) send({ type: "press", button, device: "keyboard" });
  });
  const place = (/** @type {PointerEvent} */ event) => ({
    x: Math.floor((event.offsetX * canvas.width) / canvas.clientWidth),
    y: Math.floor((event.offsetY * canvas.height) / canvas.clientHeight),
  });
  canvas.addEventListener("pointerdown", (event) => {
    if (event.isPrimary && event.button === 0) send({ type: "point", act: "down", ...place(event) });
  });
  canvas.addEventListener("pointermove", (event) => {
    if (event.isPrimary) send({ type: "point", act: event.buttons ? "drag" : "hover", ...place(event) });
  });
  canvas.addEventListener("pointerup", (event) => event.isPrimary && send({ type: "point", act: "up", ...place(event) }));
  canvas.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    if (event.button === 2) send({ type: "press", button: "back", device: "keyboard" });
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    sendFile(event.dataTransfer?.files[0], send);
  });
  listenToPads(send);
}
