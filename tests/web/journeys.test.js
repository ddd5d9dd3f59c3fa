// The built site in a real browser. scripts/test-ports runs it; the tests named "quick" run in CI.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { test } from "node:test";
import { Finger, Keys, LAPTOP, PHONE, launch, serve } from "./visitor.js";

const { SHAKKI, SHAKKI_WEB, SHAKKI_WEB_EXHIBIT, SHAKKI_WINE } = process.env;
const FIRST_LESSON = ["d4e4", "d3f5", "c3e3 e3g5", "d4e4 e4f4", "d3e5", "e2e4", "e4d5"];

function journey(name, device, visit, folder = SHAKKI_WEB) {
  test(name, { skip: !folder }, async () => {
    const [site, browser] = [await serve(folder), await launch()];
    try {
      await visit(await browser.newContext({ locale: "en-GB", ...device }), site);
    } finally {
      site.close();
      await browser.close();
    }
  });
}

async function solve(visitor, moves) {
  await visitor.until(({ exercise }) => exercise?.state === "your-move");
  await visitor.play(moves);
  return visitor.until(({ exercise, board }) => exercise?.state === "solved" && !board.moving);
}

async function tactic(visitor) {
  await visitor.open("puzzles/tactics/hanging-piece/1");
  await solve(visitor, "e2b5");
}

async function lessonTacticGameAndReview(visitor) {
  await visitor.choose("start");
  for (const moves of FIRST_LESSON) {
    await solve(visitor, moves);
    await visitor.goOn();
  }
  await visitor.until(({ step, steps }) => step === steps);
  await tactic(visitor);
  await visitor.open("extras/play/computer");
  await visitor.choose("start-game");
  await visitor.play("e2e4");
  await visitor.until(({ game }) => game.fen.endsWith(" 2"));
  await visitor.open("extras/play/friend");
  await visitor.choose("start-game");
  await visitor.play("f2f3 e7e5 g2g4 d8h4");
  await visitor.choose("review");
  await visitor.until(({ review }) => review?.moments.includes(3));
  const { done } = (await visitor.screen()).progress;
  assert.ok(done >= 2);
  await sleep(500);
  assert.equal((await visitor.reload()).progress.done, done);
}

const isInstalled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

journey("quick: a lesson, a tactic, a game and its review by keys", LAPTOP, async (context, site) => {
  await lessonTacticGameAndReview(await Keys.arrive(context, site.address));
});

journey("the same by touch on a phone, offline after one visit", PHONE, async (context, site) => {
  const visitor = await Finger.arrive(context, site.address);
  await isInstalled(visitor.page);
  site.close();
  await context.setOffline(true);
  await visitor.reload();
  await lessonTacticGameAndReview(visitor);
});

journey("quick: a page has an address, and the browser's Back is Back", { ...LAPTOP, locale: "sv-FI" }, async (context, site) => {
  const visitor = await Keys.arrive(context, site.address);
  assert.equal((await visitor.press("Enter", "Enter")).lang, "sv");
  assert.equal(visitor.page.url(), `${site.address}#/rules/general`);
  await visitor.page.goBack();
  const { title } = await visitor.until(({ page }) => page === "rules");
  assert.equal(await visitor.page.textContent("h1"), title);
  const shared = await Keys.arrive(context, `${site.address}?lang=fi#/rules/knight`);
  await shared.until(({ page, lang }) => page === "rules/knight" && lang === "fi");
});

journey("two tabs and a new release lose nothing", LAPTOP, async (context, site) => {
  const [first, second] = [await Keys.arrive(context, site.address), await Keys.arrive(context, site.address)];
  await tactic(first);
  await second.open("puzzles/tactics/hanging-piece/2");
  await solve(second, "d8d4");
  await isInstalled(first.page);
  site.edit = (name, bytes) => (name === "/release.js" ? String(bytes).replace('version: "', 'version: "next') : bytes);
  await first.page.evaluate(async () => {
    const changed = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
    await (await navigator.serviceWorker.ready).update();
    await changed;
  });
  assert.equal((await first.reload()).progress.done, 2);
  assert.match(await first.page.evaluate(() => RELEASE.version), /^next/);
});

async function drop(page, name, text) {
  await page.evaluate(([name, text]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], name));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }, [name, text]);
}

journey("with storage refused it says so, and progress goes in a file", LAPTOP, async (context, site) => {
  const refusing = await context.browser().newContext({ locale: "en-GB", ...LAPTOP });
  await refusing.addInitScript(() => (IDBFactory.prototype.open = () => { throw new DOMException("no", "SecurityError"); }));
  const visitor = await Keys.arrive(refusing, `${site.address}#/puzzles/tactics/hanging-piece/1`);
  await visitor.play("e2b5");
  await visitor.until(({ texts }) => texts.some((text) => text.includes("browser")));
  await visitor.press("Escape", "Home", ...Array(12).fill("ArrowUp"), "ArrowLeft", "Enter", "PageDown");
  await visitor.choose("progress-file");
  const [download] = await Promise.all([visitor.page.waitForEvent("download"), visitor.press("Enter")]);
  const elsewhere = await Keys.arrive(context, site.address);
  await drop(elsewhere.page, download.suggestedFilename(), readFileSync(await download.path(), "utf8"));
  await elsewhere.until(({ progress }) => progress.done === 1);
  await drop(elsewhere.page, "narri.pgn", "1. f3 e5 2. g4 Qh4# 0-1");
  await elsewhere.until(({ steps }) => steps === 5);
});

journey("quick: nothing of ours runs while nothing moves", LAPTOP, async (context, site) => {
  await context.addInitScript(() => {
    globalThis.wakes = 0;
    for (const name of ["setTimeout", "setInterval", "requestAnimationFrame"]) {
      const own = globalThis[name];
      globalThis[name] = (work, ...rest) => own((...given) => (globalThis.wakes++, work(...given)), ...rest);
    }
  });
  const visitor = await Keys.arrive(context, site.address);
  await visitor.press("ArrowDown");
  await sleep(3000);
  const wakes = await visitor.page.evaluate(() => globalThis.wakes);
  await sleep(2000);
  assert.equal(await visitor.page.evaluate(() => globalThis.wakes), wakes);
});

journey("a published disc shows its pictures, and a kiosk forgets its visitor", LAPTOP, async (context, site) => {
  const visitor = await Keys.arrive(context, `${site.address}?kiosk&idle=1&lang=fi#/tarina`);
  await visitor.until(({ pictures }) => pictures?.length > 0);
  await visitor.until(({ attract }) => attract);
}, SHAKKI_WEB_EXHIBIT);

const KEYS = `ok,ok,wait 3000,next,ok,lang,home,open start,right,ok,wait 2000,ok,open puzzles/hard/3,wait 3000,ok,ok,wait 5000,
open games/1858-morphy-brunswick,ok,wait 20000,open course,ok,ok,next,open extras/players/fischer,down,info,back,
open extras/play/computer,ok,ok,ok,wait 9000,ok,ok,wait 9000,open puzzles/for-you,wait 3000,next`.split(/,\s*/);
const START = ["drive", "--lang", "en", "--seed", "7", "--size", "1280x720", "--date", "2027-01-05"];

/** Where things lie, and so where a line is cut, depends on who measures the text. */
const comparable = (screen) => JSON.parse(JSON.stringify(screen, (key, value) => (key === "rect" ? undefined : value)));

function driven([program, ...options]) {
  const lines = execFileSync(program, [...options, ...START], { input: KEYS.join("\n"), encoding: "utf8" }).trim().split("\n");
  return lines.map((line) => comparable(JSON.parse(line)));
}

journey("quick: the same keys give the same screens as natively", LAPTOP, async (context, site) => {
  const { page } = await Keys.arrive(context, site.address);
  const screens = await page.evaluate(
    (keys) => [shakki.startDrive({ lang: "en", seed: 7, today: "2027-01-05" }, [1280, 720]), ...keys.map(shakki.drive)],
    KEYS,
  );
  assert.deepEqual(screens.flatMap(({ overflow }) => overflow), []);
  assert.deepEqual(screens.map(comparable), driven([SHAKKI]));
});

test("and so they do under Wine", { skip: !SHAKKI_WINE }, () => {
  assert.deepEqual(driven(["wine", SHAKKI_WINE]), driven([SHAKKI]));
});
