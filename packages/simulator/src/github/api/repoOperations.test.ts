import { execFileSync } from 'node:child_process';
import {
  refusal,
  repo,
  useGitHub,
  WEIGHTS,
  weights,
} from '../__testUtils__/useGitHub';

const t = useGitHub();
const commit = (message, files, branch?) =>
  t.github.repository.commit({ message, files, branch });

describe('getContent', () => {
  const get = options =>
    t.octokit.repos.getContent({ ...repo, path: WEIGHTS, ...options });

  it('reads a file as it was at a ref', async () => {
    await commit('Shift', { [WEIGHTS]: weights({ orders: 50 }) });
    const { data } = await get({ ref: t.first });
    expect(data).toMatchObject({
      type: 'file',
      name: 'weights.yaml',
      encoding: 'base64',
    });
    expect(Buffer.from(data.content, 'base64').toString()).toBe(weights({}));
    expect((await get({ mediaType: { format: 'raw' } })).data).toBe(
      weights({ orders: 50 }),
    );
  });

  it('gives an array for a folder', async () => {
    expect((await get({ path: '' })).data).toMatchObject([
      { path: 'README.md', type: 'file' },
      { path: 'overlays', type: 'dir' },
    ]);
    expect((await get({ path: 'overlays' })).data).toMatchObject([
      { path: 'overlays/prod' },
    ]);
  });

  it('tells a missing file from a missing ref', async () => {
    await expect(get({ path: 'nothing' })).rejects.toMatchObject(
      refusal(404, 'Not Found'),
    );
    await expect(get({ ref: 'gone' })).rejects.toMatchObject(
      refusal(404, 'No commit found for the ref gone'),
    );
  });
});

describe('downloadTarballArchive', () => {
  it('redirects to a tar.gz with one top folder', async () => {
    const { data, url } = await t.octokit.repos.downloadTarballArchive({
      ...repo,
      ref: t.first,
    });
    const top = `acme-migration-${t.first.slice(0, 7)}`;
    const text = execFileSync('tar', ['-xzOf', '-', `${top}/${WEIGHTS}`], {
      input: Buffer.from(data),
      encoding: 'utf8',
    });

    expect(text).toBe(weights({}));
    expect(t.github.requests.list()).toMatchObject([{ status: 302 }]);
    expect((await fetch(url.replace(/\?.*/, ''))).status).toBe(404);
  });
});

describe('compareCommitsWithBasehead', () => {
  const compare = async (basehead, options?) =>
    (
      await t.octokit.repos.compareCommitsWithBasehead({
        ...repo,
        basehead,
        ...options,
      })
    ).data;

  it('lists what the head adds since the merge base', async () => {
    await commit('One', { [WEIGHTS]: weights({ orders: 50 }) }, 'a/topic');
    await commit(
      'Two',
      { 'README.md': null, 'new file': 'diff --git x\n' },
      'a/topic',
    );
    await commit('Elsewhere', { other: '' });

    expect(await compare('main...a/topic')).toMatchObject({
      status: 'diverged',
      ahead_by: 2,
      behind_by: 1,
      merge_base_commit: { sha: t.first },
      commits: [{ commit: { message: 'One' } }, { commit: { message: 'Two' } }],
      files: [
        { filename: 'README.md', status: 'removed', deletions: 1 },
        {
          filename: 'new file',
          status: 'added',
          patch: '@@ -0,0 +1 @@\n+diff --git x',
        },
        {
          filename: WEIGHTS,
          status: 'modified',
          changes: 2,
          patch: expect.stringContaining('-orders: 0\n+orders: 50'),
        },
      ],
    });
    expect(
      await compare('main...a/topic', { per_page: 1, page: 2 }),
    ).toMatchObject({
      total_commits: 2,
      commits: [{ commit: { message: 'Two' } }],
      files: [],
    });
  });

  it('tells ahead, behind and identical', async () => {
    await commit('More', { other: '' });
    expect((await compare(`${t.first}...main`)).status).toBe('ahead');
    expect((await compare(`main...${t.first}`)).status).toBe('behind');
    expect((await compare('main...main')).status).toBe('identical');
    await expect(compare('main...gone')).rejects.toMatchObject({ status: 404 });
  });
});
