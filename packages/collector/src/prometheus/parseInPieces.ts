import type { Steps } from '@cluster-migration/core';
import { randomUUID } from 'node:crypto';

/** Takes some milliseconds to parse. */
const PIECE_BYTES = 256 * 1024;

/** Where one series ends and the next begins. No string can hold this, since its quotes would be escaped. */
const SEAM = '},{"metric":';

/** Stands in the reply for the series that are parsed apart. */
const PLACEHOLDER = randomUUID();

const decoder = new TextDecoder();

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** What `JSON.parse` makes of a Prometheus reply, or undefined if it is no JSON. A large estate's has tens of megabytes. */
export function* parseInPieces(
  body: Buffer,
  pieceBytes = PIECE_BYTES,
): Steps<unknown> {
  const text = (start?: number, end?: number) =>
    decoder.decode(body.subarray(start, end));
  const commaFrom = (at: number) => body.indexOf(SEAM, at) + 1;
  const [first, last] = [commaFrom(0), body.lastIndexOf(SEAM) + 1];
  if (last - first < pieceBytes) {
    return parse(text());
  }

  const reply = parse(`${text(0, first)},"${PLACEHOLDER}"${text(last)}`) as
    { data?: { result?: unknown } } | undefined;
  const result = reply?.data?.result;
  if (
    !Array.isArray(result) ||
    result.length !== 3 ||
    result[1] !== PLACEHOLDER
  ) {
    return parse(text());
  }
  const pieces: unknown[] = [];
  for (let start = first; start < last;) {
    yield;
    const end = commaFrom(start + pieceBytes) || last;
    const piece = parse(`[${text(start + 1, end)}]`);
    if (!piece) {
      return parse(text());
    }
    pieces.push(piece);
    start = end;
  }
  const series = [result[0], ...pieces.flat(), result[2]];
  return { ...reply, data: { ...reply?.data, result: series } };
}
