const QUOTED = String.raw`"((?:[^"\\]|\\.)*)"`;
const LABEL = new RegExp(String.raw`(\w+)=${QUOTED}`, 'g');
const SAMPLE = /^([a-zA-Z_:][\w:]*)(?:\{(.*)\})? (\S+) (\d+(?:\.\d+)?)$/;

export interface Sample {
  /** Sorted by name, with the metric's own under `__name__`. */
  labels: [string, string][];
  value: number;
  /** Milliseconds since the epoch. */
  time: number;
}

function parseSample(line: string): Sample | undefined {
  const [, name, labelText = '', valueText, seconds] = SAMPLE.exec(line) ?? [];
  if (!name || !valueText || !/^,*$/.test(labelText.replace(LABEL, ''))) {
    return undefined;
  }
  const value = Number(valueText.replace(/Inf$/, 'Infinity'));
  if (Number.isNaN(value) && valueText !== 'NaN') {
    return undefined;
  }
  const labels: Sample['labels'] = [['__name__', name]];
  for (const [, label = '', text = ''] of labelText.matchAll(LABEL)) {
    labels.push([
      label,
      text.replace(/\\(.)/g, (_, next) => (next === 'n' ? '\n' : next)),
    ]);
  }
  labels.sort(([a], [b]) => (a < b ? -1 : 1));
  return { labels, value, time: Math.round(Number(seconds) * 1000) };
}

/** Reads samples that have timestamps. Comments, `# TYPE` and `# EOF` are skipped. */
export function parseOpenMetrics(text: string): Sample[] {
  return text.split('\n').flatMap((line, index) => {
    if (line === '' || line.startsWith('#')) {
      return [];
    }
    const sample = parseSample(line);
    if (!sample) {
      throw new Error(
        `Line ${index + 1} of the history is not "name{labels} value seconds": ${line}`,
      );
    }
    return [sample];
  });
}
