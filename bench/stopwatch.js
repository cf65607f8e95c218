/** @typedef {ReturnType<typeof stopwatch>} Stopwatch */

/**
 * Runs inside the page, before its own scripts, so that no time includes the driver's delay.
 * It is sent as text, and can use nothing else in this file.
 * @param {import('./scenario.js').Sign} usable
 */
export function stopwatch([selector, words]) {
  /** @param {Element} element */
  const read = (element) => `${element.ariaLabel ?? ''} ${element.textContent}`.trim();

  /**
   * The time at which the first frame where `holds()` has been painted.
   * @param {() => boolean} holds
   * @returns {Promise<number>}
   */
  function painted(holds) {
    return new Promise((resolve, reject) => {
      const observer = new MutationObserver(() => {
        if (!holds()) return;
        observer.disconnect();
        // This runs just after the frame's paint, ahead of any timer that the page has set for then.
        const stop = () => resolve(performance.now());
        requestAnimationFrame(() => scheduler.postTask(stop, { priority: 'user-blocking' }));
      });
      const anyChange = { subtree: true, childList: true, attributes: true, characterData: true };
      observer.observe(document, anyChange);
      setTimeout(() => reject(new Error('The awaited result never showed.')), 60_000);
    });
  }

  let lastInput = 0;
  const inputs = { pointerup: '*', keydown: '*', change: '[type=file]' };
  for (const [type, on] of Object.entries(inputs)) {
    const note = (/** @type {Event} */ { target, timeStamp }) => {
      if (target instanceof Element && target.matches(on)) lastInput = timeStamp;
    };
    addEventListener(type, note, { capture: true });
  }

  const watch = {
    usableAt: painted(() =>
      [...document.querySelectorAll(selector)].some((e) => words.test(read(e))),
    ),
    layoutShift: 0,
    response: Promise.resolve(NaN),
    /** @param {Element} result */
    awaitChange(result) {
      const before = read(result);
      watch.response = painted(() => read(result) !== before).then((time) => time - lastInput);
    },
  };

  new PerformanceObserver((list) => {
    for (const shift of list.getEntries()) watch.layoutShift += shift.toJSON().value;
  }).observe({ type: 'layout-shift', buffered: true });

  Object.assign(window, { stopwatch: watch });
  return watch;
}
