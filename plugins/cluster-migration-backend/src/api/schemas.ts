import type * as api from '@cluster-migration/backstage-plugin-common';
import { z } from 'zod';

/** The schemas that the OpenAPI description names. */
export const components = z.registry<{ id: string }>();

/** Names a schema. The compiler holds it to the published type. */
function component<Type>(id: string, schema: z.ZodType<Type>): z.ZodType<Type> {
  components.add(schema, { id });
  return schema;
}

const text = z.string();
const time = z.iso.datetime().meta({ pattern: undefined });
const count = z.number().min(0);
const percent = z.number().min(0).max(100);
const cluster = z.enum(['old', 'new']);
const STAGES = ['old-only', 'shifting', 'moved', 'direct'] as const;
// In OpenAPI 3.0, an enum admits null only if it lists it.
const stage = z
  .enum(STAGES)
  .nullable()
  .meta({ enum: [...STAGES, null] });
const action = z.enum(['open', 'update', 'reuse']);
const perCluster = <Schema extends z.ZodType>(schema: Schema) =>
  z.object({ old: schema, new: schema });

export const weight = z.int().min(0).max(100);
export const historyRange = z.enum(['1h', '24h', '7d', '30d', '1y']);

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

const delivery = component<api.DeliveryStatus>(
  'DeliveryStatus',
  z.object({
    kustomization: text.nullable(),
    state: z.enum(['ready', 'reconciling', 'failing', 'suspended', 'unknown']),
    revision: text.nullable(),
    commit: text.nullable(),
    message: text.optional(),
  }),
);

const clusterStatus = component<api.ClusterStatus>(
  'ClusterStatus',
  z.object({
    applied: percent.nullable(),
    observed: percent.nullable(),
    requests: count.nullable(),
    delivery,
    gaps: z.object({ applied: gap.optional(), observed: gap.optional() }),
  }),
);

const sideHealth = component<api.SideHealth>(
  'SideHealth',
  z.object({
    responses: count.nullable(),
    errorRate: percent.nullable(),
    latencyMs: count.nullable(),
  }),
);

const finding = component<api.Finding>(
  'Finding',
  z.object({
    code: text,
    severity: z.enum(['critical', 'warning', 'info']),
    cluster: cluster.optional(),
    message: text,
  }),
);

const appFields = {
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

const environmentFields = {
  environment: text,
  collectedAt: time.nullable(),
  windowSeconds: count,
  sources: z.array(source),
};

export const environmentStatus = component<api.EnvironmentStatus>(
  'EnvironmentStatus',
  z.object({
    ...environmentFields,
    apps: z.array(component<api.AppStatus>('AppStatus', z.object(appFields))),
  }),
);

const caller = component<api.Caller>(
  'Caller',
  z.object({
    app: text,
    cluster,
    namespace: text,
    kind: text,
    name: text,
    team: text.nullable(),
    lastSeen: time,
    advice: z.object({
      action: z.enum(['keep-legacy-name', 'use-direct-name', 'restore-shim']),
      address: text,
      reason: text,
    }),
  }),
);

const coverage = component<api.CallerCoverage>(
  'CallerCoverage',
  z.object({ periodSeconds: count, observedSeconds: perCluster(count) }),
);

export const callerList = component<api.CallerList>(
  'CallerList',
  z.object({ environment: text, coverage, callers: z.array(caller) }),
);

const pullRequest = component<api.PullRequestRef>(
  'PullRequestRef',
  z.object({ url: text, number: count }),
);

// Not a component: OpenAPI 3.0 cannot make a reference nullable.
const shift = z.object({
  from: weight,
  to: weight,
  requestedBy: text,
  pullRequest,
  state: z.enum(['open', 'merged', 'live', 'closed', 'superseded']),
  steps: z.object({
    opened: time,
    merged: time.nullable(),
    appliedInOld: time.nullable(),
    appliedInNew: time.nullable(),
    observed: time.nullable(),
  }),
});

const dependency = component<api.Dependency>(
  'Dependency',
  z.object({
    name: text,
    evidence: z.enum(['observed', 'catalog']),
    stage,
    desired: percent.nullable(),
    applied: perCluster(percent.nullable()),
  }),
);

export const appDetail = component<api.AppDetail>(
  'AppDetail',
  z.object({
    ...appFields,
    ...environmentFields,
    callers: z.array(caller),
    callerCoverage: coverage,
    dependencies: z.array(dependency),
    shift: shift.nullable(),
    rollbackTo: weight.nullable(),
    shiftAccess: z.object({ allowed: z.boolean(), reason: text.optional() }),
  }),
);

export const appOverview = component<api.AppOverview>(
  'AppOverview',
  z.object({ name: text, environments: z.array(appDetail) }),
);

export const appHistory = component<api.AppHistory>(
  'AppHistory',
  z.object({
    points: z.array(
      z.object({
        at: time,
        seconds: count,
        desired: percent.nullable(),
        applied: perCluster(percent.nullable()),
        observed: perCluster(percent.nullable()),
        sides: perCluster(sideHealth),
      }),
    ),
    events: z.array(
      z.object({
        at: time,
        type: z.enum(['desired-changed', 'applied-changed', 'shift-requested']),
        cluster: cluster.optional(),
        from: percent,
        to: percent,
        actor: text.optional(),
      }),
    ),
  }),
);

export const installation = component<api.Installation>(
  'Installation',
  z.object({
    environments: z.array(z.object({ name: text })),
    steps: z.array(weight),
    simulated: z.boolean(),
  }),
);

export const viewer = component<api.Viewer>(
  'Viewer',
  z.object({ teams: z.array(text), platform: z.boolean() }),
);

export const shiftRequest = component<api.ShiftRequest>(
  'ShiftRequest',
  z.strictObject({ weight, fileVersion: text.optional() }),
);

export const shiftPreview = component<api.ShiftPreview>(
  'ShiftPreview',
  z.object({
    from: weight,
    to: weight,
    path: text,
    diff: text,
    fileVersion: text,
    warnings: z.array(text),
    action,
    pullRequest: pullRequest.optional(),
  }),
);

export const shiftResult = component<api.ShiftResult>(
  'ShiftResult',
  z.object({ pullRequest, action }),
);

export const errorReply = component(
  'Error',
  z.object({ error: z.object({ name: text, message: text }) }),
);
