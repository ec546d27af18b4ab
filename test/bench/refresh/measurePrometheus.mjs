import { costInTurns } from './costInTurns.mjs';
import { sumBaseline } from './prepareWays.mjs';

const TURNS = 9;

/** Prometheus's processor time for one refresh of split, errors and latency: `grouped` as the product asks, and the baseline's. */
export async function measurePrometheus(estate, { baseline, grouped }) {
  const ways = { ...baseline, grouped };
  const { perRound } = await costInTurns(estate, ways, { turns: TURNS });
  return { grouped: perRound.grouped, ...sumBaseline(perRound) };
}
