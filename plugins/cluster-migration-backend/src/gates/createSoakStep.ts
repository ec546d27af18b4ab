import { inSlices, type Settings } from '@cluster-migration/collector';
import { advanceSoaks, type Soaks } from '@cluster-migration/core';
import { longestGapMs } from '../collection/collectorLease';
import type { RecordStep } from '../Feature';

/** Advances the soaks with each snapshot. It runs where gates are off too: another environment may be rehearsed there. */
export function createSoakStep(settings: Settings): RecordStep {
  const written = new Map<string, Soaks>();

  return async ({ store: { gateEvidence }, facts, evaluation, now }) => {
    const { environment } = facts;
    const previous =
      written.get(environment) ?? (await gateEvidence.readSoaks(environment));
    const soaks = await inSlices(
      advanceSoaks(previous, evaluation, {
        now,
        longestGapMs: longestGapMs(settings),
      }),
    );
    await gateEvidence.writeSoaks(environment, soaks);
    written.set(environment, soaks);
  };
}
