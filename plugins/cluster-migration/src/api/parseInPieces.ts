/** Takes a few milliseconds to parse. */
const PIECE_LENGTH = 256 * 1024;

function tryParse<T>(text: string): T | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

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
 * `JSON.parse` for an object that has megabytes of like objects under `list`. It pauses between
 * pieces of that list, so that keys and clicks are answered meanwhile.
 */
export async function parseInPieces(
  text: string,
  list: string,
  pieceLength = PIECE_LENGTH,
): Promise<unknown> {
  const opening = `"${list}":[`;
  const head = text.slice(0, text.indexOf(opening) + opening.length);
  // The head closes like this only if that list is the outermost object's.
  if (!head.endsWith(opening) || !tryParse(`${head}]}`)) {
    return JSON.parse(text);
  }

  let start = head.length;
  const seam = `},${text.slice(start, text.indexOf(':', start))}`;
  const pieces: unknown[][] = [];
  for (;;) {
    const end = text.indexOf(seam, start + pieceLength) + 1;
    // A cut anywhere but between two of the list's items leaves no JSON.
    const piece = end && tryParse<unknown[]>(`[${text.slice(start, end)}]`);
    if (!piece) {
      const rest = JSON.parse(head + text.slice(start));
      return { ...rest, [list]: [...pieces.flat(), ...rest[list]] };
    }
    pieces.push(piece);
    start = end + 1;
    await nextTask();
  }
}
