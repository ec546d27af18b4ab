import { quote, type Location } from './problems';
import { rememberLast } from './rememberLast';
import { weightEntrySchema } from './schemas/weightsSchema';
import type { Problem } from './types';
import { parseDocument } from './yaml/parseDocument';
import { duplicateProblem } from './yaml/parseYaml';
import { validate } from './yaml/validate';
import { isMapping, lineAt, type YamlNode } from './yaml/YamlNode';

/** One app's entry: its weight, or at least one problem. */
export interface WrittenWeight {
  node: YamlNode;
  at: Location;
  weight?: number;
  problems: Problem[];
}

export type WeightsFile =
  | { ok: true; entries: ReadonlyMap<string, WrittenWeight> }
  | { ok: false; problem: Problem };

/** Reads a team's file. A bad entry spoils no other. */
export const readWeightsFile = rememberLast((file, source): WeightsFile => {
  const parsed = parseDocument(file, source);
  if (!parsed.ok) return parsed;

  const { root, duplicates } = parsed;
  if (!isMapping(root)) {
    return {
      ok: false,
      problem: {
        code: 'invalid-value',
        file,
        line: root.line,
        message: 'The file is not a mapping of apps to their weights.',
        remedy: 'Write each app like this: "orders: { weight: 20 }".',
      },
    };
  }

  const entries = new Map<string, WrittenWeight>();
  for (const [app, node] of root.children ?? []) {
    entries.set(app, readEntry(file, app, node));
  }
  for (const duplicate of duplicates) {
    const problem = duplicateProblem(file, duplicate);
    const entry = entries.get(duplicate.path[0] ?? '');
    if (!entry) return { ok: false, problem };
    entry.weight = undefined;
    entry.problems.push(problem);
  }
  return { ok: true, entries };
});

function readEntry(file: string, app: string, node: YamlNode): WrittenWeight {
  const at = { file, line: lineAt(node, ['weight']) };
  if (!isMapping(node)) {
    const problem = {
      code: 'missing-weight',
      ...at,
      message: `${quote(app)} has no "weight" key.`,
      remedy:
        'Below the name, indent a line such as "weight: 20", with a space after the colon.',
    };
    return { node, at, problems: [problem] };
  }
  const { value, problems } = validate(file, node, weightEntrySchema, [app]);
  const weight = problems.length === 0 ? value?.weight : undefined;
  return { node, at, weight, problems };
}
