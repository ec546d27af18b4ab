import { z } from 'zod';
import { mapping } from '../yaml/validate';
import { serviceName } from './scalars';

const WANTED = 'a whole percentage from 0 to 100, such as 20';

/** One app's entry in a team's file. */
export const weightEntrySchema = mapping({
  weight: z
    .string(WANTED)
    .regex(/^0*(100|\d\d?) ?%?$/, WANTED)
    .meta({
      description: 'The percentage of requests that the new cluster serves.',
      type: ['integer', 'string'],
      minimum: 0,
      maximum: 100,
    })
    .transform(it => Number.parseInt(it, 10)),
});

/** `overlays/<env>/teams/<team>/weights.yaml`. It is read entry by entry, so that each fails alone. */
export const weightsSchema = z
  .record(serviceName, weightEntrySchema)
  .meta({ title: "A team's weights in one environment" });
