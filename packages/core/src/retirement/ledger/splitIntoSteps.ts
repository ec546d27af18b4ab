import type { Time } from '../../facts';
import { mapInSteps, type Steps } from '../../Steps';
import type { MeasureName, Measures, Readings, Sidecar } from './measures';
import type { Period } from './Period';

type Values = {
  [Name in MeasureName]: { about: Measures[Name]; value: number }[];
};

/** What one sidecar showed in one step. */
export interface SidecarReading extends Values {
  sidecar: Sidecar;
}

export interface Step extends Period {
  sidecars: SidecarReading[];
}

/**
 * Regroups series by step and sidecar.
 *
 * @throws If a point belongs to no step. Dropping it could drop a request.
 */
export function* splitIntoSteps({ steps, series }: Readings): Steps<Step[]> {
  const { start, end, stepMs } = steps;
  const byEnd = new Map<Time, Map<string, SidecarReading>>();
  for (let time = start + stepMs; time <= end; time += stepMs) {
    byEnd.set(time, new Map());
  }

  function readingOf(sidecar: Sidecar, time: Time): SidecarReading {
    const step = byEnd.get(time);
    if (!step) {
      throw new Error('The metrics are for other times than were asked for.');
    }
    const reading = step.get(sidecar.id) ?? {
      sidecar,
      started: [],
      requests: [],
      gatewayErrors: [],
      arrivals: [],
      connections: [],
    };
    step.set(sidecar.id, reading);
    return reading;
  }

  const add = <Name extends MeasureName>(name: Name) =>
    mapInSteps(series[name], ({ sidecar, about, points }) => {
      for (const { time, value } of points) {
        const reading: Values = readingOf(sidecar, time);
        reading[name].push({ about, value });
      }
    });
  for (const name of Object.keys(series) as MeasureName[]) {
    yield* add(name);
  }

  return [...byEnd].map(([time, sidecars]) => ({
    start: time - stepMs,
    end: time,
    sidecars: [...sidecars.values()],
  }));
}
