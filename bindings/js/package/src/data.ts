/** Tensors from JavaScript's data, which is copied. */

import * as native from "./native.js";
import { ARRAYS, type DType, type Elements, Tensor } from "./tensor.js";

export type TensorData = number | boolean | ArrayBufferView | readonly TensorData[];

export interface TensorOptions {
  /** By default that of the nested arrays. */
  shape?: readonly number[];
  /** By default that of a typed array, `bool` for truth values, and else `f32`. */
  dtype?: DType;
  device?: string;
  requiresGrad?: boolean;
}

const OPTIONS = ["shape", "dtype", "device", "requiresGrad"];
const TYPED: DType[] = ["u8", "i8", "i16", "i32", "i64", "f32", "f64"];

function isList(data: unknown): data is ArrayLike<unknown> & Iterable<unknown> {
  return Array.isArray(data) || (ArrayBuffer.isView(data) && "length" in data);
}

function flatten(data: unknown, shape: readonly number[], into: unknown[]): unknown[] {
  if (isList(data) && data.length === shape[0]) {
    for (const item of data) flatten(item, shape.slice(1), into);
  } else if (isList(data) || shape.length > 0) {
    throw new Error("tensor: the arrays are ragged");
  } else if (["number", "bigint", "boolean"].includes(typeof data)) {
    into.push(data);
  } else {
    throw new TypeError(`tensor: the data must be numbers, but holds a value of type ${typeof data}`);
  }
  return into;
}

/** A new leaf from a number, nested arrays or a typed array. */
export function tensor(data: TensorData, options: TensorOptions = {}): Tensor {
  const unknown = Object.keys(options).find((key) => !OPTIONS.includes(key));
  if (unknown !== undefined) throw new TypeError(`tensor: it has no option ${unknown}`);
  const nesting: number[] = [];
  for (let first: unknown = data; isList(first) && nesting.length <= 32; first = first[0]) {
    nesting.push(first.length);
  }
  const shape = Uint32Array.from(options.shape ?? nesting);
  const own = TYPED.find((dtype) => data instanceof ARRAYS[dtype]);
  let handle: number;
  if (own !== undefined && (options.dtype ?? own) === own) {
    const { buffer, byteOffset, byteLength } = data as Elements;
    handle = native.from_bytes(new Uint8Array(buffer, byteOffset, byteLength), own, shape, options.device);
  } else {
    const items = flatten(data, nesting, []);
    const areTruths = items.length > 0 && items.every((item) => typeof item === "boolean");
    const dtype = options.dtype ?? (areTruths ? "bool" : "f32");
    handle = native.from_numbers(Float64Array.from(items, Number), dtype, shape, options.device);
  }
  return new Tensor(handle).requiresGrad_(options.requiresGrad ?? false);
}
