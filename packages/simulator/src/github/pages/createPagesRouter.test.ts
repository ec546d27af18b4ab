import { useGitHub, WEIGHTS, weights } from '../__testUtils__/useGitHub';

const t = useGitHub();
const read = async url => (await fetch(url)).text();
const push = (branch, text) =>
  t.github.repository.commit({
    branch,
    message: 'Shift',
    files: { [WEIGHTS]: text },
  });

async function open(options = {}, text = weights({ orders: 50 })) {
  await push('orders', text);
  return t.github.repository.pulls.open({
    head: 'orders',
    title: 'Shift orders',
    ...options,
  });
}

const press = (pull, action, headers?) =>
  fetch(`${pull.url}/${action}`, {
    method: 'POST',
    headers,
    body: new URLSearchParams({ sha: pull.head.sha }),
  });

describe('the pages', () => {
  it('list a pull request, and show its body and its diff', async () => {
    const pull = await open({
      body: '| a |\n| - |\n| **b** |\n\n<!-- hidden -->',
    });
    expect(await read(t.github.repository.url)).toContain(
      'href="/acme/migration/pull/1">Shift orders',
    );

    const page = await read(pull.url);
    expect(page).toContain('Simulated GitHub.');
    expect(page).toContain('<td><strong>b</strong></td>');
    expect(page).not.toContain('hidden --');
    expect(page).toMatch(/>-orders: 0<[^]*>\+orders: 50</);
  });

  it("keep users' text as text", async () => {
    const markup = '<script>alert(1)</script>';
    const pull = await open(
      {
        title: markup,
        body: `${markup} [a](javascript:alert(1)) ![b](/b.png)`,
      },
      markup,
    );
    for (const url of [pull.url, t.github.repository.url]) {
      const page = await read(url);
      expect(page).toContain('&lt;script&gt;');
      expect(page).not.toMatch(/<script|<img|href="javascript/);
    }
  });

  it('merge, and link to the commit', async () => {
    const page = await (await press(await open(), 'merge')).text();
    const commit = `/commit/${await t.github.repository.head()}`;
    expect(page).toContain(commit);
    expect(page).not.toContain('<button');
    expect(await read(t.github.repository.url + commit)).toContain(
      '+orders: 50',
    );
  });

  it('close without merging', async () => {
    const reply = await press(await open(), 'close');
    expect(await reply.text()).toContain('Closed without merging');
    expect(await t.github.repository.head()).toBe(t.first);
  });

  it('do not merge a commit that the reader has not seen', async () => {
    const pull = await open();
    await push('orders', weights({ orders: 100 }));
    expect(await (await press(pull, 'merge')).text()).toContain(
      'Head branch was modified',
    );
    expect(await t.github.repository.head()).toBe(t.first);
  });

  it('offer no merge of a conflict', async () => {
    const pull = await open();
    await push('main', weights({ orders: 10 }));
    expect(await read(pull.url)).toMatch(/disabled>\s*Merge pull request/);
  });

  it('refuse a form from another site', async () => {
    const reply = await press(await open(), 'merge', {
      origin: 'https://example.com',
    });
    expect(reply.status).toBe(403);
    expect(await t.github.repository.head()).toBe(t.first);
  });

  it('answer 404 for what does not exist', async () => {
    const { url } = t.github.repository;
    for (const missing of [`${url}/pull/9`, `${url}/commit/abc`, `${url}-x`]) {
      expect((await fetch(missing)).status).toBe(404);
    }
  });
});
