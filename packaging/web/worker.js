// Runs searches, so that they never hold up a frame.

import { Program } from "./program.js";

/** @type {Promise<Program> | undefined} */
let program;

addEventListener("message", async ({ data: { module, id, job } }) => {
  program ??= Program.of(module);
  postMessage({ id, answer: (await program).call({ type: "think" }, job) });
});
