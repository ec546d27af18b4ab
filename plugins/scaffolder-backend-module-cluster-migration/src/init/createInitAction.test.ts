import {
  createMockDirectory,
  mockServices,
} from '@backstage/backend-test-utils';
import { initRepository } from '@cluster-migration/core';
import { readFileSync } from 'node:fs';
import { runAction } from '../__testUtils__/runAction';
import { createInitAction } from './createInitAction';

describe('cluster-migration:init', () => {
  const workspace = createMockDirectory();
  beforeEach(() => workspace.clear());

  const run = (input = {}, data = {}) =>
    runAction(createInitAction(mockServices.rootConfig({ data })), {
      workspacePath: workspace.path,
      input: { owner: 'acme', name: 'move', ...input },
    });

  it('writes what the CLI does, and gives every code owner write access', async () => {
    const options = {
      platform: { github: 'sre' },
      teams: [
        { name: 'shop', github: 'shop-devs' },
        { name: 'tax' },
        { name: 'sre' },
      ],
    };
    const { output } = await run(options);

    for (const [path, text] of initRepository({
      ...options,
      repository: 'acme/move',
    })) {
      expect(readFileSync(workspace.resolve(path), 'utf8')).toBe(text);
    }
    expect(output).toMatchObject({
      repoUrl: 'github.com?owner=acme&repo=move',
      collaborators: [
        { team: 'sre', access: 'admin' },
        { team: 'shop-devs', access: 'push' },
        { team: 'tax', access: 'push' },
      ],
    });
  });

  it("takes the host's GitHub", async () => {
    const integrations = { github: [{ host: 'git.example.com' }] };
    const { output } = await run({}, { integrations });
    expect(output.repoUrl).toBe('git.example.com?owner=acme&repo=move');
  });

  it('refuses bad input, and overwrites nothing', async () => {
    workspace.setContent({ 'README.md': 'Mine' });
    await expect(run({ environments: ['../x'] })).rejects.toMatchObject({
      name: 'InputError',
    });
    await expect(run()).rejects.toThrow('already has README.md');
    expect(workspace.content()).toEqual({ 'README.md': 'Mine' });
  });
});
