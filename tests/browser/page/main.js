// What the tests call inside the browser.

import init, * as checks from "./module.js";

globalThis.check = async (name, ...parameters) => {
  await init();
  return checks[name](...parameters);
};

// Compiles shaders for a device with the default limits, and gives a line for each fault.
globalThis.compile = async (shaders) => {
  const adapter = await navigator.gpu.requestAdapter();
  const device = await adapter.requestDevice({ requiredFeatures: [...adapter.features] });
  const faultOf = async ({ name, code, link }) => {
    device.pushErrorScope("validation");
    const module = device.createShaderModule({ code });
    let error = await device.popErrorScope();
    if (link && !error) {
      const pipeline = device.createComputePipelineAsync({ layout: "auto", compute: { module } });
      await pipeline.catch((refusal) => (error = refusal));
    }
    return error ? [`${name}: ${error.message}`] : [];
  };
  return (await Promise.all(shaders.map(faultOf))).flat();
};
