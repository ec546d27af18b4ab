import { quote } from './problems';

function editDistance(from: string, to: string): number {
  let row = Array.from({ length: to.length + 1 }, (_, index) => index);
  for (const [i, letter] of [...from].entries()) {
    const above = row;
    row = [i + 1];
    for (let j = 0; j < to.length; j++) {
      const replaced = above[j]! + (letter === to[j] ? 0 : 1);
      row.push(Math.min(replaced, above[j + 1]! + 1, row[j]! + 1));
    }
  }
  return row[to.length]!;
}

/** The candidate that `word` is most likely a misspelling of. */
export function nearMatch(
  word: string,
  candidates: Iterable<string>,
): string | undefined {
  let best: string | undefined;
  let limit = word.length < 4 ? 1 : 2;
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - word.length) > limit) continue;
    const distance = editDistance(word.toLowerCase(), candidate.toLowerCase());
    if (distance <= limit) {
      best = candidate;
      limit = distance - 1;
    }
  }
  return best;
}

/** A remedy that offers the near match, if there is one. */
export function suggest(
  word: string,
  candidates: Iterable<string>,
  otherwise: string,
): string {
  const match = nearMatch(word, candidates);
  return match === undefined ? otherwise : `Did you mean ${quote(match)}?`;
}
