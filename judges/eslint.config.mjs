import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["judges/**"], languageOptions: { globals: globals.node } },
  { files: ["captures/**"], languageOptions: { globals: globals.browser, sourceType: "script" } },
  {
    files: ["instrument/**"],
    rules: {
      // tsc checks these names, against Frida's own declarations.
      "no-undef": "off",
      "no-restricted-syntax": [
        "error",
        { selector: "Identifier[name='Infinity']", message: "It is NaN in Frida's Windows wheels." },
      ],
    },
  },
];
