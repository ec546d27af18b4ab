/* eslint-disable jest/no-export -- It is no test file of its own: it shares another one's set-up. */
import { createPrometheusReader } from '@cluster-migration/collector';
import { istioEdge, openshift } from '@cluster-migration/core';
import { edgeScenarios, routerScenarios } from './edgeScenarios';
import { normalize, twice, WINDOW } from './metricsContractCounters';

const PLANES = [
  [istioEdge, edgeScenarios],
  [openshift, routerScenarios],
];

export const edgeHistory = [...edgeScenarios, ...routerScenarios].flatMap(
  scenario => [scenario, twice(scenario)],
);

/** `normalize` would merge rows that differ only in their unit. */
const comparable = rows =>
  normalize(
    rows.map(({ unit, ...row }) => ({ ...row, ...(unit && { name: unit }) })),
  );

/** Holds the queries of the planes at the old cluster's edge to their contract, on servers that have `edgeHistory`. */
export function describeEdgeContract({ prometheus, oldest, victoria }) {
  for (const [mesh, scenarios] of PLANES) {
    const readerOn = (server, { name }) =>
      createPrometheusReader(
        { url: server().url, matchers: { cluster: name } },
        mesh,
      );

    describe.each([
      ['Prometheus', prometheus, scenarios],
      ['paired servers', prometheus, scenarios.map(twice)],
      ['Prometheus 2.34', oldest, scenarios],
      ['VictoriaMetrics', victoria, scenarios],
    ])(`${mesh.name} on %s`, (_, server, cases) => {
      it.each(cases)('$name', async scenario => {
        const reader = readerOn(server, scenario);
        for (const [query, rows] of Object.entries(scenario.answers)) {
          const answer = await reader.query(query, WINDOW);
          expect([query, comparable(answer)]).toEqual([
            query,
            comparable(rows),
          ]);
          // Rows that count nothing would be read as no requests.
          expect([query, answer.length > 0]).toEqual([query, rows.length > 0]);
        }
        expect(await reader.isMeasured(WINDOW)).toBe(
          scenario.isMeasured ?? true,
        );
      });
    });

    it.each(['requests', 'responses', 'latency', 'callerRequests'])(
      `${mesh.name} answers %s for exactly the anchors asked about`,
      async query => {
        const [scenario] = scenarios;
        const ask = anchors =>
          readerOn(prometheus, scenario).query(query, WINDOW, anchors);

        expect(comparable(await ask(['cart', 'orders', '"}', '(']))).toEqual(
          comparable(scenario.answers[query]),
        );
        expect(await ask(['order', 'rders', '.*', 'x|orders', ''])).toEqual([]);
      },
    );
  }
}
