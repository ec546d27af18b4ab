import { ensureChromium } from './tools/ensureChromium.mjs';
import { ensureProgram } from './tools/ensureProgram.mjs';

/**
 * Puts the named programs on `process.env.PATH`, fetching what is missing into
 * `.cache`. For `chromium` it sets `process.env.CHROMIUM_PATH` instead.
 *
 * @param {string[]} names `chromium`, or keys of `PROGRAMS`
 * @returns {Promise<{ missing: { name: string, howToGet: string }[] }>}
 */
export async function ensureTools(names) {
  const missing = [];
  for (const name of new Set(names)) {
    const howToGet = await (name === 'chromium'
      ? ensureChromium()
      : ensureProgram(name));
    if (howToGet) {
      missing.push({ name, howToGet });
    }
  }
  return { missing };
}
