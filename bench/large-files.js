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
 * About 1,500 characters of text, which is more than most of the SRD's creatures have.
 * @param {number} n
 */
function statBlock(n) {
  const [bonus, dc] = [4 + (n % 9), 11 + (n % 10)];
  /** @type {(name: string, ...entries: string[]) => object} */
  const feature = (name, ...entries) => ({ name, entries });
  const attack = `{@atk mw} {@hit ${bonus}} to hit, reach 10 ft., one target. {@h}11 ({@damage 2d6 + 4}) slashing damage`;
  const save = `must succeed on a {@dc ${dc}} Strength saving throw or be knocked {@condition prone}`;
  return {
    type: 'dragon',
    alignment: ['C', 'N'],
    save: { dex: '+4', con: '+5' },
    skill: { perception: '+5', stealth: '+4' },
    resist: ['cold', { resist: ['piercing', 'slashing'], note: 'from nonmagical attacks' }],
    senses: ['darkvision 120 ft.'],
    passive: 15,
    languages: ['Auran', 'Draconic'],
    trait: [
      feature(
        'Cloud Sight',
        `It sees through fog and cloud for ${30 + n} feet, and has advantage on Wisdom ({@skill Perception}) checks while it is in them.`,
      ),
      feature(
        'Storm Rider',
        'Strong wind costs it no movement, and it has advantage on saving throws against being moved or knocked {@condition prone} while it flies.',
      ),
    ],
    action: [
      feature('Multiattack', 'It makes three attacks: one with its bite and two with its claws.'),
      feature('Bite', `${attack} plus 7 ({@damage 2d6}) lightning damage.`),
      feature('Claw', `${attack}. If the target is a creature, it ${save}.`),
      feature(
        'Squall Breath {@recharge 5}',
        `Each creature in a 60-foot cone must make a {@dc ${dc}} Dexterity saving throw, taking 28 ({@damage 8d6}) thunder damage on a failed save, or half as much damage on a successful one.`,
      ),
    ],
    reaction: [
      feature(
        'Furl',
        'When an attack would hit it, it folds its wings, drops 10 feet, and adds 2 to its AC against that attack.',
      ),
    ],
    legendary: [
      feature('Snap', 'It makes a bite attack.'),
      feature(
        'Downdraft (Costs 2 Actions)',
        `Each creature within 15 feet of it ${save}. It can then fly up to half its flying speed.`,
      ),
    ],
  };
}

/**
 * A 5etools bestiary of whole stat blocks that all differ.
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
      ...statBlock(n),
    })),
  });
