import {
  refusal,
  repo,
  useGitHub,
  WEIGHTS,
  weights,
} from '../__testUtils__/useGitHub';

const t = useGitHub();
const first = { ...repo, pull_number: 1 };
const push = (branch, values) =>
  t.github.repository.commit({
    branch,
    message: 'Shift',
    files: { [WEIGHTS]: weights(values) },
  });
const create = head =>
  t.octokit.pulls.create({
    ...repo,
    head,
    base: 'main',
    title: `Shift ${head}`,
  });
const get = async () => (await t.octokit.pulls.get(first)).data;

let head;
beforeEach(async () => {
  head = await push('orders', { orders: 50 });
  await create('orders');
});

describe('create', () => {
  it('opens a pull request that has a page', async () => {
    expect(await get()).toMatchObject({
      number: 1,
      state: 'open',
      merged: false,
      mergeable: true,
      changed_files: 1,
      html_url: `${t.github.repository.url}/pull/1`,
      head: { label: 'acme:orders', sha: head },
      base: { ref: 'main', sha: t.first },
    });
  });

  it.each([
    [
      'orders',
      {
        code: 'custom',
        message: 'A pull request already exists for acme:orders.',
      },
    ],
    ['empty', { code: 'custom', message: 'No commits between main and empty' }],
    ['gone', { code: 'invalid', field: 'head' }],
  ])('refuses the head %s', async (name, error) => {
    await t.octokit.git.createRef({
      ...repo,
      ref: 'refs/heads/empty',
      sha: t.first,
    });
    await expect(create(name)).rejects.toMatchObject({
      status: 422,
      response: {
        data: {
          message: 'Validation Failed',
          errors: [{ resource: 'PullRequest', ...error }],
        },
      },
    });
  });
});

describe('list', () => {
  it('filters, and pages by Link', async () => {
    for (const branch of ['b', 'c']) {
      await push(branch, { search: 10 });
      await create(branch);
    }
    await t.github.repository.pulls.close(2);
    const numbers = async options =>
      (
        await t.octokit.paginate(t.octokit.pulls.list, { ...repo, ...options })
      ).map(pull => pull.number);

    expect(await numbers({ state: 'all', per_page: 1 })).toEqual([3, 2, 1]);
    expect(t.github.requests.list('pulls.list')).toHaveLength(3);
    expect(await numbers({})).toEqual([3, 1]);
    expect(await numbers({ state: 'closed' })).toEqual([2]);
    expect(await numbers({ head: 'acme:c' })).toEqual([3]);
    expect(await numbers({ head: 'c' })).toEqual([3, 1]);
    expect(await numbers({ base: 'other' })).toEqual([]);
  });
});

describe('an open pull request', () => {
  it('follows its branch until it is closed', async () => {
    const second = await push('orders', { orders: 90 });
    await t.octokit.pulls.update({ ...first, title: 'To 90', state: 'closed' });
    const third = await push('orders', { orders: 100 });
    expect(await get()).toMatchObject({
      title: 'To 90',
      state: 'closed',
      merged: false,
      head: { sha: second },
    });

    await t.octokit.pulls.update({ ...first, state: 'open' });
    expect(await get()).toMatchObject({
      state: 'open',
      closed_at: null,
      head: { sha: third },
    });
  });

  it('is closed for good by deleting its branch', async () => {
    await t.octokit.git.deleteRef({ ...repo, ref: 'heads/orders' });
    expect(await get()).toMatchObject({ state: 'closed', merged: false });
    await expect(
      t.octokit.pulls.update({ ...first, state: 'open' }),
    ).rejects.toMatchObject(refusal(422, 'branch has been deleted'));
  });

  it('is closed by resetting its branch to the base', async () => {
    await t.octokit.git.updateRef({
      ...repo,
      ref: 'heads/orders',
      sha: t.first,
      force: true,
    });
    expect(await get()).toMatchObject({ state: 'closed', merged: false });
  });

  it('counts as merged when its commits are pushed to the base', async () => {
    await t.octokit.git.updateRef({ ...repo, ref: 'heads/main', sha: head });
    expect(await get()).toMatchObject({ state: 'closed', merged: true });
  });
});

describe('merge', () => {
  it('keeps a change to other lines of the file, and the branch', async () => {
    const { repository } = t.github;
    const base = await push('main', { search: 10 });
    const { sha } = (await t.octokit.pulls.merge(first)).data;

    expect((await repository.readFiles())[WEIGHTS]).toBe(
      weights({ orders: 50, search: 10 }),
    );
    expect(await repository.git.readCommit(sha)).toMatchObject({
      parents: [base, head],
      message: 'Merge pull request #1 from acme/orders\n\nShift orders',
    });
    expect(await get()).toMatchObject({
      state: 'closed',
      merged: true,
      merge_commit_sha: sha,
      changed_files: 1,
    });
    expect(await repository.branches()).toEqual(['main', 'orders']);
    await expect(t.octokit.pulls.merge(first)).rejects.toMatchObject({
      status: 405,
    });
  });

  it('can squash', async () => {
    const { data } = await t.octokit.pulls.merge({
      ...first,
      merge_method: 'squash',
    });
    expect(
      (await t.github.repository.git.readCommit(data.sha)).parents,
    ).toEqual([t.first]);
    expect((await get()).merged).toBe(true);
  });

  it('refuses a conflict and changes nothing', async () => {
    const base = await push('main', { orders: 10 });
    await expect(t.octokit.pulls.merge(first)).rejects.toMatchObject(
      refusal(405, 'Pull Request is not mergeable'),
    );
    expect(await get()).toMatchObject({
      state: 'open',
      mergeable: false,
      mergeable_state: 'dirty',
    });
    expect(await t.github.repository.head()).toBe(base);
  });

  it('refuses when the head is not the expected one', async () => {
    await push('orders', { orders: 100 });
    await expect(
      t.octokit.pulls.merge({ ...first, sha: head }),
    ).rejects.toMatchObject(refusal(409, 'Head branch was modified'));
  });
});
