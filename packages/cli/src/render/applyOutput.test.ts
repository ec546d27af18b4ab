import { join } from 'node:path';
import {
  contents,
  useRepository,
  write,
} from '../repository/__testUtils__/useRepository';
import { applyOutput } from './applyOutput';

// Permissions do not bind root, who may be running the tests.
jest.mock('node:fs', () => ({
  ...jest.requireActual('node:fs'),
  accessSync: folder => {
    if (folder.endsWith('locked')) throw new Error('EACCES');
  },
}));

const repo = useRepository();

it.each([
  ['replace', ['open/a.yaml', 'locked/a.yaml'], []],
  ['remove', ['open/a.yaml'], ['locked/a.yaml']],
])('changes no file if it cannot %s one', (_, paths, remove) => {
  const out = join(repo.scratch, 'out');
  const earlier = { 'open/a.yaml': 'earlier', 'locked/a.yaml': 'earlier' };
  write(out, earlier);
  const plan = {
    write: new Map(paths.map(path => [path, 'later'])),
    remove,
    unchanged: 0,
    obstacles: [],
  };

  expect(() => applyOutput(out, plan)).toThrow(/Cannot write in .*locked/);
  expect(contents(out)).toEqual(earlier);
});
