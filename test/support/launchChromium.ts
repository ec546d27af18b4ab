import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type Browser } from 'playwright-core';

/** Starts a headless Chromium: the one in CHROMIUM_PATH, which `npm test` sets, or on PATH. */
export function launchChromium(): Promise<Browser> {
  const executablePath =
    process.env.CHROMIUM_PATH ||
    process.env.PATH?.split(delimiter)
      .map(folder => join(folder, 'chromium'))
      .find(path => existsSync(path));
  if (!executablePath) {
    throw new Error('Set CHROMIUM_PATH, or run `npm test -- browser`.');
  }
  return chromium.launch({
    executablePath,
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
    ],
  });
}
