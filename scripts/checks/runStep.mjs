import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { cache } from '../launcher/paths.mjs';
import { run } from '../launcher/run.mjs';
import { ensureTools } from '../tools.mjs';

function readCounts(file) {
  const results = JSON.parse(readFileSync(file, 'utf8'));
  return {
    passed: results.numPassedTests,
    // A file that cannot be loaded has no tests to fail.
    failed: results.numFailedTests + results.numRuntimeErrorTestSuites,
    skipped: results.numPendingTests + results.numTodoTests,
  };
}

async function runJest([program, ...args]) {
  const file = join(cache, `jest-${process.pid}.json`);
  mkdirSync(cache, { recursive: true });
  try {
    const code = await run(program, [
      ...args,
      '--json',
      `--outputFile=${file}`,
    ]);
    if (!existsSync(file)) {
      return { outcome: 'failed', notes: ['Jest left no results.'] };
    }
    const counts = readCounts(file);
    const isOk = code === 0 && counts.passed > 0;
    return { outcome: isOk ? 'passed' : 'failed', counts };
  } finally {
    rmSync(file, { force: true });
  }
}

/**
 * Runs one of `STEPS`. Never rejects.
 *
 * @returns {Promise<{
 *   outcome: 'passed' | 'failed' | 'left out',
 *   counts?: { passed: number, failed: number, skipped: number },
 *   notes?: string[],
 * }>}
 */
export async function runStep({ command, isJest, tools = [], prepare }) {
  try {
    const { missing } = await ensureTools(tools);
    if (missing.length > 0) {
      const notes = missing.map(
        ({ name, howToGet }) => `${name} is missing. ${howToGet}`,
      );
      return { outcome: 'left out', notes };
    }
    await prepare?.();
    if (isJest) {
      return await runJest(command);
    }
    const code = await run(command[0], command.slice(1));
    return { outcome: code === 0 ? 'passed' : 'failed' };
  } catch (error) {
    return { outcome: 'failed', notes: [error.message] };
  }
}
