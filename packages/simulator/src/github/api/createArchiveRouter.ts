import { createHmac } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import express, { type Router } from 'express';
import { GitHubError } from '../GitHubError';
import type { HostedRepository } from '../HostedRepository';
import type { FindRepository } from './types';

const sign = (sha: string, token: string) =>
  createHmac('sha256', token).update(sha).digest('hex');

/** Where the API redirects to. As at GitHub, the address is its own credential. */
export function archiveUrl(
  { url, owner, name }: HostedRepository,
  sha: string,
  token: string,
): string {
  const path = `/_codeload/${owner}/${name}/legacy.tar.gz/${sha}`;
  return new URL(`${path}?token=${sign(sha, token)}`, url).href;
}

/** Serves the addresses that `archiveUrl` gives. */
export function createArchiveRouter(options: {
  find: FindRepository;
  token: string;
}): Router {
  const path = '/_codeload/:owner/:repo/legacy.tar.gz/:sha';
  return express.Router().get(path, async (request, response, next) => {
    try {
      const { git, owner, name } = options.find(request.params);
      const { sha } = request.params;
      if (request.query.token !== sign(sha, options.token)) {
        throw GitHubError.notFound();
      }
      const top = `${owner}-${name}-${sha.slice(0, 7)}`;
      const tar = await git.run(['archive', `--prefix=${top}/`, sha]);
      response
        .attachment(`${top}.tar.gz`)
        .type('application/x-gzip')
        .end(gzipSync(tar));
    } catch (error) {
      next(error);
    }
  });
}
