// The sum of a few hashed features' vectors, through one layer of rectified units.

/** `values` is base64 of signed bytes: a vector of `width` for each bucket, to be multiplied by `scale`. */
export interface StoredNetwork {
  readonly width: number;
  readonly scale: number;
  readonly values: string;
}

export interface JointNetwork {
  readonly width: number;
  readonly scale: number;
  readonly values: Int8Array | Float32Array;
  /** The units' inputs at the last call of `logOdds`. */
  readonly sums: Float32Array;
}

export function loadJointNetwork({ width, scale, values }: StoredNetwork): JointNetwork {
  const bytes = atob(values);
  const signed = new Int8Array(bytes.length);
  for (let at = 0; at < bytes.length; at++) signed[at] = bytes.charCodeAt(at);
  return { width, scale, values: signed, sums: new Float32Array(width) };
}

/** The output's weights are fixed. Unit 0 is linear; of the others, half speak for and half against. */
export function slopeOf(unit: number, sum: number): number {
  if (unit === 0) return 1;
  if (sum <= 0) return 0;
  return unit % 2 ? 0.5 : -0.5;
}

/** Where each feature's vector starts. */
const rows = new Int32Array(256);

export function logOdds(network: JointNetwork, hashes: Uint16Array, count: number): number {
  const { width, scale, values, sums } = network;
  const mask = (values.length / width - 1) | 0;
  for (let feature = 0; feature < count; feature++) rows[feature] = (hashes[feature] & mask) * width;
  let unit = 0;
  // Four sums at a time stay in registers.
  for (; unit + 4 <= width; unit += 4) {
    // prettier-ignore
    let a = 0, b = 0, c = 0, d = 0;
    for (let feature = 0; feature < count; feature++) {
      const at = (rows[feature] + unit) | 0;
      a += values[at];
      b += values[at + 1];
      c += values[at + 2];
      d += values[at + 3];
    }
    sums[unit] = a;
    sums[unit + 1] = b;
    sums[unit + 2] = c;
    sums[unit + 3] = d;
  }
  for (; unit < width; unit++) {
    let sum = 0;
    for (let feature = 0; feature < count; feature++) sum += values[rows[feature] + unit];
    sums[unit] = sum;
  }
  let total = 0;
  for (unit = 0; unit < width; unit++) total += sums[unit] * slopeOf(unit, sums[unit]);
  return total * scale;
}
