// The sum of a few hashed features' vectors, through one layer of rectified units.

/** `values` is base64 of signed bytes: a vector of `width` for each bucket, to be multiplied by `scale`. */
export interface StoredNetwork {
  readonly width: number;
  readonly scale: number;
  readonly values: string;
}

export interface Network {
  readonly width: number;
  readonly scale: number;
  readonly values: Int8Array | Float32Array;
  /** The units' inputs at the last call of `logOdds`. */
  readonly sums: Float32Array;
}

export function loadNetwork({ width, scale, values }: StoredNetwork): Network {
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

export const offsetOf = ({ width, values }: Network, hash: number): number =>
  (hash & (values.length / width - 1)) * width;

export function logOdds(network: Network, hashes: Uint16Array, count: number): number {
  const { width, scale, values, sums } = network;
  sums.fill(0);
  for (let feature = 0; feature < count; feature++) {
    const offset = offsetOf(network, hashes[feature]);
    for (let unit = 0; unit < width; unit++) sums[unit] += values[offset + unit];
  }
  let total = 0;
  for (let unit = 0; unit < width; unit++) total += sums[unit] * slopeOf(unit, sums[unit]);
  return total * scale;
}

export const sigmoid = (odds: number): number => 1 / (1 + Math.exp(-odds));
