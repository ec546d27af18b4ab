import { AppLists } from './AppLists';

const statusOf = (weights, collectedAt = 'noon') => ({
  environment: 'prod',
  collectedAt,
  apps: Object.entries(weights).map(([name, desired]) => ({ name, desired })),
});
const WEIGHTS = { apple: 0, birch: 0, cedar: 0, date: 0 };

async function changesAfter(weights, lists = new AppLists()) {
  const { revision } = await lists.get(statusOf(WEIGHTS));
  const status = statusOf(weights, 'later');
  return { revision, status, reply: await lists.get(status, revision) };
}

it('gives the apps that differ from a revision, and all else as it is now', async () => {
  const { revision, reply } = await changesAfter({ ...WEIGHTS, birch: 50 });

  expect(reply).toMatchObject({ since: revision, collectedAt: 'later' });
  expect(reply.apps).toEqual([{ name: 'birch', desired: 50 }]);
  expect(reply.revision).not.toBe(revision);
});

it('gives no app if all were evaluated again to the same end', async () => {
  const { revision, reply } = await changesAfter(WEIGHTS);

  expect(reply).toMatchObject({ revision, since: revision, apps: [] });
});

it.each([
  ['one has come', { ...WEIGHTS, elm: 0 }],
  ['one has gone', { apple: 0, birch: 0, cedar: 0 }],
  ['one has replaced another', { apple: 0, birch: 0, cedar: 0, elm: 0 }],
  ['most have changed', { apple: 1, birch: 1, cedar: 1, date: 0 }],
])('gives all apps if %s', async (_, weights) => {
  const { status, reply } = await changesAfter(weights);

  expect(reply).toEqual({ ...status, revision: expect.any(String) });
});

it("takes another replica's revision only if it has sent the same apps itself", async () => {
  const { revision } = await new AppLists().get(statusOf(WEIGHTS));
  const later = statusOf({ ...WEIGHTS, birch: 50 });
  const [stranger, twin] = [new AppLists(), new AppLists()];
  await twin.get(statusOf(WEIGHTS));

  expect((await stranger.get(later, revision)).since).toBeUndefined();
  expect((await twin.get(later, revision)).apps).toHaveLength(1);
});

it('forgets old revisions, and then gives all apps', async () => {
  const lists = new AppLists();
  const { revision } = await lists.get(statusOf(WEIGHTS));
  const replies = [];
  for (let apple = 1; apple <= 40; apple++) {
    replies.push(await lists.get(statusOf({ ...WEIGHTS, apple }), revision));
  }

  expect(replies.at(0).apps).toHaveLength(1);
  expect(replies.at(-1).apps).toHaveLength(4);
});

it('gives viewers who ask alike one object, to be serialised once', async () => {
  const lists = new AppLists();
  const { revision, status, reply } = await changesAfter(WEIGHTS, lists);

  expect(await lists.get(status, revision)).toBe(reply);
  expect(await lists.get(status, 'unknown')).toBe(await lists.get(status));
});
