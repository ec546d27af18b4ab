// Times the bundled CLI on generated repositories, each run in a process of its own.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeRepository } from './writeRepository.mjs';

const SMALL = 1000;
const LARGE = 10_000;
const MAX_RATIO = 12;
const ROUNDS = 3;

const REPORT_CPU = join(import.meta.dirname, 'reportCpu.cjs');

/** Throws unless the command succeeds, so that a refusal cannot pass for speed. */
function secondsOf(...args) {
  const start = performance.now();
  const { status, output } = spawnSync(
    process.execPath,
    ['--require', REPORT_CPU, process.env.CLI_BUNDLE, ...args],
    { stdio: ['ignore', 'pipe', 'pipe', 'pipe'], encoding: 'utf8' },
  );
  const [, stdout, stderr, cpu] = output;
  if (status !== 0) throw new Error(`${args[0]} failed:\n${stdout}${stderr}`);
  return { cpu: Number(cpu), clock: (performance.now() - start) / 1000 };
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
  const median = values => values.sort((a, b) => a - b)[Math.floor(ROUNDS / 2)];
  return measures.map((_, index) => ({
    cpu: median(rounds.map(it => it[index].cpu)),
    clock: median(rounds.map(it => it[index].clock)),
  }));
}

const folder = mkdtempSync(join(tmpdir(), 'cluster-migration-bench-'));
try {
  const [smallRepo, largeRepo] = [SMALL, LARGE].map(size => {
    const repo = join(folder, String(size));
    writeRepository(repo, size);
    return repo;
  });

  console.log(
    `Seconds of processor time (and by the clock), median of ${ROUNDS}.\nThe ratio is of processor time, less start-up.\n`,
  );
  console.log(`| Command | Start-up | ${SMALL} apps | ${LARGE} apps | Ratio |`);
  console.log('| --- | --- | --- | --- | --- |');
  for (const [name, measure] of Object.entries(COMMANDS)) {
    const [idle, small, large] = medians(
      () => secondsOf('--version'),
      () => measure(smallRepo),
      () => measure(largeRepo),
    );
    const ratio = (large.cpu - idle.cpu) / (small.cpu - idle.cpu);
    const cells = [idle, small, large].map(
      it => `${it.cpu.toFixed(1)} (${it.clock.toFixed(1)})`,
    );
    console.log(`| ${name} | ${cells.join(' | ')} | ${ratio.toFixed(1)} |`);
    if (ratio > MAX_RATIO) {
      console.error(`${name} misses the target of ${MAX_RATIO} times.`);
      process.exitCode = 1;
    }
  }
} finally {
  rmSync(folder, { recursive: true, force: true });
}
