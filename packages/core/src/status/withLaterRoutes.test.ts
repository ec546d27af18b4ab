import { Street } from './__testUtils__/Street';
import { withLaterRoutes } from './withLaterRoutes';

function after(change) {
  const street = new Street();
  const { facts } = street.input;
  street.wait(1);
  change(street);
  return { facts, later: street.input.facts };
}

describe('withLaterRoutes', () => {
  it('takes a weight that has changed, and nothing else', () => {
    const { facts, later } = after(street => {
      street.shift('old', 'birch', 50);
      street.confirm('old', 'requests');
      street.remove('old', 'services', 'birch');
    });
    const { routes } = later.clusters.old;

    expect(withLaterRoutes(facts, later)).toEqual({
      ...facts,
      clusters: { ...facts.clusters, old: { ...facts.clusters.old, routes } },
    });
  });

  it.each([
    ['a watch that is renewed', it => it.confirm('old', 'routes')],
    ['a sweep', it => it.confirm('old', 'requests')],
    [
      'a route that is gone',
      it => it.remove('old', 'routes', 'birch-migration'),
    ],
    ['a watch that fails', it => it.toggle('old', 'routes')],
  ])('gives nothing after %s', (_, change) => {
    const { facts, later } = after(change);

    expect(withLaterRoutes(facts, later)).toBeUndefined();
  });
});
