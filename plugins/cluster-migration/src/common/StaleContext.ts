import { createContext } from 'react';

/** Whether the data on screen is left over from before a refresh that failed. */
export const StaleContext = createContext(false);
