/** Loads the WebAssembly module, before the rest of the package runs. */

import start from "./native.js";

const url = new URL("native_bg.wasm", import.meta.url);

async function readFile(): Promise<Uint8Array<ArrayBuffer>> {
  // In a variable, so that a bundler for browsers does not look for it.
  const files = "node:fs/promises";
  return (await import(/* @vite-ignore */ /* webpackIgnore: true */ files)).readFile(url);
}

await start({ module_or_path: url.protocol === "file:" ? await readFile() : url });
