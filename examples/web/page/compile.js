// Makes WebGPU compile kernels in the background.
//
// wgpu knows only `createComputePipeline`, which Chromium runs on the thread that also paints, so
// the page freezes even though a worker called it. This calls the async form in its place, and holds
// back the device's later commands, in their order, until the pipeline is there.

// The end of the commands that are held back, or null if there are none.
let backlog = null;

// A command that fails must not stop those behind it.
function enqueue(command) {
  const result = (backlog ?? Promise.resolve()).then(command);
  const end = result.then(release, release);
  function release() {
    if (backlog === end) backlog = null;
  }
  backlog = end;
  return result;
}

// Stands for an object that is made later, as its `value`.
class Later {}

// An array may be a view of wasm's memory, which will have changed by the time that it is used.
const keep = (args) => args.map((arg) => (ArrayBuffer.isView(arg) ? arg.slice() : arg));
const resolve = (arg) =>
  arg instanceof Later ? arg.value : Array.isArray(arg) ? arg.map(resolve) : arg;

// Runs a command now, or after those that are held back. Its promise, if any, holds back nothing.
function inOrder(command, args) {
  if (!backlog) return command(args.map(resolve));
  const kept = keep(args);
  return enqueue(() => [command(kept.map(resolve))]).then(([result]) => result);
}

// Stands for an encoder, a pass or a command buffer, and calls each of its methods in order.
function encoder(make, args) {
  const later = new Later();
  inOrder((resolved) => void (later.value = make(resolved)), args);
  const method = (name) => (...args) => encoder((resolved) => later.value[name](...resolved), args);
  return new Proxy(later, { get: (_, name) => (name === "value" ? later.value : method(name)) });
}

function replace(type, name, replacement) {
  const original = type.prototype[name];
  type.prototype[name] = function (...args) {
    return replacement((resolved) => original.apply(this, resolved), args, this);
  };
}

export function compileInBackground() {
  if (!navigator.gpu) return;
  replace(GPUDevice, "createComputePipeline", (create, args, device) => {
    // Such a pipeline is asked for its layout at once.
    if (args[0].layout === "auto") return create(args);
    const pipeline = new Later();
    // After a failure, the blocking form reports the error where wgpu listens for it.
    const compiled = device.createComputePipelineAsync(...args).catch(() => create(args));
    enqueue(async () => (pipeline.value = await compiled));
    return pipeline;
  });
  replace(GPUDevice, "createCommandEncoder", encoder);
  for (const name of ["writeBuffer", "submit", "onSubmittedWorkDone"]) {
    replace(GPUQueue, name, inOrder);
  }
  for (const name of ["mapAsync", "destroy"]) replace(GPUBuffer, name, inOrder);
}
