import express, { type RequestHandler, type Router } from 'express';
import { GitHubError } from '../GitHubError';
import type { FindRepository } from './types';

const SERVICE = 'git-receive-pack';
const GREETING = Buffer.from(`001f# service=${SERVICE}\n0000`);

/** Takes a new repository's first push, by Git's HTTP protocol. Later ones would get round `Refs`. */
export function createPushRouter(options: {
  find: FindRepository;
  token: string;
}): Router {
  const serve =
    (step: 'advertisement' | 'result'): RequestHandler =>
    async (request, response, next) => {
      const [, encoded = ''] = request.get('authorization')?.split(' ') ?? [];
      if (
        !Buffer.from(encoded, 'base64').toString().endsWith(`:${options.token}`)
      ) {
        response
          .status(401)
          .set('www-authenticate', 'Basic realm="GitHub"')
          .end();
        return;
      }
      try {
        const repository = options.find(request.params);
        const reply = await repository.turns.take(async () => {
          if ((await repository.branches()).length > 0) {
            throw new GitHubError(403, 'The stand-in takes only a first push');
          }
          const command = ['receive-pack', '--stateless-rpc', '.'];
          return step === 'result'
            ? repository.git.run(command, { input: request.body })
            : Buffer.concat([
                GREETING,
                await repository.git.run([...command, '--advertise-refs']),
              ]);
        });
        response
          .set('content-type', `application/x-${SERVICE}-${step}`)
          .end(reply);
      } catch (error) {
        next(error);
      }
    };

  return express
    .Router()
    .get('/:owner/:repo.git/info/refs', serve('advertisement'))
    .post(
      `/:owner/:repo.git/${SERVICE}`,
      express.raw({ type: () => true, limit: '40mb' }),
      serve('result'),
    );
}
