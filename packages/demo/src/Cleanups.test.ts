import { Cleanups } from './Cleanups';

describe('Cleanups', () => {
  it('stops the last started first, once, and goes on after a failure', async () => {
    const stderr = jest.spyOn(process.stderr, 'write').mockReturnValue(true);
    const stopped = [];
    const cleanups = new Cleanups();
    cleanups.add(async () => void stopped.push('first'));
    cleanups.add(() => Promise.reject(new Error('stuck')));
    cleanups.add(async () => void stopped.push('last'));

    await Promise.all([cleanups.run(), cleanups.run()]);

    expect(stopped).toEqual(['last', 'first']);
    expect(stderr.mock.calls).toEqual([[expect.stringContaining('stuck')]]);
    stderr.mockRestore();
  });
});
