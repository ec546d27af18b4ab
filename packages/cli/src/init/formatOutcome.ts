import { WORKFLOW_FILE, type Imported } from '@cluster-migration/core';
import { printable } from '../repository/formatProblems';

interface Outcome {
  dir: string;
  written: string[];
  kept: string[];
  /** What is left to fill in. */
  tasks: string[];
}

const count = (amount: number, noun: string) =>
  `${amount} ${noun}${amount === 1 ? '' : 's'}`;

const list = (title: string, items: string[]) =>
  items.length === 0
    ? ''
    : `${title}\n${items.map(it => `  ${printable(it)}\n`).join('')}`;

/** What was registered, and each reason for what was not. */
export function formatImport({
  server,
  apps,
  refused,
}: Imported & { server: string }): string {
  const reasons = [...refused]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .flatMap(([name, refusals]) =>
      refusals.map(({ code, reason }) => `${name}: ${reason} [${code}]`),
    );
  return [
    `Read ${count(apps.length + refused.size, 'Service')} from ${server}.\n`,
    list(
      `Registered ${apps.length} at 0:`,
      apps.map(({ name, team }) => `${name} (${team})`),
    ),
    list(`Left out ${refused.size}:`, reasons),
    '\n',
  ].join('');
}

/** A new repository's files are too many to list, and so are those that an old one keeps. */
export function formatOutcome({ dir, written, kept, tasks }: Outcome): string {
  if (!written.includes(WORKFLOW_FILE)) {
    const added = list(
      `Added ${count(written.length, 'file')} to ${dir}:`,
      written,
    );
    return `${added}Kept ${count(kept.length, 'existing file')} unchanged.\n`;
  }
  const steps = [
    ...tasks,
    'Push it to GitHub, protect the branch and connect the clusters: see "Setting up" in README.md.',
  ];
  return [
    `Wrote ${count(written.length, 'file')} in ${dir}.\n`,
    list('These were there already, and are unchanged:', kept),
    list(
      '\nNext:',
      steps.map((step, index) => `${index + 1}. ${step}`),
    ),
  ].join('');
}
