import { ask } from './ask.mjs';
import { clusterOf } from './refreshesIn.mjs';

/** The milliseconds that a sweep's very queries take, two at a time for each cluster, with their replies only received. */
export async function measureBare({ prometheus }, queries) {
  const send = async queue => {
    for (const { body } of queue) {
      await ask(prometheus.url, body);
    }
  };
  const start = performance.now();
  await Promise.all(
    [...Map.groupBy(queries, clusterOf).values()]
      .map(own => own.values())
      .flatMap(queue => [send(queue), send(queue)]),
  );
  return performance.now() - start;
}
