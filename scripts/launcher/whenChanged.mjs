import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { cache, root } from './paths.mjs';

function fingerprint(inputs) {
  const hash = createHash('sha256');
  const add = path => {
    const stats = statSync(join(root, path), { throwIfNoEntry: false });
    if (stats?.isDirectory()) {
      readdirSync(join(root, path))
        .sort()
        .forEach(name => add(join(path, name)));
    } else if (stats) {
      hash.update(path).update(readFileSync(join(root, path)));
    }
  };
  inputs.forEach(add);
  return hash.digest('hex');
}

/** Runs `make` unless `output` exists and was made from the same `inputs`. */
export async function whenChanged({ name, inputs, output }, make) {
  const stamp = join(cache, `${name}.stamp`);
  const current = fingerprint(inputs);
  if (
    existsSync(join(root, output)) &&
    existsSync(stamp) &&
    readFileSync(stamp, 'utf8') === current
  ) {
    return;
  }
  rmSync(stamp, { force: true });
  await make();
  mkdirSync(cache, { recursive: true });
  writeFileSync(stamp, current);
}
