import { resolve } from 'node:path';
import { readOptions } from './readOptions';

const config = ['--config', 'a.yaml'];

describe('readOptions', () => {
  it.each([
    [[], {}, '.data/demo'],
    [['--lab'], {}, '.data/lab'],
    [['--lab'], { DATA_DIR: 'state' }, 'state/lab'],
    [[], { DATA_DIR: 'state', DEMO_DATA_DIR: 'mine' }, 'mine'],
    [[], { DEMO_DATA_DIR: '' }, '.data/demo'],
  ])('with %j and %j keeps its data in %s', (flags, env, folder) => {
    expect(readOptions([...flags, ...config], env).dataFolder).toBe(
      resolve(folder),
    );
  });

  it.each([
    [['--labs', ...config], "Unknown option '--labs'"],
    [[], 'with --config'],
  ])('refuses %j', (args, message) => {
    expect(() => readOptions(args, {})).toThrow(message);
  });
});
