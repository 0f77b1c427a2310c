// Runs the classifier off the page's thread, so that training does not stall the page.

import { compileInBackground } from "./compile.js";
import init, { Classifier } from "./module.js";

const tell = (kind, details) => postMessage({ kind, ...details });

// A turn of the event loop. A timer would do too, but browsers delay nested ones by 4 ms.
const channel = new MessageChannel();
const nextTurn = () =>
  new Promise((resolve) => {
    channel.port1.onmessage = resolve;
    channel.port2.postMessage(null);
  });

compileInBackground();
let classifier;

const requests = {
  async train({ wantsWebGpu, epochs }) {
    try {
      await init();
    } catch (error) {
      const trouble = error instanceof WebAssembly.CompileError ? "unsupported" : "download";
      return tell("failed", { trouble, cause: error.message });
    }
    classifier = await Classifier.open(wantsWebGpu);
    const { device, hardware, obstacle } = classifier;
    tell("opened", { device, hardware, obstacle });
    await classifier.train(epochs, {
      step(step, steps, loss) {
        tell("step", { step, steps, loss });
        return nextTurn();
      },
      epoch: (epoch, accuracy) => tell("epoch", { epoch, accuracy }),
    });
    tell("trained");
  },

  async predict({ pixels }) {
    tell("predicted", { probabilities: await classifier.predict(pixels) });
  },
};

onmessage = ({ data }) =>
  requests[data.kind](data).catch((error) => tell("failed", { cause: error.message }));
