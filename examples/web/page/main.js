// Connects the page to the worker that trains.

import { LossChart } from "./chart.js";
import { hideNotice, showNotice } from "./notice.js";
import { INK, Pad } from "./pad.js";
import { SIDE, toPixels } from "./pixels.js";

const EPOCHS = 10;
// What each state means for a guess.
const READINESS = {
  loading: "Getting ready…",
  training: "It is still learning…",
  trained: "It is ready to read",
  failed: "It has stopped",
};

const element = (id) => document.getElementById(id);
const show = (id, text) => (element(id).textContent = text);

const menu = element("wanted");
const chart = new LossChart(element("chart"));
const pad = new Pad(element("pad"), read);
const bars = Array.from({ length: 10 }, (_, digit) => {
  const bar = element("bar").content.firstElementChild.cloneNode(true);
  bar.querySelector("span").textContent = digit;
  return element("bars").appendChild(bar);
});

let worker;
// What the network is to read, or null while the pad is empty.
let pixels = null;
// One prediction is asked for at a time. What is drawn meanwhile waits for the next.
let canPredict = false;
let isStale = false;

function read(ink) {
  pixels = ink.length ? toPixels(ink) : null;
  const image = new ImageData(SIDE, SIDE);
  pixels?.forEach((share, at) => image.data.set([...INK, 255 * share], 4 * at));
  element("seen").getContext("2d", { willReadFrequently: true }).putImageData(image, 0, 0);
  element("hint").hidden = pixels !== null;
  predict();
}

function predict() {
  isStale = pixels !== null && !canPredict;
  element("guess").ariaBusy = pixels !== null && worker !== null;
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
  show("confidence", probabilities ? `${Math.round(100 * probabilities[best])}% sure` : "No guess");
  bars.forEach((bar, digit) => {
    bar.style.setProperty("--share", probabilities?.[digit] ?? 0);
    bar.classList.toggle("best", digit === best);
  });
}

function setState(state, status) {
  document.body.dataset.state = state;
  show("status", status);
  show("readiness", READINESS[state]);
}

function stop() {
  if (worker) worker.onmessage = worker.onerror = null;
  worker?.terminate();
  [worker, canPredict] = [null, false];
  showPrediction(null);
}

function fail(trouble, cause) {
  stop();
  element("guess").ariaBusy = false;
  if (document.body.dataset.state === "loading") show("device", "Not started");
  setState("failed", "Stopped");
  showNotice(trouble ?? (menu.value === "wgpu" ? "gpu" : "other"), cause);
}

const replies = {
  opened({ device, hardware, obstacle }) {
    menu.value = device;
    show("device", device === "wgpu" ? "WebGPU" : "CPU");
    show("hardware", hardware);
    if (obstacle) showNotice(isSecureContext ? "noWebGpu" : "insecure", obstacle);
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
    showPrediction(pixels && probabilities);
    if (isStale) predict();
    else element("guess").ariaBusy = false;
  },
  failed: ({ trouble, cause }) => fail(trouble, cause),
};

function train() {
  stop();
  hideNotice();
  chart.clear();
  element("progress").value = 0;
  for (const id of ["accuracy", "loss", "epoch"]) show(id, "–");
  show("device", "Loading…");
  show("hardware", "");
  setState("loading", "Loading…");
  worker = new Worker("worker.js", { type: "module" });
  worker.onmessage = ({ data }) => replies[data.kind](data);
  // The event for a script that could not be fetched has no message.
  worker.onerror = ({ message }) => fail(message ? null : "download", message);
  worker.postMessage({ kind: "train", wantsWebGpu: menu.value === "wgpu", epochs: EPOCHS });
}

// The address keeps the choice, for a reload and for the Back button.
function choose(device) {
  const address = new URL(location);
  address.searchParams.set("device", (menu.value = device));
  history.replaceState(null, "", address);
  train();
}

menu.onchange = () => choose(menu.value);
element("use-cpu").onclick = () => choose("cpu");
element("again").onclick = element("retry").onclick = train;
element("clear").onclick = () => pad.clear();
menu.value = new URLSearchParams(location.search).get("device") === "cpu" ? "cpu" : "wgpu";
train();
