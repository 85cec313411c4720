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

export function logOdds(network: JointNetwork, hashes: Uint16Array, count: number): number {
  const { width, scale, values, sums } = network;
  const mask = (values.length / width - 1) | 0;
  let total = 0;
  for (let unit = 0; unit < width; unit++) {
    let sum = 0;
    for (let feature = 0; feature < count; feature++) sum += values[(hashes[feature] & mask) * width + unit];
    sums[unit] = sum;
    total += sum * slopeOf(unit, sum);
  }
  return total * scale;
}
