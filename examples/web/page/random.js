// Random choices from a fixed seed, so that each run trains on the same sketches.

let state = 1;

// Park and Miller's generator, whose products are exact in a double.
const MODULUS = 2 ** 31 - 1;
const next = () => (state = (state * 48271) % MODULUS) / MODULUS;

export const between = (low, high) => low + (high - low) * next();
export const chance = (share) => next() < share;
export const oneOf = (...choices) => choices[Math.floor(choices.length * next())];
