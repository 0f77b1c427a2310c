// Runs the classifier off the page's thread, so that neither compiling nor training stalls the page.

import init, { Classifier } from "./module.js";

const tell = (kind, details) => postMessage({ kind, ...details });

// A turn of the event loop. A timer would do too, but browsers delay nested ones by 4 ms.
const channel = new MessageChannel();
const nextTurn = () =>
  new Promise((resolve) => {
    channel.port1.onmessage = resolve;
    channel.port2.postMessage(null);
  });

let classifier;

const requests = {
  async train({ wantsWebGpu, epochs }) {
    await init();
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
  requests[data.kind](data).catch((error) => tell("failed", { message: error.message }));
