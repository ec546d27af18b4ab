/** @jest-environment node */
import { createAppListReader } from './createAppListReader';

const app = (name, desired = 0) => ({ name, desired });
const FIRST = {
  revision: 'a',
  collectedAt: 'noon',
  apps: [app('apple'), app('birch')],
};

async function afterFirst(first = FIRST) {
  const get = jest.fn().mockResolvedValueOnce(first);
  const read = createAppListReader({ get });
  const earlier = await read('prod');
  const asked = () => get.mock.calls.map(([, { query }]) => query.since);
  return { get, read, earlier, asked };
}

describe('createAppListReader', () => {
  it('lays the apps that have changed over the last list', async () => {
    const { get, read, earlier, asked } = await afterFirst();
    const head = { revision: 'b', collectedAt: 'later' };
    get.mockResolvedValueOnce({
      ...head,
      since: 'a',
      apps: [app('birch', 50)],
    });
    get.mockResolvedValueOnce({ ...head, since: 'b', apps: [] });
    const [second, third] = [await read('prod'), await read('prod')];

    expect(second).toEqual({ ...head, apps: [app('apple'), app('birch', 50)] });
    expect(third.apps).toBe(second.apps);
    expect(earlier.apps).toEqual([app('apple'), app('birch')]);
    expect(asked()).toEqual([undefined, 'a', 'b']);
  });

  it('keeps nothing of the last list if the reply is a whole one', async () => {
    const { get, read } = await afterFirst();
    const whole = { revision: 'b', apps: [app('cedar')] };
    get.mockResolvedValueOnce(whole);

    expect(await read('prod')).toEqual(whole);
  });

  it('lays a slow reply over the list that it was asked for', async () => {
    const { get, read } = await afterFirst();
    let answer;
    get.mockReturnValueOnce(new Promise(resolve => (answer = resolve)));
    get.mockResolvedValueOnce({
      revision: 'b',
      since: 'a',
      apps: [app('apple', 5)],
    });
    const slow = read('prod');
    await read('prod');
    answer({ revision: 'c', since: 'a', apps: [app('birch', 50)] });

    expect((await slow).apps).toEqual([app('apple'), app('birch', 50)]);
  });

  it('asks for all apps after a failure', async () => {
    const { get, read, asked } = await afterFirst();
    get.mockRejectedValueOnce(new Error('Refused')).mockResolvedValue(FIRST);
    await expect(read('prod')).rejects.toThrow('Refused');
    await read('prod');

    expect(asked()).toEqual([undefined, 'a', undefined]);
  });

  it('asks for all apps of another environment, or of a backend without revisions', async () => {
    const { get, read, asked } = await afterFirst();
    get.mockResolvedValue({ apps: [] });
    await read('test');
    await read('test');

    expect(asked()).toEqual([undefined, undefined, undefined]);
  });
});
