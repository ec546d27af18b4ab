import { execFile } from 'node:child_process';
import { devNull } from 'node:os';

export interface GitOptions {
  input?: string | Buffer;
  env?: Record<string, string>;
  cwd?: string;
}

/** Git ran and did not succeed. */
export class GitError extends Error {
  constructor(
    readonly exitCode: number,
    message: string,
  ) {
    super(message);
  }
}

/** Runs Git on one repository, with none of the user's configuration or environment. */
export function runGit(
  gitDir: string,
  args: string[],
  { input, env, cwd = gitDir }: GitOptions = {},
): Promise<Buffer> {
  const isolated = {
    PATH: process.env.PATH,
    GIT_DIR: gitDir,
    GIT_CONFIG_NOSYSTEM: '1',
    GIT_CONFIG_GLOBAL: devNull,
    GIT_ATTR_NOSYSTEM: '1',
    GIT_LITERAL_PATHSPECS: '1',
    ...env,
  };
  return new Promise((resolve, reject) => {
    const child = execFile(
      'git',
      args,
      { cwd, env: isolated, encoding: 'buffer', maxBuffer: Infinity },
      (error, stdout, stderr) => {
        if (!error) {
          resolve(stdout);
        } else if (typeof error.code === 'number') {
          reject(new GitError(error.code, `git ${args[0]} failed: ${stderr}`));
        } else {
          reject(new Error(`Could not run git in ${cwd}: ${error.message}`));
        }
      },
    );
    // Git may exit without reading its input. The exit code tells the outcome.
    child.stdin?.on('error', () => {}).end(input);
  });
}
