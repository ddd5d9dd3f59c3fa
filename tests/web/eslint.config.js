import js from "@eslint/js";
import globals from "globals";

const published = { RELEASE: "readonly", DISC: "readonly", shakki: "readonly" };

export default [
  js.configs.recommended,
  { files: ["packaging/web/*.js"], languageOptions: { globals: { ...globals.browser, ...globals.serviceworker, ...published } } },
  { files: ["tests/web/*.js"], languageOptions: { globals: { ...globals.browser, ...globals.node, ...published } } },
];
