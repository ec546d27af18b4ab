import { memoize } from 'lodash';

const QUOTED = String.raw`"((?:[^"\\]|\\.)*)"`;
const LABEL = new RegExp(String.raw`(\w+)=${QUOTED}`, 'g');
const SERIES = /^([a-zA-Z_:][\w:]*)(?:\{(.*)\})?$/;
const VALUE_AND_TIME =
  / ([-+]?(?:[\d.]+(?:e[-+]?\d+)?|Inf)|NaN) (\d+(?:\.\d+)?)$/;

/** Sorted by name, with the metric's own under `__name__`. */
export type Labels = [string, string][];

export interface Sample {
  /** The samples of one series share the array. */
  labels: Labels;
  value: number;
  /** Milliseconds since the epoch. */
  time: number;
}

function parseSeries(series: string): Labels | undefined {
  const [, name, labelText = ''] = SERIES.exec(series) ?? [];
  if (!name || !/^,*$/.test(labelText.replace(LABEL, ''))) {
    return undefined;
  }
  const labels: Labels = [['__name__', name]];
  for (const [, label = '', text = ''] of labelText.matchAll(LABEL)) {
    labels.push([
      label,
      text.replace(/\\(.)/g, (_, next) => (next === 'n' ? '\n' : next)),
    ]);
  }
  return labels.sort(([a], [b]) => (a < b ? -1 : 1));
}

/** Reads samples that have timestamps. Comments, `# TYPE` and `# EOF` are skipped. */
export function parseOpenMetrics(text: string): Sample[] {
  const labelsOf = memoize(parseSeries);
  return text.split('\n').flatMap((line, index) => {
    if (line === '' || line.startsWith('#')) {
      return [];
    }
    const match = VALUE_AND_TIME.exec(line);
    const labels = match && labelsOf(line.slice(0, match.index));
    if (!labels) {
      throw new Error(
        `Line ${index + 1} of the history is not "name{labels} value seconds": ${line}`,
      );
    }
    const value = Number(match[1]?.replace('Inf', 'Infinity'));
    return [{ labels, value, time: Math.round(Number(match[2]) * 1000) }];
  });
}
