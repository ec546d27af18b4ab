import { known, unavailable } from '@cluster-migration/core';
import { listInventory } from './listInventory';

const NOW = 1_000_000;
const services = (name, asOf) =>
  known([{ metadata: { namespace: 'default', name } }], asOf);

it.each([
  ['is current', services('watched', NOW - 20_000), 'watched', NOW - 20_000],
  ['has been silent', services('watched', NOW - 31_000), 'listed', NOW],
  ['has failed', unavailable('Hung.', services('watched', NOW)), 'listed', NOW],
  ['is not running', undefined, 'listed', NOW],
])('dates the Services when their watch %s', async (_, watched, name, asOf) => {
  const reader = {
    list: async ({ kind }) =>
      kind === 'Service' ? services('listed', NOW + 1) : known([], NOW + 1),
    watched: ({ kind }) => (kind === 'Service' ? watched : undefined),
  };

  expect(await listInventory(reader, undefined, NOW)).toMatchObject({
    services: { state: 'known', value: [{ name }], asOf },
    workloads: { state: 'known', asOf: NOW },
  });
});
