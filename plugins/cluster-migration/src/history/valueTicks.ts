/** Three round ticks from 0 that hold every value, and reach at least `least`. */
export function valueTicks(values: (number | null)[], least: number): number[] {
  const highest = values.reduce<number>(
    (max, value) => Math.max(max, value ?? 0),
    least,
  );
  const magnitude = 10 ** Math.floor(Math.log10(highest));
  const top =
    magnitude * ([1, 2, 4, 6].find(step => step * magnitude >= highest) ?? 10);
  return [0, top / 2, top];
}
