// The prover in the browser against the native one: both prove the hardest built-in mates as `drive` opens them.
// Usage: node prover.bench.js NATIVE_RELEASE_BINARY WEB_FOLDER

import { execFileSync } from "node:child_process";
import { Keys, launch, serve } from "./visitor.js";

const [binary, folder] = process.argv.slice(2);
const lines = Array.from({ length: 120 }, (_, index) => [`open puzzles/hard/${index + 1}`, "wait 3000", "ok", "ok", "wait 9000"]).flat();
const [site, browser] = [await serve(folder), await launch()];
const { page } = await Keys.arrive(await browser.newContext(), site.address);

function natively(lines) {
  const started = performance.now();
  execFileSync(binary, ["drive", "--lang", "en", "--seed", "1"], { input: lines.join("\n"), maxBuffer: 1 << 28 });
  return performance.now() - started;
}

const inBrowser = (lines) =>
  page.evaluate((lines) => {
    shakki.startDrive({ lang: "en", seed: 1 }, [1920, 1080]);
    const started = performance.now();
    lines.forEach(shakki.drive);
    return performance.now() - started;
  }, lines);

for (const round of [1, 2, 3]) {
  const [native, web] = [natively(lines) - natively([]), await inBrowser(lines)];
  console.log(`round ${round}: ${native.toFixed(0)} ms natively, ${web.toFixed(0)} ms in the browser: ${(web / native).toFixed(2)}`);
}
site.close();
await browser.close();
