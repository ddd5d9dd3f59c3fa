// A server for the built site, and a visitor who has only the arrows, OK and Back, or only a finger.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
const PATIENCE = 60_000;

export const LAPTOP = { viewport: { width: 1280, height: 720 } };
export const PHONE = { viewport: { width: 390, height: 780 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

/** `site.edit` may change a file on its way out. */
export async function serve(folder) {
  const site = { edit: (name, bytes) => bytes };
  const server = createServer(async (request, response) => {
    const path = decodeURIComponent(new URL(request.url, "http://localhost").pathname).replace(/\/$/, "/index.html");
    const bytes = await readFile(join(folder, path)).catch(() => undefined);
    response.writeHead(bytes ? 200 : 404, { "Content-Type": TYPES[extname(path)] ?? "application/octet-stream" });
    response.end(bytes && site.edit(path, bytes));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return Object.assign(site, { address: `http://127.0.0.1:${server.address().port}/`, close });
}

export const launch = () => chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });

export class Visitor {
  static async arrive(context, address) {
    const page = await context.newPage();
    const visitor = new this();
    Object.assign(visitor, { page, faults: [] });
    page.on("pageerror", (error) => visitor.faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && visitor.faults.push(message.text()));
    page.on("request", (request) => request.url().includes(new URL(address).host) || visitor.faults.push(request.url()));
    await page.goto(address);
    await visitor.until(() => true);
    return visitor;
  }

  screen() {
    return this.page.evaluate(() => globalThis.shakki?.screen());
  }

  async until(holds) {
    for (const end = Date.now() + PATIENCE; ; await sleep(30)) {
      const screen = await this.screen();
      assert.deepEqual([this.faults, screen?.overflow ?? []], [[], []]);
      if (screen && holds(screen)) return screen;
      assert.ok(Date.now() < end, `${holds} is not true of ${JSON.stringify(screen)}`);
    }
  }

  async open(page) {
    await this.page.evaluate((page) => (location.hash = `#/${page}`), page);
    await this.until((screen) => screen.page === page);
  }

  async reload() {
    await this.page.reload();
    return this.until(() => true);
  }

  async play(moves) {
    for (const move of moves.split(" ")) {
      const { picker } = await this.until((screen) => screen.picker && !screen.board.moving);
      if (picker.selected !== move.slice(0, 2)) await this.pick(move.slice(0, 2));
      await this.pick(move.slice(2));
    }
  }
}

export class Keys extends Visitor {
  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
    return this.screen();
  }

  async choose(id) {
    const { items, focus } = await this.until((screen) => screen.items.some((item) => item.id === id));
    await this.press(...Array(items.findIndex((item) => item.id === id) - focus).fill("ArrowDown"), "Enter");
  }

  /** A hopping cursor may overshoot, so each square's next visit tries another arrow. */
  async pick(square) {
    const visits = new Map();
    for (let { picker } = await this.screen(), presses = 0; picker.cursor !== square; presses++) {
      assert.ok(presses < 200, `${square} is out of reach`);
      const [across, up] = [0, 1].map((at) => (square.charCodeAt(at) - picker.cursor.charCodeAt(at)) * (picker.flipped ? -1 : 1));
      const arrows = Object.entries({ ArrowRight: across, ArrowLeft: -across, ArrowUp: up, ArrowDown: -up }).sort((a, b) => b[1] - a[1]);
      const tried = visits.get(picker.cursor) ?? 0;
      visits.set(picker.cursor, tried + 1);
      const screen = await this.press(arrows[tried % 4][0]);
      ({ picker } = screen.focus === null ? screen : await this.press("ArrowDown"));
    }
    await this.press("Enter");
  }

  goOn() {
    return this.press("Enter");
  }
}

export class Finger extends Visitor {
  async tap([x, y, width, height]) {
    const density = await this.page.evaluate(() => document.querySelector("canvas").width / innerWidth);
    await this.page.touchscreen.tap((x + width / 2) / density, (y + height / 2) / density);
  }

  async choose(id) {
    const { items } = await this.until((screen) => screen.items.some((item) => item.id === id));
    await this.tap(items.find((item) => item.id === id).rect);
  }

  async pick(square) {
    const { rect: [x, y, width], flipped } = (await this.screen()).picker;
    const [file, rank] = [square.charCodeAt(0) - 97, Number(square[1]) - 1];
    const [column, row, side] = flipped ? [7 - file, rank, width / 8] : [file, 7 - rank, width / 8];
    await this.tap([x + column * side, y + row * side, side, side]);
  }

  async goOn() {
    await this.tap(Object.values((await this.screen()).board.pieces)[0]);
  }
}
