import type { Source } from '../model';
import type { Problem } from '../types';
import { parseYaml } from './parseYaml';
import type { Duplicate } from './TreeBuilder';
import type { YamlNode } from './YamlNode';

export type ParsedDocument =
  | { ok: true; root: YamlNode; duplicates: Duplicate[] }
  | { ok: false; problem: Problem };

const EMPTY: YamlNode = { value: {}, line: 1, children: new Map() };

/** Parses one of the repository's own files: a single document, whose scalars are all text. */
export function parseDocument(file: string, source: Source): ParsedDocument {
  const parsed = parseYaml(file, source, 'text');
  if (!parsed.ok) return parsed;

  const [root = EMPTY, second] = parsed.documents;
  if (!second) return { ok: true, root, duplicates: parsed.duplicates };
  return {
    ok: false,
    problem: {
      code: 'syntax',
      file,
      line: second.line,
      message: 'A second YAML document starts here.',
      remedy: 'Remove the --- above this line.',
    },
  };
}
