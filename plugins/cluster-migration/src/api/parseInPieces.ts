function tryParse<T>(text: string): T | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** How a list's items are told apart, once the text reaches into the first. */
function findList(text: string, list: string) {
  const opening = `"${list}":[`;
  const start = text.indexOf(opening) + opening.length;
  const colon = text.indexOf(':', start);
  const head = text.slice(0, start);
  // The head closes like this only if that list is the outermost object's.
  return colon > 0 && head.endsWith(opening) && tryParse(`${head}]}`)
    ? { head, seam: `},${text.slice(start, colon)}` }
    : undefined;
}

/** `JSON.parse` for an object that has megabytes of like objects under `list`. It parses those as their text arrives. */
export async function parseInPieces(
  texts: AsyncIterable<string>,
  list: string,
): Promise<unknown> {
  const pieces: unknown[][] = [];
  let found: ReturnType<typeof findList>;
  let pending = '';
  // One failure ends the trying, since each try would parse all that is pending again.
  let isTaking = true;

  for await (const text of texts) {
    pending += text;
    if (!found) {
      found = findList(pending, list);
      pending = pending.slice(found?.head.length);
    }
    const end = found && isTaking ? pending.lastIndexOf(found.seam) + 1 : 0;
    if (end > 0) {
      // A cut anywhere but between two of the list's items leaves no JSON.
      const piece = tryParse<unknown[]>(`[${pending.slice(0, end)}]`);
      if (piece) {
        pieces.push(piece);
        pending = pending.slice(end + 1);
      } else {
        isTaking = false;
      }
    }
  }

  if (!found) {
    return JSON.parse(pending);
  }
  const rest = JSON.parse(found.head + pending);
  return { ...rest, [list]: [...pieces.flat(), ...rest[list]] };
}
