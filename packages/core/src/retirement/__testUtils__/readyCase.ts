import { known } from '../../facts';
import { finishSteps } from '../../Steps';
import { readInventory } from '../inventory/readInventory';
import { emptyLedger } from '../ledger/Ledger';
import { DAY, toIso } from '../time';

export const NOW = Date.parse('2026-12-25T12:00:00Z');
export const ago = days => NOW - days * DAY;

export const cronJob = (name, schedule, spec = {}, status = {}) => ({
  kind: 'CronJob',
  metadata: { namespace: 'jobs', name, creationTimestamp: toIso(ago(500)) },
  spec: { schedule, ...spec },
  status,
});

export const deployment = (name, replicas, metadata = {}) => ({
  kind: 'Deployment',
  metadata: { namespace: 'default', name, ...metadata },
  spec: { replicas, template: { metadata: { labels: { app: name } } } },
});

export const anchor = (metadata = {}) => ({
  kind: 'Service',
  metadata: { namespace: 'default', name: 'orders', ...metadata },
  spec: { selector: { app: 'orders' } },
});

export function inventoryOf(objects, previous = undefined, now = NOW) {
  const kinds = [
    'CronJob',
    'Deployment',
    'StatefulSet',
    'DaemonSet',
    'Service',
    'Kustomization',
  ];
  const listings = kinds.map(kind => [
    kind,
    known(
      objects.filter(it => it.kind === kind),
      now,
    ),
  ]);
  return finishSteps(
    readInventory(Object.fromEntries(listings), previous, now),
  );
}

/** An app at 100 that nobody has called in the 60 days observed, and whose old workload still runs. */
export function readyCase() {
  const ledger = () => ({
    ...emptyLedger(NOW).ledger,
    history: { start: ago(60), end: NOW },
    runsCheckedUntil: NOW,
  });
  const inbound = {
    ...{ since: ago(60), until: NOW, all: [], plaintext: [] },
    connections: { at: NOW, meshed: 0, plaintext: 0 },
  };
  return {
    environment: 'prod',
    app: {
      ...{ name: 'orders', desired: 100, direct: false, oldPods: 2 },
      applied: { old: 100, new: 100 },
      ...{ findings: [], unchecked: [], exemptPerMinute: 0 },
      shim: { objects: [], unchecked: [] },
    },
    calls: [],
    clusters: {
      old: {
        ledger: {
          ...ledger(),
          workloads: {
            'default/Deployment/orders': { scrapedAt: NOW, inbound },
          },
        },
        inventory: inventoryOf([anchor(), deployment('orders', 2)]),
      },
      new: { ledger: ledger(), inventory: inventoryOf([]) },
    },
    decisions: [],
    rules: {
      minimumQuiet: 7 * 86_400,
      timeAtZero: 7 * 86_400,
      resolution: 120,
    },
    now: NOW,
  };
}
