import { z } from 'zod';
import { suggest } from '../nearMatch';
import { quote } from '../problems';
import type { Problem } from '../types';
import { lineAt, type YamlNode, type YamlPath } from './YamlNode';

export interface Validated<T> {
  /** Present if nothing is wrong, or nothing but unknown keys. */
  value?: T;
  problems: Problem[];
}

/** What a collection's schema wants, where zod's own words would puzzle. */
const EXPECTED: Partial<Record<string, string>> = {
  object: 'a mapping of keys to values',
  record: 'a mapping of keys to values',
  array: 'a list, such as [a, b]',
};

/** Like `z.strictObject`, but it tells {@link validate} which keys it would have taken. */
export function mapping<Shape extends z.ZodRawShape>(shape: Shape) {
  return z.strictObject(shape, {
    error: issue =>
      issue.code === 'unrecognized_keys'
        ? Object.keys(shape).join(', ')
        : undefined,
  });
}

/**
 * Checks a node against a schema whose messages each say what is wanted, as in
 * "a port from 1 to 65535". `prefix` is the node's own path, for messages.
 */
export function validate<T>(
  file: string,
  node: YamlNode,
  schema: z.ZodType<T>,
  prefix: YamlPath = [],
): Validated<T> {
  const result = schema.safeParse(node.value);
  if (result.success) return { value: result.data, problems: [] };

  const { issues } = result.error;
  const problems = issues
    .flatMap(issue => explain(issue, valueAt(node.value, issue.path), prefix))
    .map(({ path, ...rest }) => ({ ...rest, file, line: lineAt(node, path) }));
  return { value: schema.safeParse(knownPart(node, issues)).data, problems };
}

function explain(issue: z.core.$ZodIssue, found: unknown, prefix: YamlPath) {
  const { path } = issue;
  const nameOf = (at: YamlPath) => quote([...prefix, ...at].join('.'));

  if (issue.code === 'unrecognized_keys') {
    const known = issue.message;
    return issue.keys.map(key => ({
      code: 'unknown-key',
      path: [...path, key],
      message: `${nameOf([...path, key])} is not a known key.`,
      remedy: suggest(key, known.split(', '), `The keys here are: ${known}.`),
    }));
  }
  if (issue.code === 'invalid_key') {
    const message = `The key ${nameOf(path)} is not allowed.`;
    const remedy = `Use ${issue.issues[0]?.message}.`;
    return [{ code: 'invalid-value', path, message, remedy }];
  }
  const wanted =
    (issue.code === 'invalid_type' && EXPECTED[issue.expected]) ||
    issue.message;
  const subject = prefix.length + path.length ? nameOf(path) : 'The file';
  return [
    {
      code: found === undefined ? 'missing-key' : 'invalid-value',
      path,
      message: `${subject} is ${describe(found)}.`,
      remedy: `Write ${wanted}.`,
    },
  ];
}

function describe(value: unknown): string {
  if (value === undefined) return 'missing';
  if (value === null) return 'empty';
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (typeof value !== 'object') return quote(String(value));
  return Object.keys(value).length ? 'a mapping' : 'empty';
}

function valueAt(root: unknown, path: YamlPath): unknown {
  return path.reduce(
    (value, key) => (value ? Reflect.get(Object(value), key) : undefined),
    root,
  );
}

/** A copy of the node's value without its unknown keys. */
function knownPart(node: YamlNode, issues: z.core.$ZodIssue[]): unknown {
  const copy = structuredClone(node.value);
  for (const issue of issues) {
    if (issue.code !== 'unrecognized_keys') continue;
    const parent = Object(valueAt(copy, issue.path));
    issue.keys.forEach(key => Reflect.deleteProperty(parent, key));
  }
  return copy;
}
