/**
 * Barks once it has gone unfed for a number of seconds. It counts ticks rather than the clock, so that a
 * frozen tab or a sleeping laptop is not taken for a fault.
 * @param {number} seconds
 * @param {() => void} bark
 */
export function watchdog(seconds, bark) {
  let ticks = 0;
  const timer = setInterval(() => ++ticks > seconds && bark(), 1000);
  return { feed: () => void (ticks = 0), stop: () => clearInterval(timer) };
}
