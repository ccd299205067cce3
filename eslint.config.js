import js from "@eslint/js";

export default [
  { ignores: ["target", "dist", "training/runs"] },
  js.configs.recommended,
  {
    // tsc finds undefined names, and knows the declaration files.
    rules: { "no-undef": "off", eqeqeq: "error", "prefer-const": "error" },
  },
];
