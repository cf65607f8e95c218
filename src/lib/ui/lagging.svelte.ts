import { afterPaint } from './after-paint';

/**
 * Follows a value one painted frame behind, so that an answer never waits for its picture or its
 * working. It is `undefined` for the first frame.
 */
export function lagging<T>(value: () => T): () => T | undefined {
  let shown = $state.raw<T>();
  $effect(() => {
    const next = value();
    return afterPaint(() => (shown = next));
  });
  return () => shown;
}
