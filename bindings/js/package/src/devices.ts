/** Devices, their memory, and random numbers. */

import * as native from "./native.js";

/** Sends new tensors to a device, and gives its name. `best` is a hardware GPU if there is one, else the CPU. */
export async function useDevice(name: "best" | "cpu" | "wgpu"): Promise<string> {
  const hasWebGpu = "gpu" in (globalThis.navigator ?? {});
  if (name === "wgpu" && !hasWebGpu) {
    throw new Error("there is no WebGPU here: browsers offer it over HTTPS and on localhost");
  }
  return native.use_device(name === "best" && !hasWebGpu ? "cpu" : name);
}

/** Computes every live tensor of the default device, and waits for it. */
export function synchronize(): Promise<void> {
  return native.sync();
}

/** The tensors that have not been freed, and the bytes in use on the default device. */
export function memory(): { tensors: number; bytes: number } {
  return { tensors: native.live_tensors(), bytes: native.live_bytes() };
}

/** Restarts the default random numbers. Until then the system gives the seed. */
export function manualSeed(seed: number | bigint): void {
  native.manual_seed(BigInt(seed));
}
