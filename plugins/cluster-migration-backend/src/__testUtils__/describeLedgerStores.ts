const MINUTE = 60_000;
const workload = name => ({ namespace: 'default', kind: 'Deployment', name });
const call = (name, first, last) => ({
  app: 'orders',
  caller: workload(name),
  firstSeen: first * MINUTE,
  lastSeen: last * MINUTE,
});
const period = (start, end) => ({ start: start * MINUTE, end: end * MINUTE });

/** The ledger and what retirement keeps beside it, on whichever database `getStore` has. */
// eslint-disable-next-line jest/no-export -- two suites run it
export function describeLedgerStores(getStore) {
  async function sight(minute, ...names) {
    const { ledger } = getStore();
    const asOf = minute * MINUTE;
    const rows = names.map(it => ({ anchor: 'orders', caller: workload(it) }));
    await ledger.sight('prod', 'old', { asOf, value: rows });
    await ledger.observe('prod', 'old', { asOf, value: { seconds: 300 } });
  }
  const calls = async () =>
    (await getStore().ledger.callsTo('prod', 'orders'))
      .map(
        it =>
          `${it.caller.name} ${it.firstSeen / MINUTE}-${it.lastSeen / MINUTE}`,
      )
      .sort();

  describe('the ledger', () => {
    it('widens calls and observed periods by a backfill, and narrows none', async () => {
      const { ledger } = getStore();
      await sight(100, 'web');
      await sight(104, 'web');
      await ledger.confirm('prod', 'old', {
        calls: [call('web', 10, 60), call('job', 20, 20)],
        observed: [period(0, 30), period(40, 102)],
      });

      expect(await calls()).toEqual(['job 20-20', 'web 10-104']);
      expect(await ledger.observedSecondsSince('prod', 0)).toEqual({
        old: 94 * 60,
        new: 0,
      });
    });

    it('keeps a CronJob among the callers until its next run is overdue', async () => {
      const { ledger } = getStore();
      const run = (name, last) => ({
        ...call(name, 0, last),
        caller: { ...workload(name), kind: 'CronJob' },
      });
      await ledger.confirm('prod', 'old', {
        calls: [
          ...['rare', 'often', 'deleted'].map(name => run(name, 400)),
          ...[run('lately', 950), call('rare', 0, 400)],
        ],
        observed: [],
      });
      await ledger.evidence.write(
        { environment: 'prod', cluster: 'old', part: 'cronJobs' },
        Object.entries({ rare: 600, often: 60, lately: 600 }).map(
          ([name, gap]) => ({ ...workload(name), longestGap: gap * MINUTE }),
        ),
      );

      expect(
        await ledger.currentCalls('prod', 1000 * MINUTE, 100 * MINUTE),
      ).toMatchObject([run('lately', 950), run('rare', 400)]);
    });

    it('takes back only the sightings that a counter refutes', async () => {
      const { ledger } = getStore();
      await sight(50, 'before');
      await ledger.confirm('prod', 'old', {
        calls: [call('idle', 10, 20), call('busy', 10, 98)],
        observed: [],
      });
      await sight(101, 'idle', 'busy', 'never', 'uncounted');
      await sight(103, 'unread');
      await ledger.dropRefuted(
        { environment: 'prod', cluster: 'old' },
        { ...period(100, 102), lagMs: 9 * MINUTE },
        (_, { name }) => name !== 'uncounted',
      );

      expect(await calls()).toEqual([
        'before 50-50',
        'busy 10-101',
        'idle 10-20',
        'uncounted 101-101',
        'unread 103-103',
      ]);
    });

    it('keeps evidence, decisions, prunes and reminders', async () => {
      const { evidence, decisions, prunes, reminders } = getStore().ledger;
      const key = { environment: 'prod', cluster: 'old', part: 'problem' };
      await evidence.write(key, { message: 'a' });
      await evidence.write(key, { message: 'b' });
      expect([
        await evidence.read(key),
        await evidence.version('prod'),
      ]).toEqual([{ message: 'b' }, 2]);

      const decision = {
        app: null,
        subject: { type: 'gap' },
        reason: 'r',
        decidedBy: 'a',
      };
      await decisions.add('prod', decision, 1000);
      const [{ id }] = await decisions.list('prod');
      expect([
        await decisions.withdraw(id, 'b', 2000),
        await decisions.withdraw(id, 'c', 3000),
      ]).toEqual([true, false]);
      expect(await decisions.list('prod')).toMatchObject([
        { ...decision, withdrawn: { by: 'b' } },
      ]);

      const prune = number => ({
        ...{
          environment: 'prod',
          app: 'orders',
          requestedBy: 'a',
          state: 'open',
        },
        pullRequest: { url: `https://example.com/${number}`, number },
      });
      await prunes.put(prune(1));
      await prunes.put(prune(2));
      await prunes.setState(prune(1), 'closed');
      expect(await prunes.unfinished()).toEqual([prune(2)]);

      const caller = { ...workload('web'), cluster: 'old' };
      const claim = at =>
        reminders.claim(
          'prod',
          { app: 'orders', caller, team: 't', sentBy: 'a', sentAt: at },
          at - 10,
        );
      expect([await claim(100), await claim(105), await claim(110)]).toEqual([
        true,
        false,
        true,
      ]);
    });
  });
}
