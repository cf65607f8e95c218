<script>
  import Dexie, { liveQuery } from 'dexie';

  const db = new Dexie('baseline', { chromeTransactionDurability: 'strict' });
  db.version(1).stores({ counters: 'id' });

  const read = async () => (await db.counters.get(1))?.count ?? 0;
  const count = liveQuery(read);

  // Inside an explicit transaction Dexie tells live queries of a write only once it is committed.
  const add = () =>
    db.transaction('rw', db.counters, async () => {
      await db.counters.put({ id: 1, count: (await read()) + 1 });
    });
</script>

<div><output aria-label="Count">{$count}</output></div>
<button disabled={$count === undefined} onclick={add}>Add</button>
