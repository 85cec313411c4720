/** How a long job tells its caller where it is. Call it as often as is convenient: the caller throttles. */
export type Report = (done: number, total: number) => void;
