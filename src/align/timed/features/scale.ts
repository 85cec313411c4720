// Brings evidence into the range that the network is fitted on.

/** Keeps the sign and small differences, and tames large ones: 0 to 2 as the size goes from 0 through 1 upwards. */
export const soft = (value: number): number => (2 * value) / (1 + Math.abs(value));

export const indicator = (value: unknown): number => (value ? 1 : 0);
