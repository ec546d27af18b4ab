import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { refusal, useGitHub } from '../__testUtils__/useGitHub';

jest.setTimeout(60_000);

describe('a new repository', () => {
  const context = useGitHub();
  const create = (name: string, org = 'acme') =>
    context.octokit.repos.createInOrg({ org, name });

  it('takes a first push from real Git, with the token only', async () => {
    const { github, octokit, first } = context;
    const { data } = await create('fresh');
    const push = (password: string) =>
      promisify(execFile)(
        'git',
        [
          '-c',
          'credential.helper=',
          'push',
          data.clone_url.replace('//', `//me:${password}@`),
          'main',
        ],
        { cwd: github.repository.git.gitDir },
      );

    await expect(push('wrong')).rejects.toThrow('Authentication failed');
    await push(github.token);
    const head = await octokit.git.getRef({
      owner: 'acme',
      repo: 'fresh',
      ref: 'heads/main',
    });
    expect(head.data.object.sha).toBe(first);
    await expect(push(github.token)).rejects.toThrow('403');
  });

  it('needs a free name, in the one organisation', async () => {
    await expect(create('migration')).rejects.toMatchObject(
      refusal(422, 'taken'),
    );
    await expect(create('../up')).rejects.toMatchObject(
      refusal(422, 'invalid'),
    );
    await expect(create('fresh', 'other')).rejects.toMatchObject(
      refusal(404, 'acme'),
    );
  });
});
