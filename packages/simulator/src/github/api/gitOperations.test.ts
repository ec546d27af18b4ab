import {
  refusal,
  repo,
  useGitHub,
  WEIGHTS,
  weights,
} from '../__testUtils__/useGitHub';

const UNKNOWN = 'a'.repeat(40);
const file = { mode: '100644', type: 'blob' } as const;
const t = useGitHub();

describe('objects', () => {
  it('builds a commit that changes one file and keeps the others', async () => {
    const { git } = t.octokit;
    const content = 'orders: 50 # café\r\n';
    const parent = await git.getCommit({ ...repo, commit_sha: t.first });
    const tree = await git.createTree({
      ...repo,
      base_tree: parent.data.tree.sha,
      tree: [{ ...file, path: WEIGHTS, content }],
    });
    const author = {
      name: 'Shop',
      email: 'shop@example.com',
      date: '2020-02-03T04:05:06Z',
    };
    const commit = await git.createCommit({
      ...repo,
      message: 'Shift\n\nWhy',
      tree: tree.data.sha,
      parents: [t.first],
      author,
    });

    expect(commit).toMatchObject({
      status: 201,
      data: { message: 'Shift\n\nWhy', author, parents: [{ sha: t.first }] },
    });
    expect(await t.github.repository.readFiles(commit.data.sha)).toEqual({
      'README.md': 'Weights\n',
      [WEIGHTS]: content,
    });
  });

  it('drops every other file when there is no base tree', async () => {
    const { data } = await t.octokit.git.createTree({
      ...repo,
      tree: [{ ...file, path: 'only', content: '' }],
    });
    expect(data.tree.map(entry => entry.path)).toEqual(['only']);
  });

  it('deletes a file whose sha is null', async () => {
    const { data } = await t.octokit.git.createTree({
      ...repo,
      base_tree: t.first,
      tree: [{ ...file, path: 'README.md', sha: null }],
    });
    expect(data.tree.map(entry => entry.path)).toEqual(['overlays']);
  });

  it('lists a tree recursively and reads a blob of it', async () => {
    const { data } = await t.octokit.git.getTree({
      ...repo,
      tree_sha: t.first,
      recursive: '1',
    });
    expect(data.tree.map(entry => entry.type)).toEqual([
      'blob',
      'tree',
      'tree',
      'tree',
      'tree',
      'blob',
    ]);
    expect(data.tree[5]).toMatchObject({
      path: WEIGHTS,
      size: weights({}).length,
    });

    const blob = await t.octokit.git.getBlob({
      ...repo,
      file_sha: data.tree[5].sha,
    });
    expect(Buffer.from(blob.data.content, 'base64').toString()).toBe(
      weights({}),
    );
  });

  it('answers 404 for an object that is missing or of another type', async () => {
    const { git } = t.octokit;
    const missing = refusal(404, 'Not Found');
    await expect(
      git.getCommit({ ...repo, commit_sha: UNKNOWN }),
    ).rejects.toMatchObject(missing);
    await expect(
      git.getTree({ ...repo, tree_sha: '--help' }),
    ).rejects.toMatchObject(missing);
    await expect(
      git.getBlob({ ...repo, file_sha: t.first }),
    ).rejects.toMatchObject(missing);
  });

  it.each(['../outside', '.git/config', '/top', 'a//b'])(
    'refuses the path %s',
    async path => {
      await expect(
        t.octokit.git.createTree({
          ...repo,
          tree: [{ ...file, path, content: '' }],
        }),
      ).rejects.toMatchObject(refusal(422, 'malformed path'));
    },
  );

  it('refuses a commit that is incomplete or of an unknown tree', async () => {
    const { git } = t.octokit;
    await expect(
      git.createCommit({ ...repo, tree: UNKNOWN }),
    ).rejects.toMatchObject(refusal(422, `"message" wasn't supplied`));
    await expect(
      git.createCommit({ ...repo, message: 'm', tree: UNKNOWN }),
    ).rejects.toMatchObject(refusal(422, 'Tree SHA does not exist'));
  });
});

describe('refs', () => {
  const create = (name, sha = t.first) =>
    t.octokit.git.createRef({ ...repo, ref: `refs/heads/${name}`, sha });

  it('lets exactly one of several callers create a branch', async () => {
    const results = await Promise.all(
      [1, 2, 3].map(() => create('shift/prod/orders').catch(error => error)),
    );
    expect(results.map(result => result.status).sort()).toEqual([
      201, 422, 422,
    ]);
    expect(results.find(result => result.status === 422).message).toContain(
      'Reference already exists',
    );

    const { data } = await t.octokit.git.getRef({
      ...repo,
      ref: 'heads/shift/prod/orders',
    });
    expect(data.object.sha).toBe(t.first);
  });

  it('refuses a bad name, a name under a branch, and an unknown commit', async () => {
    await expect(create('a b')).rejects.toMatchObject(
      refusal(422, 'not a valid ref name'),
    );
    await expect(create('main/sub')).rejects.toMatchObject(
      refusal(422, 'Reference update failed'),
    );
    await expect(create('a', UNKNOWN)).rejects.toMatchObject(
      refusal(422, 'Object does not exist'),
    );
  });

  it('moves a branch backwards only by force', async () => {
    const { repository } = t.github;
    const second = await repository.commit({
      message: 'More',
      files: { a: '' },
    });
    const update = options =>
      t.octokit.git.updateRef({ ...repo, ref: 'heads/main', ...options });

    await expect(update({ sha: t.first })).rejects.toMatchObject(
      refusal(422, 'Update is not a fast forward'),
    );
    await update({ sha: t.first, force: true });
    expect(await repository.head()).toBe(t.first);
    await update({ sha: second });
    expect(await repository.head()).toBe(second);
  });

  it('deletes a branch once, and never the default one', async () => {
    const { git } = t.octokit;
    const ref = { ...repo, ref: 'heads/topic' };
    await create('topic');
    expect((await git.deleteRef(ref)).status).toBe(204);
    await expect(git.getRef(ref)).rejects.toMatchObject({ status: 404 });
    await expect(git.deleteRef(ref)).rejects.toMatchObject(
      refusal(422, 'Reference does not exist'),
    );
    await expect(
      git.deleteRef({ ...repo, ref: 'heads/main' }),
    ).rejects.toMatchObject(refusal(422, 'default branch'));
  });
});
