/** Large files for the bench to open. */

/** @typedef {{ seq: number, under: object }} Entry */

/**
 * Lengthens a battle by repeating its last two entries, of which the second reverses the first.
 * @param {{ row: { undo: object }, log: Entry[] }} battle
 * @param {number} length Of the same parity as the log's own.
 */
export function lengthenLog({ row, log }, length) {
  for (let seq = log.length + 1; seq <= length; seq++) {
    log.push({ ...log.at(-2), seq, under: { ...log.at(-1)?.under, seq: seq - 1 } });
  }
  Object.assign(row, { seq: length, undo: { ...row.undo, seq: length } });
}

/**
 * @param {string} backup Of one battle.
 * @param {number} length
 */
export function withLongLog(backup, length) {
  const file = JSON.parse(backup);
  lengthenLog(file.battles[0], length);
  return JSON.stringify(file);
}

const KINDS = ['Squall Drake', 'Mist Moth', 'Sky Ray', 'Cloud Hound', 'Storm Kite'];

/**
 * A 5etools bestiary of creatures that all differ.
 * @param {number} size
 */
export const bestiary = (size, extraHp = 0) =>
  JSON.stringify({
    monster: Array.from({ length: size }, (_, n) => ({
      name: `${KINDS[n % KINDS.length]} ${n}`,
      source: 'Bench',
      size: ['L'],
      ac: [12 + (n % 8)],
      hp: { average: 20 + (n % 200) + extraHp },
      speed: { walk: 30, fly: 60 },
      ...{ str: 18, dex: 14, con: 16, int: 6, wis: 12, cha: 8 },
      cr: '3',
    })),
  });
