import '@testing-library/jest-dom';
import { configure } from '@testing-library/react';

// Generous, so that a busy machine fails no test.
jest.setTimeout(60_000);
configure({ asyncUtilTimeout: 20_000 });
