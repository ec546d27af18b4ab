import type { FluxObject } from '../facts';

const NOUNS: Partial<Record<string, string>> = {
  OCIRepository: 'source oci',
  GitRepository: 'source git',
};

/** A call of the Flux CLI on one object, set off as code. */
export function fluxCommand(
  verb: 'resume' | 'reconcile',
  { kind, name, namespace }: FluxObject,
  ...flags: string[]
): string {
  return `\`${['flux', verb, NOUNS[kind] ?? 'kustomization', name, '-n', namespace, ...flags].join(' ')}\``;
}
