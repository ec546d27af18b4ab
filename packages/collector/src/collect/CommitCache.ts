import {
  known,
  mapFact,
  notMeasured,
  unavailable,
  valueOf,
  type DesiredState,
  type EnvironmentFacts,
  type Fact,
} from '@cluster-migration/core';
import { describeError } from '../describeError';
import type { RepositoryReader } from '../readers';
import { desiredStateOf } from './readRegistries';

/** Reads what Git wanted at the commits that Flux names. A commit never changes, so each is read once. */
export class CommitCache {
  private states = new Map<string, Fact<DesiredState>>();

  constructor(private readonly reader: RepositoryReader) {}

  /** Gives each environment the commits asked for, and forgets the rest. */
  async update(
    wanted: Map<EnvironmentFacts, string[]>,
    now: number,
  ): Promise<void> {
    const states = new Map<string, Fact<DesiredState>>();
    for (const sha of new Set([...wanted.values()].flat())) {
      const cached = this.states.get(sha);
      // One that was not found may be, once a local clone has been pulled.
      states.set(
        sha,
        cached && valueOf(cached) ? cached : await this.read(sha, now),
      );
    }
    this.states = states;

    for (const [facts, commits] of wanted) {
      const entries = [...states].filter(([sha]) => commits.includes(sha));
      facts.commits = Object.fromEntries(
        entries.map(([sha, state]) => [
          sha,
          mapFact(
            state,
            ({ environments }) =>
              environments.find(({ name }) => name === facts.environment)
                ?.apps ?? [],
          ),
        ]),
      );
    }
  }

  private async read(sha: string, now: number): Promise<Fact<DesiredState>> {
    try {
      const files = await this.reader.readAt?.(sha);
      return files
        ? known(desiredStateOf(files), now)
        : notMeasured(
            `The weights repository has no commit ${sha.slice(0, 7)}.`,
          );
    } catch (error) {
      return unavailable(
        `Commit ${sha.slice(0, 7)} cannot be read: ${describeError(error)}`,
      );
    }
  }
}
