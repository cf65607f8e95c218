/** Keeps the screen on until the function it returns is called: `onMount(keepAwake)`. */
export function keepAwake(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;

  function request() {
    if (document.hidden) return;
    // Plain HTTP has no wake lock, and a phone low on battery refuses. The screen then just dims.
    lock = navigator.wakeLock?.request('screen').catch(() => undefined);
  }

  request();
  // The browser drops the lock whenever the page is hidden.
  document.addEventListener('visibilitychange', request);
  return () => {
    document.removeEventListener('visibilitychange', request);
    void lock?.then((held) => held?.release());
  };
}
