import { isDeepStrictEqual } from 'node:util';
import { quote } from './problems';
import { readWeightsFile } from './readWeightsFile';
import type { Problem } from './types';

const FILE = 'weights.yaml';

/**
 * Changes one app's weight in the text of a team's file, and no other byte.
 * The text comes back as it is if it already holds that weight.
 *
 * @throws If the weight cannot be read, or cannot be changed alone.
 */
export function setWeight(text: string, app: string, weight: number): string {
  const refusal = (cause: string) =>
    new Error(`Cannot set the weight of ${quote(app)}: ${cause}`);
  const refusalFor = ({ line, message, remedy }: Problem) =>
    refusal(`line ${line}: ${message} ${remedy}`);

  if (!Number.isInteger(weight) || weight < 0 || weight > 100) {
    throw refusal(`${weight} is not a whole number from 0 to 100.`);
  }
  const before = readWeightsFile(FILE, text);
  if (!before.ok) throw refusalFor(before.problem);
  const entry = before.entries.get(app);
  if (!entry) throw refusal('the file has no entry for it.');
  if (entry.problems[0]) throw refusalFor(entry.problems[0]);
  if (entry.weight === weight) return text;
  if (text.includes('\uFFFD')) {
    throw refusal(
      'the file is not valid UTF-8, so writing it back would damage it. Save it as UTF-8.',
    );
  }

  const [start, end] = entry.node.children?.get('weight')?.span ?? [0, 0];
  const scalar = text.slice(start, end).replace(/\d+/, String(weight));
  const edited = text.slice(0, start) + scalar + text.slice(end);

  // Reading the result back shows what an anchor or an odd spelling did to it.
  const after = readWeightsFile(FILE, edited);
  if (!after.ok || after.entries.get(app)?.weight !== weight) {
    throw refusal(
      `line ${entry.at.line}: it is not written as a plain number. Write it so.`,
    );
  }
  const [sharer] =
    [...before.entries].find(
      ([name, { node }]) =>
        name !== app &&
        !isDeepStrictEqual(node.value, after.entries.get(name)?.node.value),
    ) ?? [];
  if (sharer !== undefined) {
    throw refusal(
      `line ${entry.at.line}: it is shared with ${quote(sharer)} through a YAML anchor. Give each app its own number.`,
    );
  }
  return edited;
}
