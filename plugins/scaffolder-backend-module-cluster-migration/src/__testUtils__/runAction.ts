import { mockServices } from '@backstage/backend-test-utils';

/** Runs an action's handler, and gives its outputs and what it logged. */
export async function runAction(action, context: object) {
  const output: Record<string, any> = {};
  const logger = mockServices.logger.mock();
  await action.handler({
    logger,
    output: (name, value) => (output[name] = value),
    ...context,
  });
  return { output, log: logger.info.mock.calls.join('\n') };
}
