/** A stream's chunks, for `for await`. Safari cannot iterate over a `ReadableStream` itself. */
export async function* readChunks<Chunk>(stream: ReadableStream<Chunk>): AsyncGenerator<Chunk> {
  const reader = stream.getReader();
  try {
    for (let read = await reader.read(); !read.done; read = await reader.read()) yield read.value;
  } finally {
    // Frees the source when the loop is left early. A stream that has failed has thrown its error already.
    reader.cancel().catch(() => {});
  }
}

/** The same items. The next is made while the reader waits for something else, such as the disk. */
export async function* readAhead<Item>(items: AsyncGenerator<Item>): AsyncGenerator<Item> {
  try {
    for (let next = items.next(), read; !(read = await next).done; yield read.value) {
      next = items.next();
      // A failure is thrown in its turn, or not at all if the reader has left.
      next.catch(() => {});
    }
  } finally {
    await items.return(undefined);
  }
}
