import { isAlias, isMap, isNode, isScalar, isSeq } from 'yaml';
import type { Alias, LineCounter, Scalar, YAMLMap } from 'yaml';
import { MAX_ALIASED_VALUES, MAX_DEPTH } from '../limits';
import { quote } from '../problems';
import { isMapping, type YamlNode } from './YamlNode';

/** Thrown when a file cannot be read any further. */
export class YamlError extends Error {
  constructor(
    readonly code: string,
    readonly line: number,
    message: string,
    readonly remedy: string,
  ) {
    super(message);
  }
}

/** A key that a mapping has twice. The tree keeps the first. */
export interface Duplicate {
  path: readonly string[];
  line: number;
  firstLine: number;
}

const NULL = /^(|~|null|Null|NULL)$/;
const MERGE_KEY = '<<';

/**
 * Turns the parser's syntax tree into {@link YamlNode}s in one pass. The parser's
 * own conversion loses the lines, and finds duplicate keys in quadratic time.
 */
export class TreeBuilder {
  readonly duplicates: Duplicate[] = [];
  readonly #anchors = new Map<string, { node: YamlNode; size: number }>();
  #values = 0;
  #aliasedValues = 0;

  constructor(private readonly lines: LineCounter) {}

  build(source: unknown, path: readonly string[] = []): YamlNode {
    const line = this.#lineOf(source);
    if (path.length > MAX_DEPTH) throw tooDeep(line);
    if (isAlias(source)) return this.#resolve(source, line);

    const anchor = isNode(source) ? source.anchor : undefined;
    if (anchor) this.#anchors.delete(anchor);
    const valuesBefore = this.#values++;
    const node = { ...this.#contentOf(source, path), line };
    if (anchor) {
      this.#anchors.set(anchor, { node, size: this.#values - valuesBefore });
    }
    return node;
  }

  #contentOf(source: unknown, path: readonly string[]): Omit<YamlNode, 'line'> {
    if (isScalar(source)) return scalarOf(source);
    if (isMap(source)) return this.#mappingOf(source, path);
    if (!isSeq(source)) return { value: null };

    const items = source.items.map((item, index) =>
      this.build(item, [...path, String(index)]),
    );
    return {
      value: items.map(item => item.value),
      children: new Map(items.map((item, index) => [String(index), item])),
    };
  }

  #mappingOf(source: YAMLMap, path: readonly string[]) {
    const own = new Map<string, YamlNode>();
    for (const pair of source.items) {
      const line = this.#lineOf(pair.key);
      if (!isScalar(pair.key)) {
        throw new YamlError(
          'syntax',
          line,
          'A key here is not plain text.',
          'Write the key out, and fill in any {{ placeholder }}.',
        );
      }
      const key = pair.key.source ?? '';
      const child = { ...this.build(pair.value, [...path, key]), line };
      const first = own.get(key);
      if (first) {
        const firstLine = first.line;
        this.duplicates.push({ path: [...path, key], line, firstLine });
      } else {
        own.set(key, child);
      }
    }
    const children = merge(own);
    const entries = [...children].map(([key, child]) => [key, child.value]);
    return { value: Object.fromEntries(entries), children };
  }

  #resolve(alias: Alias, line: number): YamlNode {
    const target = this.#anchors.get(alias.source);
    if (!target) {
      throw new YamlError(
        'syntax',
        line,
        `The alias ${quote(`*${alias.source}`)} names no finished anchor above it.`,
        'Write the value out.',
      );
    }
    this.#values += target.size;
    this.#aliasedValues += target.size;
    if (this.#aliasedValues > MAX_ALIASED_VALUES) {
      throw new YamlError(
        'too-many-aliases',
        line,
        `The file's aliases stand for more than ${MAX_ALIASED_VALUES} values, which is the limit.`,
        'Write the values out.',
      );
    }
    return { ...target.node, line };
  }

  #lineOf(source: unknown): number {
    const offset = isNode(source) ? source.range?.[0] : undefined;
    return Math.max(1, this.lines.linePos(offset ?? 0).line);
  }
}

export function tooDeep(line: number): YamlError {
  return new YamlError(
    'too-deep',
    line,
    `Values nest more than ${MAX_DEPTH} deep, which is the limit.`,
    'Flatten them.',
  );
}

function scalarOf({ type, source, value, range }: Scalar) {
  const isNull = type === 'PLAIN' && NULL.test(source ?? '');
  return {
    value: isNull ? null : value,
    span: range ? ([range[0], range[1]] as const) : undefined,
  };
}

/** Replaces `<<` with the entries of the mappings it names. Own keys win, then earlier ones. */
function merge(entries: Map<string, YamlNode>): Map<string, YamlNode> {
  const merged = entries.get(MERGE_KEY);
  if (!merged) return entries;

  const sources = Array.isArray(merged.value)
    ? [...(merged.children?.values() ?? [])]
    : [merged];
  if (!sources.every(isMapping)) {
    throw new YamlError(
      'syntax',
      merged.line,
      'Only mappings can be merged with <<.',
      'Write the keys out.',
    );
  }
  entries.delete(MERGE_KEY);
  for (const [key, child] of sources.flatMap(it => [...(it.children ?? [])])) {
    if (!entries.has(key)) entries.set(key, child);
  }
  return entries;
}
