import { eventually } from '../../support';
import { split, weightsPath } from '../__testUtils__/faults/estate';
import { killAtSteps } from '../__testUtils__/faults/killAtSteps';
import { applyObjects } from '../__testUtils__/handWritten/applyManifests';

/** Every write of opening a pull request for 50, and of updating one `from` 30. `leaves` is the weight that it proposes afterwards. */
const STEPS = [
  { app: 'at-tree', operation: 'git.createTree' },
  { app: 'at-commit', operation: 'git.createCommit' },
  { app: 'at-lost-ref', operation: 'git.createRef', isLost: true },
  { app: 'at-ref', operation: 'git.createRef' },
  { app: 'at-pull', operation: 'pulls.create', leaves: 50 },
  { app: 'at-interim', operation: 'pulls.update', from: 30, leaves: 30 },
  { app: 'at-reset', operation: 'git.updateRef', from: 30, leaves: 50 },
  { app: 'at-text', operation: 'pulls.update', nth: 2, from: 30, leaves: 50 },
  { app: 'at-rollback', operation: 'pulls.create', weight: 0, leaves: 0 },
];

const ask = (replica, { app, weight = 50 }) =>
  weight === 0
    ? replica.prod(`apps/${app}/rollbacks`, { weight, onDrop: 'proceed' })
    : replica.prod(`apps/${app}/shifts`, { weight });

// eslint-disable-next-line jest/no-export -- It is no test file of its own: it shares the servers.
export function describeReplicas(site) {
  describe('two replicas on one PostgreSQL', () => {
    let first;
    let second;
    let db;
    let before;
    beforeAll(async () => {
      [first, second] = [await site.first, await site.second];
      db = site.database('cluster-migration');
    });

    /** What GitHub and the page say is proposed for an app. */
    async function proposed(app) {
      const { repository } = site.github;
      const isOwn = branch => branch.endsWith(`/${app}`);
      const branches = (await repository.branches()).filter(isOwn);
      const show = branch =>
        repository.git.text(['show', `${branch}:${weightsPath(app)}`]);
      return {
        files: await Promise.all(branches.map(show)),
        titles: repository.pulls
          .list()
          .filter(it => isOwn(it.head.ref))
          .map(it => it.title),
        shift: (await second.prod(`apps/${app}`)).shift ?? null,
      };
    }
    const proposing = weight =>
      weight === undefined
        ? { files: [], titles: [], shift: null }
        : {
            files: [expect.stringContaining(`weight: ${weight}`)],
            titles: [expect.stringContaining(` ${weight}%`)],
            shift: { to: weight, state: 'open', requestedBy: 'test' },
          };

    /** The alerts that fire throughout, how often each was told, and an app's past. */
    async function stored() {
      const { alerts } = await second.prod('alerts?app=twice');
      const told = ({ id }) =>
        db('outbox').whereLike('content', `%/alerts/${id}"%`).pluck('id');
      const { events, points } = await second.prod(
        'apps/search/history?range=1h',
      );
      return {
        alerts: alerts.map(({ id, firedAt }) => ({ id, firedAt })),
        notifications: (await Promise.all(alerts.map(told))).flat().sort(),
        events,
        firstSample: points[0].at,
        callers: (await second.prod('apps/orders')).callers
          .map(it => `${it.name} ${it.firstSeen}`)
          .sort(),
      };
    }

    it('both answer, and only one asks Prometheus', async () => {
      await second.untilWell();

      expect(Object.keys(site.relay.requests)).toEqual(['first']);
    });

    it('raise and tell each alert once', async () => {
      const { alerts } = await second.prod('alerts?app=at-tree');
      const subjects = alerts.map(({ code, cluster }) => `${code} ${cluster}`);
      expect(subjects).not.toEqual([]);
      expect(subjects).toEqual([...new Set(subjects)]);
      for (const { id } of alerts) {
        const { events } = await first.call(`cluster-migration/alerts/${id}`);
        expect(events.map(it => it.type)).toEqual(['fired']);
        expect(
          await db('outbox').whereLike('content', `%/alerts/${id}"%`),
        ).toHaveLength(1);
      }
    });

    it('open one pull request when both are asked at once', async () => {
      const replies = await Promise.all(
        [first, second].map(it => ask(it, { app: 'twice' })),
      );

      expect(replies.map(it => it.action).sort()).toEqual(['open', 'reuse']);
      expect(await proposed('twice')).toMatchObject(proposing(50));
    });

    describe('when the one that collects is killed while it opens pull requests', () => {
      beforeAll(async () => {
        await Promise.all(
          STEPS.filter(it => it.from).map(({ app, from }) =>
            ask(first, { app, weight: from }),
          ),
        );
        before = await stored();
        await killAtSteps(site.github, first, STEPS, step => ask(first, step));
      });

      it('the other answers meanwhile, then takes over and sees what changed', async () => {
        await applyObjects(site.clusters.old, [split('old', 'search', 60)]);
        expect((await second.status()).apps.orders).toBeDefined();

        await second.until({ apps: { search: { old: { applied: 60 } } } });
        await second.untilWell();
        expect(site.relay.requests.second).toBeGreaterThan(0);
      });

      it('nothing stored is lost, and no alert is raised or told again', async () => {
        const change = {
          type: 'applied-changed',
          cluster: 'old',
          from: 90,
          to: 60,
        };

        expect(before.alerts).not.toEqual([]);
        expect(before.events).toMatchObject([{ ...change, from: 25, to: 90 }]);
        expect(await stored()).toMatchObject({
          ...before,
          events: [...before.events, change],
        });
      });

      it.each(STEPS)(
        'a kill $app ($operation) is settled unasked',
        async ({ app, leaves }) => {
          await eventually(async () =>
            expect(await db('proposals')).toEqual([]),
          );

          expect(await proposed(app)).toMatchObject(proposing(leaves));
        },
      );

      it('asking again gives each app one pull request', async () => {
        await Promise.all(STEPS.map(step => ask(second, step)));

        for (const { app, weight = 50 } of STEPS) {
          expect(await proposed(app)).toMatchObject(proposing(weight));
        }
      });
    });

    it('a rollback closes a raise that is on the second page of pull requests', async () => {
      const { repository, requests } = site.github;
      const { pulls, refs } = repository;
      const raise = pulls.list().find(it => it.head.ref.endsWith('/twice'));
      for (let index = 0; index < 100; index++) {
        const head = `cluster-migration/test/other-${index}`;
        await refs.create(`refs/heads/${head}`, raise.head.sha);
        await pulls.open({ head, title: 'Another shift' });
      }
      await ask(second, { app: 'twice', weight: 0 });

      expect(pulls.get(raise.number).state).toBe('closed');
      expect(requests.list('pulls.list').map(it => it.path)).toContainEqual(
        expect.stringContaining('&page=2'),
      );
    });

    it('no fault was recorded as a change of weight', async () => {
      for (const app of ['orders', 'payments']) {
        expect(
          (await second.prod(`apps/${app}/history?range=1h`)).events,
        ).toEqual([]);
      }
    });
  });
}
