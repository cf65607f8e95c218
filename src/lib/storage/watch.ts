import { liveQuery } from 'dexie';
import { explain } from './failures';
import { reconnect } from './write';

const RETRY_MS = 2000;

/** Runs a query now and whenever any tab changes what it read. After a failure it keeps trying. */
export function watch<T>(
  query: () => Promise<T>,
  next: (value: T) => void,
  failed?: (problem: string) => void,
): () => void {
  let stop: () => void;
  const start = (): void => {
    const subscription = liveQuery(query).subscribe(next, (error: unknown) => {
      failed?.(explain(error));
      const timer = setTimeout(() => {
        reconnect();
        start();
      }, RETRY_MS);
      stop = () => clearTimeout(timer);
    });
    stop = () => subscription.unsubscribe();
  };
  start();
  return () => stop();
}
