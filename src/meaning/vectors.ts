/** The numbers in a vector. A multiple of 8. */
export const WIDTH = 64;

/** What a text means. The embedding of lines joined by a space is the sum of theirs. */
export type Embedding = Float32Array;

/** The dot product of the vectors that begin at `atA` and `atB`. Four sums run at once, which is twice as fast. */
export function dot(a: Float32Array, atA: number, b: Float32Array, atB: number): number {
  // prettier-ignore
  let w = 0, x = 0, y = 0, z = 0;
  for (let at = 0; at < WIDTH; at += 4) {
    w += a[atA + at] * b[atB + at];
    x += a[atA + at + 1] * b[atB + at + 1];
    y += a[atA + at + 2] * b[atB + at + 2];
    z += a[atA + at + 3] * b[atB + at + 3];
  }
  return w + x + y + z;
}

/** How much a text says: about 0 for punctuation alone, and growing with the root of its length. */
export const magnitude = (embedding: Embedding): number => Math.sqrt(dot(embedding, 0, embedding, 0));

/** The cosine: about 0.75 for a translation and 0 for an unrelated line. It is 0 if either text is empty. */
export const similarity = (a: Embedding, b: Embedding): number => dot(a, 0, b, 0) / (magnitude(a) * magnitude(b) || 1);

/** The embedding of several lines together. Pass `sum` to have it overwritten, and nothing allocated. */
export function sumEmbeddings(embeddings: readonly Embedding[], sum: Embedding = new Float32Array(WIDTH)): Embedding {
  sum.fill(0);
  for (const embedding of embeddings) for (let at = 0; at < WIDTH; at++) sum[at] += embedding[at];
  return sum;
}

/** Writes the dot products of the 2 vectors from `atA` with the 4 from `atB`. Each number is read once, and used again. */
export function dotBlock(a: Float64Array, atA: number, b: Float64Array, atB: number, products: Float64Array): void {
  // prettier-ignore
  let p0 = 0, p1 = 0, p2 = 0, p3 = 0, q0 = 0, q1 = 0, q2 = 0, q3 = 0;
  for (let at = 0; at < WIDTH; at++) {
    const p = a[(atA + at) | 0];
    const q = a[(atA + at + WIDTH) | 0];
    const b0 = b[(atB + at) | 0];
    p0 += p * b0;
    q0 += q * b0;
    const b1 = b[(atB + at + WIDTH) | 0];
    p1 += p * b1;
    q1 += q * b1;
    const b2 = b[(atB + at + 2 * WIDTH) | 0];
    p2 += p * b2;
    q2 += q * b2;
    const b3 = b[(atB + at + 3 * WIDTH) | 0];
    p3 += p * b3;
    q3 += q * b3;
  }
  products[0] = p0;
  products[1] = p1;
  products[2] = p2;
  products[3] = p3;
  products[4] = q0;
  products[5] = q1;
  products[6] = q2;
  products[7] = q3;
}
