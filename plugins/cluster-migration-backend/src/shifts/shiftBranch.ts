import type { Target } from './authorizeShift';

/** Keeps letters, digits and hyphens, and spells out the rest, so that no two names give one branch. */
function segment(name: string): string {
  return name.replace(
    /[^A-Za-z0-9-]/gu,
    character => `_${character.codePointAt(0)?.toString(16)}_`,
  );
}

/** An app has one branch in each environment, and so at most one open pull request. */
export function shiftBranch({ environment, app }: Target): string {
  return `cluster-migration/${segment(environment)}/${segment(app)}`;
}
