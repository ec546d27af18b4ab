import type { Sample, Time } from '@cluster-migration/core';
import { z } from 'zod';
import { eachInSlices } from '../inSlices';
import { parseInPieces } from './parseInPieces';

/** One series of a range query's result. */
export interface Series {
  labels: Sample['labels'];
  points: { time: Time; value: number }[];
}

/** A reply that has begun to arrive. */
export interface Reply {
  status: number;
  body: AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
}

/** One series of a result, before it is checked. */
type Entry = Partial<Record<'metric' | 'value' | 'values', unknown>> | null;

const isLabels = (labels: unknown): labels is Sample['labels'] =>
  typeof labels === 'object' &&
  labels !== null &&
  !Array.isArray(labels) &&
  Object.values(labels).every(value => typeof value === 'string');

const isPoint = (point: unknown): point is [seconds: number, value: string] =>
  Array.isArray(point) &&
  point.length === 2 &&
  Number.isFinite(point[0]) &&
  typeof point[1] === 'string';

/** The entries are checked apart. A schema would copy each, and take longer than parsing the reply. */
const replySchema = (resultType: string) =>
  z.discriminatedUnion('status', [
    z.object({
      status: z.literal('error'),
      error: z.string().default('no reason given'),
    }),
    z.object({
      status: z.literal('success'),
      warnings: z.array(z.string()).nullish(),
      isPartial: z.boolean().optional(),
      data: z.object({
        resultType: z.literal(resultType),
        result: z.array(z.unknown()),
      }),
    }),
  ]);

const vectorReply = replySchema('vector');
const matrixReply = replySchema('matrix');

const REFUSALS: Record<number, string> = {
  401: 'It refused the credentials',
  403: 'It refused the credentials',
  503: 'It is unavailable, or still starting',
};

const notPrometheus = (status: number) =>
  new Error(
    status in REFUSALS
      ? `${REFUSALS[status]} (${status}).`
      : `It answered with ${status}, and not as Prometheus does.`,
  );

/** Throws on any sign that some of the result is missing: a part would pass for the whole. */
async function readResult<Item>(
  schema: ReturnType<typeof replySchema>,
  { status, body }: Reply,
  read: (entry: Entry) => Item | undefined,
): Promise<Item[]> {
  const items: Item[] = [];
  const take = (entries: unknown[]) => {
    for (const entry of entries) {
      const item = read(entry as Entry);
      if (!item) {
        throw notPrometheus(status);
      }
      items.push(item);
    }
  };
  const reply = schema.safeParse(
    await parseInPieces(eachInSlices(body), take),
  ).data;
  if (!reply) {
    throw notPrometheus(status);
  }
  if (reply.status === 'error') {
    throw new Error(`It answered with ${status}: ${reply.error}`);
  }
  // Some versions of Prometheus 2 list their remarks on a query's style among the warnings.
  const warning = reply.warnings?.find(it => !it.startsWith('PromQL info:'));
  if (reply.isPartial || warning !== undefined) {
    throw new Error(
      `Its reply may be partial: ${warning ?? 'some storage nodes did not answer'}`,
    );
  }
  take(reply.data.result);
  return items;
}

function readValue(text: string): number {
  const value = Number(text);
  if (!Number.isFinite(value)) {
    throw new Error(`Its reply holds ${text} where a count should be.`);
  }
  return value;
}

/** The samples of an instant query. */
export function readVector(reply: Reply): Promise<Sample[]> {
  return readResult(vectorReply, reply, entry =>
    isLabels(entry?.metric) && isPoint(entry.value)
      ? { labels: entry.metric, value: readValue(entry.value[1]) }
      : undefined,
  );
}

/** The series of a range query. */
export function readMatrix(reply: Reply): Promise<Series[]> {
  return readResult(matrixReply, reply, entry => {
    const { metric: labels, values } = entry ?? {};
    if (!isLabels(labels) || !Array.isArray(values) || !values.every(isPoint)) {
      return undefined;
    }
    const points = values.map(([seconds, text]) => ({
      time: Math.round(seconds * 1000),
      value: readValue(text),
    }));
    return { labels, points };
  });
}
