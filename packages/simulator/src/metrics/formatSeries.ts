import type { Labels, Series } from './Series';

/** A series as it starts a line in Prometheus's text format. */
export function formatSeries(
  { name, labels }: Series,
  moreLabels?: Labels,
): string {
  const pairs = Object.entries({ ...labels, ...moreLabels }).map(
    ([label, value]) =>
      `${label}="${value.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n')}"`,
  );
  return `${name}{${pairs.join(',')}}`;
}
