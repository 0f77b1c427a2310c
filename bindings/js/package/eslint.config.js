import js from "@eslint/js";
import typescript from "typescript-eslint";

export default [
  { ignores: ["dist", "src/native*"] },
  js.configs.recommended,
  ...typescript.configs.recommended,
];
