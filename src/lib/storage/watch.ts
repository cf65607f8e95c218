import { Dexie, liveQuery, type Subscription } from 'dexie';
import { db } from './database';
import { explain } from './failures';
import { reconnect } from './write';

const RETRY_MS = 2000;
/** A live query keeps the key of every write since it last ran, so an idle one grows with the log. */
const MOST_WRITES = 100;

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
  let writes = 0;
  const start = (): void => {
    timer = undefined;
    writes = 0;
    subscription?.unsubscribe();
    subscription = liveQuery(loudly).subscribe(next, (error: unknown) => {
      failed?.(explain(error));
      reconnect();
    });
  };
  const startAgain = (): void => void (timer ??= setTimeout(start, RETRY_MS));
  const countWrite = (): void => void (++writes > MOST_WRITES && startAgain());

  db.on('close', startAgain);
  Dexie.on('storagemutated', countWrite);
  start();
  return () => {
    db.on('close').unsubscribe(startAgain);
    Dexie.on.storagemutated.unsubscribe(countWrite);
    clearTimeout(timer);
    subscription?.unsubscribe();
  };
}
