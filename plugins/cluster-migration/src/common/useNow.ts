import { useEffect, useState } from 'react';

const TICK_MS = 10_000;

/** The current time. The component renders again every few seconds, so that ages stay true. */
export function useNow(): number {
  const [, setTick] = useState(0);

  useEffect(() => {
    const timer = setInterval(() => setTick(tick => tick + 1), TICK_MS);
    return () => clearInterval(timer);
  }, []);

  return Date.now();
}
