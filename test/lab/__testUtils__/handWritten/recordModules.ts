import { mkdtempSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { ROOT, writeFiles } from '../../../support';

const RECORDER = `process.on('exit', () =>
  require('node:fs').appendFileSync(__dirname + '/loaded', Object.keys(require.cache).join('\\n') + '\\n'),
);`;

/** Options under which each Node process, as it exits, lists the files that it loaded. */
export function recordModules({ cwd, env }) {
  const folder = mkdtempSync(join(cwd, 'modules-'));
  writeFiles(folder, { 'recorder.cjs': RECORDER });
  const NODE_OPTIONS = `--require "${join(folder, 'recorder.cjs')}"`;
  return {
    options: { cwd, env: { ...env, NODE_OPTIONS } },
    /** Paths are from the top of the checkout. */
    matching: (pattern: RegExp) =>
      readFileSync(join(folder, 'loaded'), 'utf8')
        .split('\n')
        .map(path => relative(ROOT, path))
        .filter(path => pattern.test(path)),
  };
}
