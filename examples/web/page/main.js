// Connects the page to the worker that trains.

import { LossChart } from "./chart.js";
import { Pad } from "./pad.js";

const EPOCHS = 10;

const element = (id) => document.getElementById(id);
const show = (id, text) => (element(id).textContent = text);

const chart = new LossChart(element("chart"));
const pad = new Pad(element("pad"), element("seen"), predict);
const bars = Array.from({ length: 10 }, (_, digit) => {
  const bar = element("bar").content.firstElementChild.cloneNode(true);
  bar.querySelector("span").textContent = digit;
  return element("bars").appendChild(bar);
});

let worker;
// One prediction is asked for at a time. What is drawn meanwhile waits for the next.
let canPredict = false;
let isStale = false;

function predict() {
  const pixels = pad.pixels();
  isStale = pixels !== null && !canPredict;
  if (pixels === null) {
    showPrediction(null);
  } else if (canPredict) {
    canPredict = false;
    worker.postMessage({ kind: "predict", pixels });
  }
}

function showPrediction(probabilities) {
  const best = probabilities?.indexOf(Math.max(...probabilities));
  show("guess", best ?? "–");
  show("confidence", probabilities ? `${Math.round(100 * probabilities[best])}% sure` : "");
  bars.forEach((bar, digit) => {
    bar.style.setProperty("--share", probabilities?.[digit] ?? 0);
    bar.classList.toggle("best", digit === best);
  });
}

function setState(state, status) {
  document.body.dataset.state = state;
  show("status", status);
}

const replies = {
  opened({ device, hardware, obstacle }) {
    show("device", device === "wgpu" ? "WebGPU" : "CPU");
    show("hardware", hardware);
    show("notice", obstacle ? `Training on the CPU, since ${obstacle}.` : "");
    setState("training", "Compiling kernels…");
    canPredict = true;
    predict();
  },
  step({ step, steps, loss }) {
    chart.add(loss, steps);
    show("loss", loss.toFixed(3));
    show("status", `Step ${step} of ${steps}`);
    element("progress").value = step / steps;
  },
  epoch({ epoch, accuracy }) {
    show("epoch", `${epoch} / ${EPOCHS}`);
    show("accuracy", `${(100 * accuracy).toFixed(1)}%`);
    predict();
  },
  trained: () => setState("trained", "Trained"),
  predicted({ probabilities }) {
    canPredict = true;
    showPrediction(pad.isEmpty() ? null : probabilities);
    if (isStale) predict();
  },
  failed({ message }) {
    setState("failed", "Stopped");
    show("notice", message || "The worker could not be started.");
  },
};

function train() {
  worker?.terminate();
  canPredict = false;
  chart.clear();
  showPrediction(null);
  element("progress").value = 0;
  for (const id of ["accuracy", "loss", "epoch", "device"]) show(id, "–");
  for (const id of ["hardware", "notice"]) show(id, "");
  setState("loading", "Loading…");
  worker = new Worker("worker.js", { type: "module" });
  worker.onmessage = ({ data }) => replies[data.kind](data);
  worker.onerror = replies.failed;
  const wantsWebGpu = element("wanted").value === "wgpu";
  worker.postMessage({ kind: "train", wantsWebGpu, epochs: EPOCHS });
}

element("wanted").onchange = train;
element("again").onclick = train;
element("clear").onclick = () => pad.clear();
train();
