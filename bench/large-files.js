/** Large files for the scale bench to open. */

/**
 * Lengthens a backup's one battle by repeating its last two entries, a hit and its repair.
 * @param {string} backup
 * @param {number} length Of the same parity as the log's own.
 */
export function withLongLog(backup, length) {
  const file = JSON.parse(backup);
  const [{ row, log }] = file.battles;
  for (let seq = log.length + 1; seq <= length; seq++) {
    const like = log[seq - 3];
    log.push({ ...like, seq, under: { ...log[seq - 2].under, seq: seq - 1 } });
  }
  Object.assign(row, { seq: length, undo: { ...row.undo, seq: length } });
  return JSON.stringify(file);
}

const KINDS = ['Squall Drake', 'Mist Moth', 'Sky Ray', 'Cloud Hound', 'Storm Kite'];

/**
 * A 5etools bestiary of creatures that all differ.
 * @param {number} size
 */
export const bestiary = (size) =>
  JSON.stringify({
    monster: Array.from({ length: size }, (_, n) => ({
      name: `${KINDS[n % KINDS.length]} ${n}`,
      source: 'Bench',
      size: ['L'],
      ac: [12 + (n % 8)],
      hp: { average: 20 + (n % 200) },
      speed: { walk: 30, fly: 60 },
      ...{ str: 18, dex: 14, con: 16, int: 6, wis: 12, cha: 8 },
      cr: '3',
    })),
  });
