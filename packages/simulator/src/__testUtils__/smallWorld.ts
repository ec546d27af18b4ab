import { SECOND } from '../durations';
import { repositoryFiles } from '../estate/repositoryFiles';
import { repositoryHistory } from '../estate/repositoryHistory';
import { HTTP_ROUTES } from '../kubernetes/kinds';
import { sha256 } from '../sha256';
import { World } from '../world/World';

export const STARTED_AT = Date.parse('2026-03-04T10:02:07.500Z');

/** `web` calls `orders`, and each has a team of its own. */
export function smallEstate(story, clients = []) {
  return {
    organisation: 'acme',
    teams: ['front', 'back'].map(name => ({ name, title: name })),
    guestTeam: 'back',
    apps: [
      {
        name: 'web',
        team: 'front',
        description: '',
        latencyMs: 100,
        calls: { orders: 1000 },
      },
      { name: 'orders', team: 'back', description: '', latencyMs: 20 },
    ],
    clients,
    environments: [{ name: 'prod', traffic: 1, replicas: 2, story }],
    ageDays: 9,
  };
}

const withSha = commit => ({
  ...commit,
  sha: sha256(String(commit.time)).slice(0, 40),
});

/** A world at its beginning, whose errors fail the test unless `onError` is given. */
export function createWorld(estate, options = {}) {
  return World.create({
    estate,
    startedAt: STARTED_AT,
    repository: {
      url: 'https://github.example.com/acme/migration',
      commits: repositoryHistory(estate, STARTED_AT).map(withSha),
    },
    seed: 7,
    onError: error => {
      throw error;
    },
    ...options,
  });
}

/** A small world whose story has been told, and ways to play with its one environment. */
export async function smallWorld(story, { clients = [], ...options } = {}) {
  const estate = smallEstate(story, clients);
  const world = await createWorld(estate, options);
  await world.advanceTo(STARTED_AT);
  const { clusters, traffic } = world.environment('prod');
  const wait = seconds => world.advanceTo(world.now + seconds * SECOND);

  return {
    world,
    clusters,
    traffic,
    wait,
    /** Pushes a commit with these weights, and 0 for other apps. Gives its SHA. */
    merge(weights) {
      const commit = withSha({
        time: world.now,
        files: repositoryFiles(estate, (_, app) => weights[app.name] ?? 0),
      });
      world.push(commit);
      return commit.sha;
    },
    route: (side, app = 'orders') =>
      clusters[side].objects.get(HTTP_ROUTES[0], {
        namespace: 'default',
        name: `${app}-migration`,
      }),
    /** Lets a change settle, plays a minute, and answers a query about it. */
    async measure(side, query) {
      await wait(1);
      await wait(1);
      await wait(60);
      return world
        .readers('prod', side)
        .metrics.query(query, { end: world.now, seconds: 60 });
    },
  };
}

/** A route's weights by the name of the backend. */
export function weightsOf(route) {
  return Object.fromEntries(
    route.spec.rules[0].backendRefs.map(({ name, weight }) => [name, weight]),
  );
}

/** The sum of a field over the rows about one backend. */
export function totalFor(rows, backend, field = 'count') {
  return rows
    .filter(row => (row.backend?.name ?? null) === backend)
    .reduce((sum, row) => sum + row[field], 0);
}
