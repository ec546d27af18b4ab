import type { z } from 'zod';
import type { Locate, Source } from './model';
import type { Problem } from './types';
import { parseDocument } from './yaml/parseDocument';
import { duplicateProblem } from './yaml/parseYaml';
import { validate } from './yaml/validate';
import { lineAt } from './yaml/YamlNode';

export interface FileContent<T> {
  /** Present if nothing is wrong, or nothing but unknown keys. */
  value?: T;
  /** What the file holds, unchecked. Absent if even that is ambiguous. */
  raw?: unknown;
  problems: readonly Problem[];
  locate: Locate;
}

/** Parses a file and checks it against its schema. */
export function readFile<T>(
  file: string,
  source: Source,
  schema: z.ZodType<T>,
): FileContent<T> {
  const parsed = parseDocument(file, source);
  if (!parsed.ok) {
    return { problems: [parsed.problem], locate: () => ({ file, line: 1 }) };
  }
  const { root, duplicates } = parsed;
  const { value, problems } = validate(file, root, schema);
  return {
    ...(duplicates.length === 0 && { value, raw: root.value }),
    problems: [
      ...duplicates.map(it => duplicateProblem(file, it)),
      ...problems,
    ],
    locate: (...path) => ({ file, line: lineAt(root, path) }),
  };
}
