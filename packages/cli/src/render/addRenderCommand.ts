import type { Command } from 'commander';
import type { Terminal } from '../Terminal';
import { runRender, type RenderOptions } from './runRender';

export function addRenderCommand(program: Command, terminal: Terminal): void {
  program
    .command('render')
    .description("Write both clusters' manifests from a weights repository.")
    .argument('<repo>', "the repository's top folder")
    .requiredOption(
      '--out <dir>',
      'the folder to write <env>/old and <env>/new in',
    )
    .option(
      '--fallback',
      'render a team whose file is broken from its last valid commit',
    )
    .option('--annotations', 'also print problems as GitHub annotations')
    .action((repo: string, options: RenderOptions) => {
      terminal.setExitCode(runRender(repo, options, terminal));
    });
}
