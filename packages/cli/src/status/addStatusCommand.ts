import type { Command } from 'commander';
import type { Terminal } from '../Terminal';
import type { StatusOptions } from './runStatus';

export function addStatusCommand(program: Command, terminal: Terminal): void {
  program
    .command('status')
    .description(
      'Collect once, and print desired, applied and observed for every app.',
    )
    .requiredOption(
      '--config <file>',
      'a file with the clusterMigration block; repeat it to layer several',
      (file, files: string[] = []) => [...files, file],
    )
    .requiredOption('--env <name>', 'the environment')
    .option(
      '--callers-since <duration>',
      'how far back to look for callers, such as 24h (default: the window)',
    )
    .option('--json', 'print JSON instead of a table')
    .action(async (options: StatusOptions) => {
      // Loaded only now: the clients are heavy, and other commands need none of them.
      const { runStatus } = await import('./runStatus');
      terminal.out(await runStatus(options));
    });
}
