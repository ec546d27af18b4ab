import type { Cluster } from '@cluster-migration/backstage-plugin-common';
import { z } from 'zod';
import type { ExtraFile, LocatedManifest, Source } from './model';
import type { Problem } from './types';
import { duplicateProblem, parseYaml } from './yaml/parseYaml';
import { validate } from './yaml/validate';
import type { YamlNode } from './yaml/YamlNode';

const required = (wanted: string) => z.string(wanted).min(1, wanted);

const manifestSchema = z.looseObject({
  apiVersion: required("the object's API version"),
  kind: required("the object's kind"),
  metadata: z.looseObject({
    name: required("the object's name"),
    namespace: required("a namespace's name").optional(),
    annotations: z.record(z.string(), z.string('text in quotes')).nullish(),
  }),
});

/** Reads a file of hand-written manifests. */
export function readExtraFile(
  file: string,
  source: Source,
  place: { environment: string; cluster: Cluster; name: string },
): { extra?: ExtraFile; problems: Problem[] } {
  if (place.name.toLowerCase() === 'kustomization.yaml') {
    const message = 'A kustomization.yaml is generated for this folder.';
    const remedy = 'Remove this one, and keep only plain manifests here.';
    return {
      problems: [{ code: 'unread-file', file, line: 1, message, remedy }],
    };
  }
  const parsed = parseYaml(file, source, 'kubernetes');
  if (!parsed.ok) return { problems: [parsed.problem] };

  const problems = parsed.duplicates.map(it => duplicateProblem(file, it));
  const manifests: LocatedManifest[] = [];
  for (const node of parsed.documents.flatMap(itemsOf)) {
    const { value, ...result } = validate(file, node, manifestSchema);
    result.problems.forEach(it => problems.push(it));
    if (value) manifests.push({ object: value, at: { file, line: node.line } });
  }
  const { environment, cluster, name } = place;
  // Kustomize finds documents by line feeds, and must see the ones that were checked.
  const text = String(source)
    .replace(/^\uFEFF/, '')
    .replace(/\r\n?/g, '\n');
  return { extra: { environment, cluster, name, text, manifests }, problems };
}

/** Kustomize unpacks every kind of list, so the checks must see inside one too. */
function itemsOf(node: YamlNode): YamlNode[] {
  const kind = String(node.children?.get('kind')?.value);
  const items = node.children?.get('items')?.children;
  return kind.endsWith('List') && items
    ? [...items.values()].flatMap(itemsOf)
    : [node];
}
