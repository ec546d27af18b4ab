import { z } from 'zod';

// Every scalar reaches these schemas as the text that was typed. `meta` tells
// editors, which read YAML with types, what else to accept.

/** Text that matches a pattern. `wanted` completes the sentence "Write …". */
export function text(pattern: RegExp, wanted: string, maxLength = 253) {
  return z
    .string(wanted)
    .max(maxLength, {
      error: `at most ${maxLength} characters: ${wanted}`,
      abort: true,
    })
    .regex(pattern, wanted);
}

export function wholeNumber(minimum: number, maximum: number, what: string) {
  const wanted = `${what} from ${minimum} to ${maximum}`;
  return z
    .string(wanted)
    .regex(/^\d+$/, { error: wanted, abort: true })
    .refine(it => Number(it) >= minimum && Number(it) <= maximum, wanted)
    .meta({ type: ['integer', 'string'], minimum, maximum })
    .transform(Number);
}

const LABEL = '[a-z0-9]([-a-z0-9]*[a-z0-9])?';
const SUBDOMAIN = `${LABEL}(\\.${LABEL})*`;
const HOST_LABEL = '[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?';
const LABEL_VALUE = '[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?';

export const SERVICE_NAME = /^[a-z]([-a-z0-9]*[a-z0-9])?$/;
export const HOST = `${HOST_LABEL}(\\.${HOST_LABEL})*`;

export const name = text(
  new RegExp(`^${LABEL}$`),
  'a name of lower-case letters, digits and hyphens',
  63,
);

/** It names folders, and no Kubernetes object. */
export const environmentName = text(
  /^[A-Za-z0-9]([\w.-]*[A-Za-z0-9])?$/,
  'a name of letters, digits, hyphens, dots and underscores',
  63,
);

export const serviceName = text(
  SERVICE_NAME,
  'a name of lower-case letters, digits and hyphens that starts with a letter',
  63,
);

export const objectName = text(
  new RegExp(`^${SUBDOMAIN}$`),
  "an object's name, of lower-case letters, digits, hyphens and dots",
);

export const port = wholeNumber(1, 65535, 'a port');

const TARGET_PORT = "a port from 1 to 65535, or a container port's name";
export const targetPort = text(/^[a-z0-9]+(-[a-z0-9]+)*$/, TARGET_PORT, 15)
  .refine(
    it => /[a-z]/.test(it) || (Number(it) >= 1 && Number(it) <= 65535),
    TARGET_PORT,
  )
  .meta({ type: ['integer', 'string'], minimum: 1, maximum: 65535 })
  .transform(it => (/[a-z]/.test(it) ? it : Number(it)));

/** The Gateway API's duration format. */
export const duration = text(
  /^([0-9]{1,5}(h|m|s|ms)){1,4}$/,
  'a duration in whole h, m, s or ms, such as 30s or 1m30s, or 0s for none',
);

export const selector = z
  .record(
    text(new RegExp(`^(${SUBDOMAIN}/)?${LABEL_VALUE}$`), "a label's key", 317),
    text(
      new RegExp(`^(${LABEL_VALUE})?$`),
      "a label's value, of letters, digits, hyphens, dots and underscores",
      63,
    ).meta({ type: ['string', 'number', 'boolean'] }),
  )
  .refine(it => Object.keys(it).length > 0, 'at least one label')
  .meta({ minProperties: 1 });
