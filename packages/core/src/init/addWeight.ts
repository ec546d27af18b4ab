import { isDeepStrictEqual } from 'node:util';
import { isMap, isNode, parseDocument, type YAMLMap } from 'yaml';
import { toYaml } from '../render/toYaml';
import { errorOf } from '../repository/problems';
import { readWeightsFile } from '../repository/readWeightsFile';

/** Where to put text, and the text, with line feeds. */
type Insertion = [offset: number, text: string];

/**
 * Adds an app at 0 to the text of a team's file. Every byte that was there stays,
 * and the entry takes the file's style and line ends.
 *
 * @throws If the file cannot be read, or cannot take the entry.
 */
export function addWeight(file: string, text: string, app: string): string {
  const before = readWeightsFile(file, text);
  if (!before.ok) throw errorOf([before.problem]);
  const refusal = (cause: string) =>
    new Error(`Cannot add ${app} to ${file}: ${cause}`);
  if (before.entries.has(app)) throw refusal('it already has an entry.');
  if (text.includes('\uFFFD')) {
    throw refusal('the file is not valid UTF-8. Save it as UTF-8.');
  }

  // The same length, so that offsets hold for the text as it is.
  const plain = text.replace(/\r(?!\n)/g, '\n');
  const root = parseDocument(plain, { schema: 'failsafe' }).contents;
  const key = toYaml([app]).slice('- '.length, -1);
  const [offset, entry] =
    isMap(root) && root.flow
      ? intoFlow(root, key)
      : intoBlock(plain, isMap(root) ? root : undefined, key);
  const lineEnd = /\r\n?|\n/.exec(text)?.[0] ?? '\n';
  const edited =
    text.slice(0, offset) +
    entry.replaceAll('\n', lineEnd) +
    text.slice(offset);

  const after = readWeightsFile(file, edited);
  const isSound =
    after.ok &&
    after.entries.get(app)?.weight === 0 &&
    [...before.entries].every(([name, { node }]) =>
      isDeepStrictEqual(node.value, after.entries.get(name)?.node.value),
    );
  if (!isSound) throw refusal('its layout is unusual. Add the entry by hand.');
  return edited;
}

function intoFlow({ items, range }: YAMLMap, key: string): Insertion {
  const entry = `${key}: { weight: 0 }`;
  const last = items.at(-1)?.value;
  return isNode(last) && last.range
    ? [last.range[1], `, ${entry}`]
    : [(range?.[0] ?? 0) + 1, ` ${entry} `];
}

function intoBlock(
  text: string,
  root: YAMLMap | undefined,
  key: string,
): Insertion {
  const indentOf = (node: unknown) => {
    const start = isNode(node) ? node.range?.[0] : undefined;
    const line = text.slice(0, start ?? 0).split('\n');
    return /^ */.exec(line.at(-1) ?? '')?.[0] ?? '';
  };
  const last = root?.items.at(-1);
  const indent = indentOf(last?.key);
  const inner = isMap(last?.value) ? indentOf(last.value) : `${indent}  `;
  const entry =
    isMap(last?.value) && last.value.flow
      ? `${indent}${key}: { weight: 0 }\n`
      : `${indent}${key}:\n${inner}weight: 0\n`;

  const end = /^\.\.\.(\s|$)/m.exec(text)?.index ?? text.length;
  const isAtLineStart = /(^\uFEFF?|\n)$/.test(text.slice(0, end));
  return [end, isAtLineStart ? entry : `\n${entry}`];
}
