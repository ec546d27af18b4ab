import { PassThrough } from 'node:stream';
import { writerTo } from './writerTo';

it('writes, and ignores a closed pipe but no other error', () => {
  const stream = new PassThrough({ encoding: 'utf8' });
  const fail = code => () =>
    stream.emit('error', Object.assign(new Error(code), { code }));

  writerTo(stream)('text');
  expect(stream.read()).toBe('text');
  expect(fail('EPIPE')).not.toThrow();
  expect(fail('ENOSPC')).toThrow('ENOSPC');
});
