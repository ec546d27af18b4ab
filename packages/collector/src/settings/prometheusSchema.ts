import { z } from 'zod';
import { duration } from './duration';
import { existingPath, flag, httpUrl, keysSet, scalar, text } from './fields';

const labelName = z
  .string()
  .regex(/^[a-zA-Z_][a-zA-Z0-9_]*$/, 'is not a label name');
const headerName = z
  .string()
  .regex(/^[\w!#$%&'*+.^`|~-]+$/, 'is not a header name');
const headerValue = scalar
  .transform(value => value.trim())
  .refine(value => /^[\t -~]*$/.test(value), 'must be one line of ASCII');

export function prometheusSchema(resolve: (path: string) => string) {
  return z
    .strictObject({
      url: httpUrl,
      matchers: z.record(labelName, scalar).optional(),
      headers: z.record(headerName, headerValue).optional(),
      params: z.record(text, scalar).optional(),
      timeout: duration('30s').unwrap().optional(),
      caFile: existingPath(resolve).optional(),
      skipTLSVerify: flag.optional(),
      tokenFile: existingPath(resolve).optional(),
      basicAuth: z
        .strictObject({ username: scalar, password: scalar })
        .optional(),
      oauth2: z
        .strictObject({
          tokenUrl: httpUrl,
          clientId: text,
          clientSecret: text,
          scopes: z.array(text).optional(),
        })
        .optional(),
    })
    .superRefine((block, context) => {
      const ways = keysSet(block, ['tokenFile', 'basicAuth', 'oauth2']);
      if (ways.length > 1) {
        context.addIssue(
          `takes one way to authenticate, and has ${ways.join(' and ')}`,
        );
      }
    });
}

export type PrometheusSettings = z.infer<ReturnType<typeof prometheusSchema>>;
