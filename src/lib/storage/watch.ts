import { liveQuery, type Subscription } from 'dexie';
import { db } from './database';
import { explain } from './failures';
import { reconnect } from './write';

const RETRY_MS = 2000;

/**
 * Runs a query now and whenever any tab changes what it read. After a failure it keeps trying, and
 * it runs again after a connection closes, as the database may have been upgraded or erased.
 */
export function watch<T>(
  query: () => Promise<T>,
  next: (value: T) => void,
  failed?: (problem: string) => void,
): () => void {
  let subscription: Subscription | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  // Dexie keeps quiet about a closed database, and the query would never be heard from again.
  const loudly = async (): Promise<T> => {
    try {
      return await query();
    } catch (cause) {
      throw new Error('A live query failed.', { cause });
    }
  };
  const start = (): void => {
    timer = undefined;
    subscription?.unsubscribe();
    subscription = liveQuery(loudly).subscribe(next, (error: unknown) => {
      failed?.(explain(error));
      reconnect();
    });
  };
  const startAgain = (): void => void (timer ??= setTimeout(start, RETRY_MS));

  db.on('close', startAgain);
  start();
  return () => {
    db.on('close').unsubscribe(startAgain);
    clearTimeout(timer);
    subscription?.unsubscribe();
  };
}
