// Other people's scores: a file with a pair's id and a number on each line.

export interface GivenScores {
  /** Of the file. */
  readonly name: string;
  /** Of the ids and their scores, so that it is the same however the file was saved. */
  readonly sha256: string;
  /** From 0 to 1. */
  readonly byId: ReadonlyMap<string, number>;
}
