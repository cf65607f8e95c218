/** The first start after an update, which upgrades a battle that was stored in format 1. */
import { readFileSync } from 'node:fs';
import { lengthenLog } from './large-files.js';
import { board } from './scenarios/board.js';

/**
 * The fixture's battle of ships, with its last change reversed and made again until the log is long.
 * @param {number} entries An even number.
 */
function oldBattle(entries) {
  /** @type {Record<'battles' | 'log', any[]>} */
  const stored = JSON.parse(readFileSync('tests/fixtures/format-1/database.json', 'utf8'));
  const row = stored.battles.find(({ battle }) => Object.keys(battle.ships).length > 0);
  const log = stored.log.filter(({ battle }) => battle === row.id);

  const last = { ...log.at(-1), kind: 'do' };
  const changes = last.changes.map((/** @type {{ before: unknown, after: unknown }} */ change) => ({
    ...change,
    before: change.after,
    after: change.before,
  }));
  log.push({ ...last, seq: last.seq + 1, changes }, { ...last, seq: last.seq + 2 });
  lengthenLog({ row, log }, entries);
  return { row, log };
}

/**
 * Runs in the page, and leaves the database as format 1 had it.
 * @param {string} battle
 */
async function plant(battle) {
  const { row, log } = JSON.parse(battle);
  indexedDB.deleteDatabase('aloft');
  // Dexie's version 1 is IndexedDB's 10.
  const opening = indexedDB.open('aloft', 10);
  opening.onupgradeneeded = () => {
    const db = opening.result;
    for (const name of ['creatures', 'vessels']) db.createObjectStore(name, { keyPath: 'id' });
    db.createObjectStore('meta').add(row.id, 'current');
    db.createObjectStore('battles', { keyPath: 'id' }).add(row);
    const entries = db.createObjectStore('log', { keyPath: ['battle', 'seq'] });
    for (const entry of log) entries.add(entry);
  };
  await new Promise((resolve) => (opening.onsuccess = resolve));
  opening.result.close();
}

/** Runs in the page. An upgrade that stops part way notes the rest in this table. */
async function countWaiting() {
  const opening = indexedDB.open('aloft');
  await new Promise((resolve) => (opening.onsuccess = resolve));
  const counting = opening.result.transaction('waiting').objectStore('waiting').count();
  await new Promise((resolve) => (counting.onsuccess = resolve));
  return counting.result;
}

/**
 * @param {number} entries
 * @returns {import('./scenario.js').Scenario}
 */
export const upgrade = (entries) => ({
  ...board(0),
  name: `upgrade-${entries}`,
  async setUp({ page }) {
    // On any page of the app, the app would open the database and upgrade it at once.
    await page.goto(new URL('../icons/icon.svg', page.url()).href);
    await page.evaluate(plant, JSON.stringify(oldBattle(entries)));
  },
  actions: [],
  async check(page) {
    if (await page.evaluate(countWaiting)) throw new Error('The upgrade stopped part way.');
  },
});
