const timeOf = ({ body }) => 1000 * new URLSearchParams(body).get('time');

export const parse = request => ({
  ...request,
  query: new URLSearchParams(request.body).get('query'),
  time: timeOf(request),
});
/** The ledger asks for no increase. */
export const isOverWindow = ({ query }) =>
  /increase\(.*\[\d{3}s\]/s.test(query);
const isSplit = ({ query }) =>
  /^sum by \(parent_name, [^)]*route_name\)/.test(query);

export const isDetail = ({ query }) => query.includes('duration');

export const clusterOf = ({ query }) => /cluster="(\w+)"/.exec(query)?.[1];

export const isNarrowed = ({ body }) => body.includes('parent_name%3D%7E');

/** How many queries each cluster sent in each of these refreshes. One may be a beat ahead of the other. */
export function queryCountsOf(refreshes) {
  const own = Map.groupBy(
    refreshes.flatMap(it => it.queries),
    it => `${clusterOf(it)} ${it.time}`,
  );
  return [...own.values()].map(it => it.length);
}

/** The collector's queries, by refresh. Each has the old cluster's split, and begins at the time that it asks about. */
export function refreshesIn(requests) {
  const queries = requests.map(parse).filter(isOverWindow);
  const starts = queries
    .filter(it => isSplit(it) && clusterOf(it) === 'old')
    .map(it => it.time);
  const nearest = ({ time }) =>
    starts.reduce((a, b) => (Math.abs(b - time) < Math.abs(a - time) ? b : a));
  const groups = starts.length ? [...Map.groupBy(queries, nearest)] : [];
  return groups.map(([start, own]) => ({
    queries: own,
    start,
    end: Math.max(...own.map(it => it.end ?? Infinity)),
    isSweep: own.some(({ query }) => query.includes('inbound_')),
    hasDetails: own.some(isDetail),
    hasWholeSplit: own.some(it => isSplit(it) && !isNarrowed(it)),
  }));
}
