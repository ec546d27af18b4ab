import { startProduct } from '../support';

describe('npm start -- --lab', () => {
  it('leaves no process behind when npm alone is told to stop', async () => {
    const product = await startProduct(['--lab']);
    await product.stop({ npmOnly: true });
    await expect(fetch(product.url)).rejects.toThrow('fetch failed');
  });
});
