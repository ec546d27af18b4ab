import { runCli, startProduct } from '../../../support';
import type { RunOptions } from '../../../support/runNpm';

/** Reads an environment's status, callers included, through `status --json`. */
export async function openCli(config: string, options: RunOptions) {
  const read = async (environment: string) => {
    const args = ['status', '--config', config, '--env', environment, '--json'];
    const { code, stdout, stderr } = await runCli(args, options);
    if (code !== 0) {
      throw new Error(`status exited with ${code}: ${stderr}`);
    }
    return JSON.parse(stdout);
  };
  return { read, close: async () => {} };
}

/** Reads the same through the API of `npm start -- --config`. */
export async function openBackend(config: string, options: RunOptions) {
  const product = await startProduct(['--config', config], options);
  const read = async (environment: string) => {
    const path = `/environments/${encodeURIComponent(environment)}/apps`;
    const list = await product.get(path);
    for (const app of list.apps) {
      app.callers = (await product.get(`${path}/${app.name}`)).callers;
    }
    return list;
  };
  return { read, close: product.stop };
}
