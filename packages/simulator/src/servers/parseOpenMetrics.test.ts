import { parseOpenMetrics } from './parseOpenMetrics';

describe('parseOpenMetrics', () => {
  it('reads labels, escapes and times', () => {
    const text =
      '# TYPE a counter\na_total{z="} \\"\\n",le="+Inf"} 1.5e3 12.5\nb +Inf 13\n# EOF\n';
    expect(parseOpenMetrics(text)).toEqual([
      {
        labels: [
          ['__name__', 'a_total'],
          ['le', '+Inf'],
          ['z', '} "\n'],
        ],
        value: 1500,
        time: 12_500,
      },
      { labels: [['__name__', 'b']], value: Infinity, time: 13_000 },
    ]);
  });

  it.each(['a 1', 'a{b=c} 1 2', 'a one 2'])('refuses %s', line => {
    expect(() => parseOpenMetrics(`a 1 1\n${line}`)).toThrow('Line 2');
  });
});
