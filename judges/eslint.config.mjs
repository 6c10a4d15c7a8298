import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["judges/**"], languageOptions: { globals: globals.node } },
  { files: ["captures/**"], languageOptions: { globals: globals.browser, sourceType: "script" } },
  // tsc checks these names, against Frida's own declarations.
  { files: ["instrument/**"], rules: { "no-undef": "off" } },
];
