import { z } from 'zod';
import { appSchema } from './appSchema';
import { migrationSchema } from './migrationSchema';
import { weightsSchema } from './weightsSchema';

/** The JSON Schemas for editors, by file name. */
export function jsonSchemas(): Record<string, object> {
  const convert = (schema: z.ZodType) =>
    z.toJSONSchema(schema, { io: 'input', target: 'draft-7' });
  return {
    'app.schema.json': convert(appSchema),
    'migration.schema.json': convert(migrationSchema),
    'weights.schema.json': convert(weightsSchema),
  };
}
