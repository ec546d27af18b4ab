import type { Sample } from '@cluster-migration/core';
import { z } from 'zod';

const replySchema = z.discriminatedUnion('status', [
  z.object({
    status: z.literal('error'),
    error: z.string().default('no reason given'),
  }),
  z.object({
    status: z.literal('success'),
    warnings: z.array(z.string()).nullish(),
    isPartial: z.boolean().optional(),
    data: z.object({
      resultType: z.literal('vector'),
      result: z.array(
        z.object({
          metric: z.record(z.string(), z.string()),
          value: z.tuple([z.number(), z.string()]),
        }),
      ),
    }),
  }),
]);

function parseJson(body: string): unknown {
  try {
    return JSON.parse(body);
  } catch {
    return undefined;
  }
}

/** The samples of an instant query. Throws on any sign that some are missing: a part would pass for the whole. */
export function readReply(status: number, body: string): Sample[] {
  const reply = replySchema.safeParse(parseJson(body)).data;
  if (!reply) {
    const refused = status === 401 || status === 403;
    throw new Error(
      refused
        ? `It refused the credentials (${status}).`
        : `It answered with ${status}, and not as Prometheus does.`,
    );
  }
  if (reply.status === 'error') {
    throw new Error(`It answered with ${status}: ${reply.error}`);
  }
  if (reply.isPartial || reply.warnings?.length) {
    throw new Error(
      `Its reply may be partial: ${reply.warnings?.[0] ?? 'some storage nodes did not answer'}`,
    );
  }
  return reply.data.result.map(({ metric, value: [, text] }) => {
    const value = Number(text);
    if (!Number.isFinite(value)) {
      throw new Error(`Its reply holds ${text} where a count should be.`);
    }
    return { labels: metric, value };
  });
}
