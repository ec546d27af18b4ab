import { WAIVERS, type Waiver } from '@cluster-migration/core';
import { InvalidArgumentError, Option, type Command } from 'commander';
import type { Terminal } from '../Terminal';
import { runCheck, type CheckOptions } from './runCheck';

export function addCheckCommand(program: Command, terminal: Terminal): void {
  program
    .command('check')
    .description('Check a weights repository, and the change to it.')
    .argument('<repo>', "the repository's top folder")
    .option('--base <git-ref>', 'also check the change since this commit')
    .option(
      '--waive <rule>',
      `only warn of this rule: ${WAIVERS.join(' or ')}; may be repeated`,
      addWaiver,
    )
    .option(
      '--fallback',
      "only warn of a team's file that was broken before this change",
    )
    .option('--annotations', 'also print problems as GitHub annotations')
    .addOption(
      new Option('--json', 'print JSON instead of text').conflicts(
        'annotations',
      ),
    )
    .option('--summary <file>', 'append a Markdown report to this file')
    .action((repo: string, options: CheckOptions) => {
      terminal.setExitCode(runCheck(repo, options, terminal));
    });
}

function addWaiver(rule: string, earlier: Waiver[] = []): Waiver[] {
  const waiver = WAIVERS.find(it => it === rule);
  if (!waiver) throw new InvalidArgumentError(`Use ${WAIVERS.join(' or ')}.`);
  return [...earlier, waiver];
}
