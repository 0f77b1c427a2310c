/** Ops as functions: the built-in ones, and those of specs that are loaded at run time. */

import * as native from "./native.js";
import { Resource } from "./resources.js";
import { Tensor } from "./tensor.js";

/**
 * The function of an op that takes `positional` arguments, and then an object with `options`.
 * `results` is `one`, `list`, `first` or the keys of the results.
 */
export function define<Op>(
  label: string,
  positional: number,
  options: readonly string[],
  results: string,
  loaded?: Resource,
): Op {
  const op = (...given: unknown[]): unknown => {
    const named = given[positional] ?? {};
    const isPlain = Object.getPrototypeOf(named) === Object.prototype;
    const unknown = Object.keys(named).some((key) => !options.includes(key));
    if (!isPlain || unknown || given.length > positional + 1) {
      const rest = options.length > 0 ? `, and then an object with ${options.join(", ")}` : "";
      throw new TypeError(`${label}: it takes ${positional} arguments${rest}`);
    }
    const values = Array.from({ length: positional }, (_, at) => given[at]);
    values.push(...options.map((key) => (Object.hasOwn(named, key) ? Reflect.get(named, key) : null)));
    const tensors = Array.from(native.call(loaded?.handle, label, values), (it) => new Tensor(it));
    switch (results) {
      case "one":
        return tensors[0];
      case "list":
        return tensors;
      case "first":
        tensors[0].dispose();
        return given[0];
      default:
        return Object.fromEntries(results.split(",").map((key, at) => [key, tensors[at]]));
    }
  };
  return op as Op;
}

/** A spec's name, for messages, and its text. */
export interface Spec {
  name: string;
  text: string;
}

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- `gradloom codegen` writes their types.
export type LoadedOps = Record<string, (...given: any[]) => any>;

/** The ops of the text of a spec, or of specs that share a namespace. They may have no Rust rules. */
export function loadOps(specs: string | readonly Spec[]): LoadedOps {
  const all = typeof specs === "string" ? [{ name: "the spec", text: specs }] : specs;
  const [handle, ...exports] = native.load_ops(
    all.map((spec) => spec.name),
    all.map((spec) => spec.text),
  );
  const loaded = new Resource(handle).keep();
  return Object.fromEntries(
    exports.map(([name, label, count, options, results]) => [name, define(label, count, options, results, loaded)]),
  );
}
