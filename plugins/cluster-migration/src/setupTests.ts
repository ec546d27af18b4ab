import '@testing-library/jest-dom';
import { configure } from '@testing-library/react';

// Generous, so that a busy machine fails no test.
jest.setTimeout(60_000);
configure({ asyncUtilTimeout: 20_000 });

// Fixtures are dated when they are imported. Each test starts at that instant, so that
// "12 min ago" holds however long the tests before it took.
const start = Date.now();
const now = jest.spyOn(Date, 'now').mockReturnValue(start);
beforeEach(() => {
  const begun = performance.now();
  now.mockImplementation(() => start + Math.round(performance.now() - begun));
});
