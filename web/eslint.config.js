import js from "@eslint/js";

// TypeScript knows each file's globals, and checks that every name is defined.
export default [js.configs.recommended, { rules: { "no-undef": "off" } }];
