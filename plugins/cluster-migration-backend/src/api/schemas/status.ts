import type * as api from '@cluster-migration/backstage-plugin-common';
import { z } from 'zod';
import { component } from './component';
import {
  count,
  interval,
  perCluster,
  percent,
  stage,
  text,
  time,
} from './fields';
import { finding, uncheckedAcrossApps } from './findings';

const gap = component<api.Gap>(
  'Gap',
  z.object({
    reason: text,
    last: z.object({ value: percent, asOf: time }).optional(),
  }),
);

const source = component<api.SourceStatus>(
  'SourceStatus',
  z.object({
    name: text,
    ok: z.boolean(),
    message: text.optional(),
    asOf: time.optional(),
  }),
);

const fluxObject = component<api.FluxObjectStatus>(
  'FluxObjectStatus',
  z.object({
    kind: text,
    namespace: text,
    name: text,
    state: z.enum(['ready', 'reconciling', 'failing', 'suspended']),
    condition: text,
    revision: text.nullable(),
    commit: text.nullable(),
    intervalSeconds: count.nullable(),
  }),
);

const delivery = component<api.DeliveryStatus>(
  'DeliveryStatus',
  z.object({
    kustomization: text.nullable(),
    state: z.enum(['ready', 'reconciling', 'failing', 'suspended', 'unknown']),
    revision: text.nullable(),
    commit: text.nullable(),
    message: text.optional(),
    objects: z.object({
      kustomization: fluxObject.optional(),
      source: fluxObject.optional(),
    }),
  }),
);

const clusterStatus = component<api.ClusterStatus>(
  'ClusterStatus',
  z.object({
    applied: percent.nullable(),
    observed: percent.nullable(),
    interval: interval.nullable(),
    requests: count.nullable(),
    connections: count.optional(),
    retries: count.nullable(),
    delivery,
    gaps: z.object({ applied: gap.optional(), observed: gap.optional() }),
  }),
);

export const sideHealth = component<api.SideHealth>(
  'SideHealth',
  z.object({
    responses: count.nullable(),
    errorRate: percent.nullable(),
    latencyMs: count.nullable(),
  }),
);

export const appFields = {
  name: text,
  team: text.nullable(),
  entityRef: text.nullable(),
  ownerRef: text.nullable(),
  stage,
  desired: percent.nullable(),
  old: clusterStatus,
  new: clusterStatus,
  sides: perCluster(sideHealth),
  verdict: z.enum([
    'in-sync',
    'rolling-out',
    'diverged',
    'too-little-traffic',
    'unknown',
  ]),
  explanation: text,
  callerCount: count.nullable(),
  dependentTeams: z.array(text),
  findings: z.array(finding),
  gaps: z.object({ desired: gap.optional() }),
};

export const environmentFields = {
  environment: text,
  collectedAt: time.nullable(),
  windowSeconds: count,
  sources: z.array(source),
};

export const appList = component<api.AppList>(
  'AppList',
  z.object({
    ...environmentFields,
    unchecked: z.array(uncheckedAcrossApps),
    apps: z.array(component<api.AppStatus>('AppStatus', z.object(appFields))),
    revision: text.describe('Stands for the state of all apps'),
    since: text
      .optional()
      .describe(
        'If present, `apps` has only those that differ from this revision',
      ),
  }),
);
