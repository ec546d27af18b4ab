import { known, mapFact, unavailable } from '../../facts';
import { Estate } from '../../findings/__testUtils__/Estate';
import { perCluster } from '../../names';
import { evaluate } from '../evaluate';
import { fact, minutesAgo, NOW } from './scenario';

export const APPS = ['apple', 'birch', 'cedar'];
export const APPLIED = 'a'.repeat(40);

const RULES = {
  window: 300,
  grace: 600,
  minRequests: 50,
  environment: perCluster(() => ({})),
};

/** Lays trees of facts over each other. Their lists are joined, and hold nothing twice. */
function join(trees) {
  const [first] = trees;
  if (Array.isArray(first)) {
    const texts = new Set(trees.flat().map(it => JSON.stringify(it)));
    return [...texts].map(it => JSON.parse(it));
  }
  return typeof first === 'object' && first !== null
    ? Object.fromEntries(
        Object.keys(first).map(key => [key, join(trees.map(it => it[key]))]),
      )
    : first;
}

/** Each app is at 20, and has a Kustomization of its own name. Cedar's way into the old cluster leads to birch's pods. */
function healthyFacts() {
  const { facts } = new Estate(20).evaluate();
  for (const { routes, kustomizations } of Object.values(facts.clusters)) {
    kustomizations.value[0].name = 'orders';
    const [route] = Object.values(routes)[0].value;
    route.kustomization = { namespace: 'flux-system', name: 'orders' };
  }
  const text = JSON.stringify(facts);
  const all = join(APPS.map(app => JSON.parse(text.replaceAll('orders', app))));
  const ways = Object.values(all.clusters.old.forwarders).flatMap(
    it => it.value,
  );
  ways.find(({ name }) => name === 'cedar-ingress').hops = [
    { kind: 'Service', namespace: 'default', name: 'birch-local' },
  ];
  // So that it stops being recent a minute from now.
  all.registry.value.apps[0].changedAt = minutesAgo(9);
  return all;
}

const FACTS = healthyFacts();

const editing = (isMeant, change) => list =>
  list.map(it => (isMeant(it) ? { ...it, ...change } : it));

/** Several apps whose facts are replaced as a collector replaces them, and never changed. */
export class Street {
  input = { facts: FACTS, calls: [], rules: RULES, now: NOW, baselines: {} };

  evaluate(earlier?) {
    return evaluate({ ...this.input, earlier });
  }

  set(more) {
    this.input = { ...this.input, ...more };
  }

  /** Replaces one of a cluster's facts, or each in a record of them. */
  replace(cluster, key, change) {
    const { facts } = this.input;
    const before = facts.clusters[cluster][key];
    const after =
      'state' in before
        ? change(before)
        : Object.fromEntries(
            Object.entries(before).map(([kind, it]) => [kind, change(it)]),
          );
    const own = { ...facts.clusters[cluster], [key]: after };
    this.set({
      facts: { ...facts, clusters: { ...facts.clusters, [cluster]: own } },
    });
  }

  edit(cluster, key, change) {
    this.replace(cluster, key, it => mapFact(it, change));
  }

  wait(seconds) {
    this.set({ now: this.input.now + seconds * 1000 });
  }

  confirm(cluster, key) {
    this.replace(cluster, key, it =>
      it.state === 'known' ? known(it.value, this.input.now) : it,
    );
  }

  call(name, app) {
    const caller = { namespace: 'default', kind: 'Deployment', name };
    const call = { app, cluster: 'old', caller, lastSeen: this.input.now };
    this.set({ calls: [...this.input.calls, call] });
  }

  toggle(cluster, key) {
    this.replace(cluster, key, it => {
      if (it.state === 'known') return unavailable('It is down.', it);
      return it.last ? known(it.last.value, it.last.asOf) : it;
    });
  }

  shift(cluster, app, weight) {
    this.edit(cluster, 'routes', list =>
      list.map(it =>
        it.app === app
          ? { ...it, split: { ...it.split, weight }, changedAt: this.input.now }
          : it,
      ),
    );
  }

  remove(cluster, key, name) {
    this.edit(cluster, key, list =>
      list.filter(it => (it.service ?? it.name) !== name),
    );
  }

  deliver(cluster, app, state) {
    this.edit(
      cluster,
      'kustomizations',
      editing(it => it.name === app, { state }),
    );
  }

  scale(cluster, service, count) {
    const pods = [`${service}-1`].slice(0, count);
    this.edit(
      cluster,
      'endpoints',
      editing(it => it.service === service, { count, ready: count, pods }),
    );
  }

  /** Reads a query again, for some apps or all, and finds `times` as much for the new side. */
  renew(cluster, query, anchors, times) {
    this.edit(cluster, query, ({ renewals = [], ...swept }) => {
      const rows = swept.rows
        .filter(it => anchors?.includes(it.anchor) ?? true)
        .map((it, nth) => ({ ...it, count: it.count * (nth % 2 ? times : 1) }));
      const renewal = { asOf: this.input.now, anchors, rows };
      return { ...swept, renewals: [...renewals.slice(-1), renewal] };
    });
  }

  /** Reads the commit that Flux has applied, at which every app had this weight. */
  readCommit(weight) {
    const apps = APPS.map(name => ({
      name,
      desired: { state: 'weight', weight },
    }));
    const commits = { [APPLIED]: fact(apps) };
    this.set({ facts: { ...this.input.facts, commits } });
  }
}
