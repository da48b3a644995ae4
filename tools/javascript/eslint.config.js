// Run from the checkout's root, which the patterns start at.
import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["bindings/**"], languageOptions: { globals: globals["shared-node-browser"] } },
  {
    files: ["examples/phone/*", "examples/server/page/*"],
    languageOptions: { globals: globals.browser },
  },
  { files: ["examples/phone/hosted/*"], languageOptions: { globals: globals.serviceworker } },
  { files: ["tests/**"], languageOptions: { globals: globals.nodeBuiltin } },
];
