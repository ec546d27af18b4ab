import { refusal, repo, useGitHub } from './__testUtils__/useGitHub';

const t = useGitHub();
const getMain = (options?) =>
  t.octokit.git.getRef({ ...repo, ref: 'heads/main', ...options });
const createTopic = () =>
  t.octokit.git.createRef({ ...repo, ref: 'refs/heads/topic', sha: t.first });
const commit = (options?) =>
  t.github.repository.commit({ message: 'More', files: { a: '' }, ...options });

describe('the API', () => {
  it('hides the repository without a token, and refuses a wrong one', async () => {
    const url = `${t.github.apiBaseUrl}/repos/acme/migration/pulls`;
    expect((await fetch(url)).status).toBe(404);
    const wrong = await fetch(url, { headers: { authorization: 'token no' } });
    expect(await wrong.json()).toMatchObject({
      status: '401',
      message: 'Bad credentials',
    });
  });

  it('answers 304 until the resource changes', async () => {
    const headers = { 'if-none-match': (await getMain()).headers.etag };
    await expect(getMain({ headers })).rejects.toMatchObject({ status: 304 });
    const sha = await commit();
    expect((await getMain({ headers })).data.object.sha).toBe(sha);
  });

  it('keeps repositories apart', async () => {
    await expect(getMain({ repo: 'other' })).rejects.toMatchObject({
      status: 404,
    });
    await t.github.createRepository({ name: 'other' });
    await expect(getMain({ repo: 'other' })).rejects.toMatchObject(
      refusal(409, 'Git Repository is empty.'),
    );
    await expect(t.github.createRepository({ name: 'other' })).rejects.toThrow(
      'taken',
    );
  });
});

describe('the repository', () => {
  it('commits with the given author and date', async () => {
    const author = { name: 'Shop', email: 'shop@example.com' };
    const sha = await commit({
      author,
      date: new Date('2020-01-02T03:04:05Z'),
    });
    const { data } = await t.octokit.git.getCommit({
      ...repo,
      commit_sha: sha,
    });
    expect(data.committer).toEqual({ ...author, date: '2020-01-02T03:04:05Z' });
  });

  it('loses none of several commits made at once', async () => {
    await Promise.all(
      ['x', 'y', 'z'].map(path => commit({ files: { [path]: path } })),
    );
    expect(await t.github.repository.readFiles()).toMatchObject({
      x: 'x',
      y: 'y',
      z: 'z',
    });
  });

  it('tells when a branch moves', async () => {
    const moved = new Promise(resolve =>
      t.github.repository.onBranchMove(resolve),
    );
    const after = await commit();
    expect(await moved).toEqual({ branch: 'main', before: t.first, after });
  });

  it("ignores the user's Git environment", async () => {
    jest.replaceProperty(process, 'env', {
      ...process.env,
      GIT_OBJECT_DIRECTORY: '/nowhere',
      GIT_CONFIG_COUNT: 'broken',
    });
    try {
      expect(await commit()).toBe(await t.github.repository.head());
    } finally {
      jest.restoreAllMocks();
    }
  });
});

describe('failing requests', () => {
  it.each([
    [
      'primary-rate-limit',
      'API rate limit exceeded',
      {
        'x-ratelimit-remaining': '0',
        'x-ratelimit-reset': expect.stringMatching(/^\d{10}$/),
      },
    ],
    ['secondary-rate-limit', 'secondary rate limit', { 'retry-after': '60' }],
  ])('plays a %s', async (kind, message, headers) => {
    t.github.requests.fail({ with: kind });
    await expect(getMain()).rejects.toMatchObject({
      ...refusal(403, message),
      response: { headers },
    });
  });

  it('fails only the chosen operation, the chosen number of times', async () => {
    t.github.requests.fail({ operation: 'git.createRef', with: 502, times: 2 });
    for (const call of [getMain, createTopic, createTopic, createTopic]) {
      await call().catch(() => {});
    }
    expect(t.github.requests.list().map(request => request.status)).toEqual([
      200, 502, 502, 201,
    ]);
  });

  it('can lose the reply to a request that took effect', async () => {
    t.github.requests.fail({ with: 500, when: 'after' });
    await expect(createTopic()).rejects.toMatchObject({ status: 500 });
    expect(await t.github.repository.head('topic')).toBe(t.first);
  });

  it('can change the repository just before a request', async () => {
    t.github.requests.before(() => commit());
    expect((await getMain()).data.object.sha).not.toBe(t.first);
  });
});
