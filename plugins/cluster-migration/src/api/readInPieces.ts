/** Takes a few milliseconds to parse. */
const PIECE_BYTES = 256 * 1024;

/** By a message, since a tab in the background would wait a second for each timer. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise(resolve => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

/**
 * A body's text, with pauses in a long one, in which keys and clicks are answered.
 * `Response.text()` would decode all of it in one task.
 */
export async function* readInPieces(
  body: ReadableStream<Uint8Array>,
  pieceBytes = PIECE_BYTES,
): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  const reader = body.getReader();
  let sincePause = 0;
  for (let it = await reader.read(); !it.done; it = await reader.read()) {
    for (let start = 0; start < it.value.length; start += pieceBytes) {
      const bytes = it.value.subarray(start, start + pieceBytes);
      sincePause += bytes.length;
      if (sincePause > pieceBytes) {
        await nextTask();
        sincePause = bytes.length;
      }
      yield decoder.decode(bytes, { stream: true });
    }
  }
  yield decoder.decode();
}
