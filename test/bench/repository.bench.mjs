// Times the bundled CLI on generated repositories, each run in a process of its own.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeRepository } from './writeRepository.mjs';

const SMALL = 1000;
const LARGE = 10_000;
const MAX_RATIO = 12;
const ROUNDS = 3;

/** Throws unless the command succeeds, so that a refusal cannot pass for speed. */
function secondsOf(...args) {
  const start = performance.now();
  execFileSync(process.execPath, [process.env.CLI_BUNDLE, ...args]);
  return (performance.now() - start) / 1000;
}

const COMMANDS = {
  render: repo => {
    rmSync(`${repo}-out`, { recursive: true, force: true });
    return secondsOf('render', repo, '--out', `${repo}-out`);
  },
  check: repo => secondsOf('check', repo),
  'check --base': repo => secondsOf('check', repo, '--base', 'HEAD'),
};

/** Each one's median. They take turns, so that a busy spell slows them alike. */
function medians(...measures) {
  const rounds = Array.from({ length: ROUNDS }, () => measures.map(it => it()));
  return measures.map(
    (_, index) =>
      rounds.map(it => it[index]).sort((a, b) => a - b)[Math.floor(ROUNDS / 2)],
  );
}

const folder = mkdtempSync(join(tmpdir(), 'cluster-migration-bench-'));
try {
  const [smallRepo, largeRepo] = [SMALL, LARGE].map(size => {
    const repo = join(folder, String(size));
    writeRepository(repo, size);
    return repo;
  });

  console.log(`Seconds, median of ${ROUNDS}. The ratio leaves out start-up.\n`);
  console.log(`| Command | Start-up | ${SMALL} apps | ${LARGE} apps | Ratio |`);
  console.log('| --- | --- | --- | --- | --- |');
  for (const [name, measure] of Object.entries(COMMANDS)) {
    const [idle, small, large] = medians(
      () => secondsOf('--version'),
      () => measure(smallRepo),
      () => measure(largeRepo),
    );
    const ratio = (large - idle) / (small - idle);
    const cells = [idle, small, large, ratio].map(it => it.toFixed(1));
    console.log(`| ${name} | ${cells.join(' | ')} |`);
    if (ratio > MAX_RATIO) {
      console.error(`${name} misses the target of ${MAX_RATIO} times.`);
      process.exitCode = 1;
    }
  }
} finally {
  rmSync(folder, { recursive: true, force: true });
}
