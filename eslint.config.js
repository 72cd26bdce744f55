import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default typescript.config(
  { ignores: ["js/dist"] },
  js.configs.recommended,
  typescript.configs.strict,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
  },
  {
    // The judge calls these, and gives them a queue.
    files: ["tests/solutions/*"],
    languageOptions: { globals: { Queue: "readonly" } },
    rules: { "@typescript-eslint/no-unused-vars": "off" },
  },
);
