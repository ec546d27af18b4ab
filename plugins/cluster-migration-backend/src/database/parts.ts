import { randomUUID } from 'node:crypto';

/** By their ids. */
export type Parts = Map<string, object>;

/** Stands where a part was. No Kubernetes name or commit can be this key. */
interface Reference {
  $part: string;
}

const isReference = (node: unknown): node is Reference =>
  typeof node === 'object' && node !== null && '$part' in node;

const ids = new WeakMap<object, string>();

/**
 * Takes a document apart into its outermost lists, and the JSON that is left around them.
 * A part keeps its id for as long as it lives, so it must never be changed.
 *
 * @param whole - An object within it that is a part too.
 */
export function takeApart(
  document: object,
  whole?: object,
): { frame: string; parts: Parts } {
  const parts: Parts = new Map();
  const frame = JSON.stringify(document, (_, node: object) => {
    const isPart = Array.isArray(node)
      ? node.length > 0
      : whole && node === whole;
    if (!isPart) {
      return node;
    }
    const id = ids.get(node) ?? randomUUID();
    ids.set(node, id);
    parts.set(id, node);
    return { $part: id } satisfies Reference;
  });
  return { frame, parts };
}

/** The document, or else the ids of the parts that it still lacks. */
export function putTogether<Document>(
  frame: string,
  parts: Parts,
): { document: Document } | { missing: string[] } {
  const missing: string[] = [];
  const document = JSON.parse(frame, (_, node: unknown) => {
    if (!isReference(node)) {
      return node;
    }
    const part = parts.get(node.$part);
    if (part) {
      ids.set(part, node.$part);
    } else {
      missing.push(node.$part);
    }
    return part;
  });
  return missing.length > 0 ? { missing } : { document };
}
