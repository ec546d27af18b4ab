import { randomUUID } from 'node:crypto';
import { StringDecoder } from 'node:string_decoder';

const SERIES = '{"metric":';

/** Where one series ends and the next begins. No string can hold this, since its quotes would be escaped. */
const SEAM = `},${SERIES}`;

/** Stands in the reply for the series that are parsed apart. */
const PLACEHOLDER = randomUUID();

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Parses a reply, provided that the placeholder is first in its result, and takes that out. */
function parseAround(opening: string, rest: string): unknown {
  const reply = parse(`${opening}"${PLACEHOLDER}"${rest}`) as
    { data?: { result?: unknown } } | undefined;
  const result = reply?.data?.result;
  return Array.isArray(result) && result.shift() === PLACEHOLDER
    ? reply
    : undefined;
}

/**
 * Parses a Prometheus reply as it arrives. A large estate's has tens of megabytes, which held whole
 * would set off a full garbage collection.
 *
 * @param take - Is given the series of the result, a few at a time and in order, but for the last ones.
 * @returns The reply with the series that are left, or undefined if it is no JSON.
 */
export async function parseInPieces(
  body: AsyncIterable<Uint8Array>,
  take: (series: unknown[]) => void,
): Promise<unknown> {
  const decoder = new StringDecoder();
  /** What comes before the first series, once some have been taken. */
  let opening: string | undefined;
  let pending = '';

  /** Takes the series of a text that ends at a seam, unless it is laid out in some other way. */
  function takeAll(text: string): boolean {
    const start = text.indexOf(SERIES);
    const before = opening ?? text.slice(0, start);
    const series =
      (opening ?? parseAround(before, ']}}')) &&
      parse(`[${text.slice(start)}]`);
    if (!Array.isArray(series)) {
      return false;
    }
    opening = before;
    take(series);
    return true;
  }

  // One failure ends the trying, since each try would parse all that is pending again.
  let isTaking = true;
  for await (const chunk of body) {
    const text = decoder.write(chunk);
    const comma = text.lastIndexOf(SEAM) + 1;
    if (isTaking && comma > 0) {
      isTaking = takeAll(pending + text.slice(0, comma));
      pending = isTaking ? text.slice(comma) : pending + text;
    } else {
      pending += text;
    }
  }
  pending += decoder.end();
  return opening ? parseAround(opening, pending) : parse(pending);
}
