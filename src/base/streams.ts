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
