// Tells a visitor what has gone wrong, and what to do next.

const element = (id) => document.getElementById(id);

// Each trouble's text, and the buttons that it offers.
const TROUBLES = {
  noWebGpu: [
    "This browser offers no WebGPU, so the network trains on your CPU. Go ahead and draw. " +
      "For your graphics card, try a newer browser.",
  ],
  insecure: [
    "WebGPU needs a secure page, so the network trains on your CPU. Go ahead and draw. " +
      "For your graphics card, open this page at an https:// address.",
  ],
  download: [
    "Part of this page could not be downloaded. Check your connection, and try again.",
    "retry",
  ],
  unsupported: [
    "This browser could not run the network. Try again, or try an up-to-date browser.",
    "retry",
  ],
  gpu: [
    "Training on your graphics card has stopped. Try again, or train on the CPU.",
    "retry",
    "use-cpu",
  ],
  other: ["Training has stopped. Try again, and if it stops again, try another browser.", "retry"],
};

// `cause` is the programmer's message, which stays folded away.
export function showNotice(trouble, cause) {
  const [text, ...buttons] = TROUBLES[trouble];
  element("advice").textContent = text;
  for (const id of ["retry", "use-cpu"]) element(id).hidden = !buttons.includes(id);
  element("cause").textContent = cause ?? "";
  Object.assign(element("details"), { hidden: !cause, open: false });
  element("notice").hidden = false;
  // On a phone, it may have been scrolled away.
  if (buttons.length) element("notice").scrollIntoView({ block: "nearest" });
}

export function hideNotice() {
  element("notice").hidden = true;
}
