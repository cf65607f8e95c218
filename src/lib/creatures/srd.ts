import rows, { type Row } from 'virtual:srd-rows';
import type { LibraryCreature } from './library-creature';
import { blankStats } from './stats';
import { natureOf } from './nature';
import { proficiencyAt } from './proficiency';
import { srdId } from './srd-id';

function toCreature(row: Row): LibraryCreature {
  const [name, size, walk, fly, hover, scores, ac, hp, immunities, challenge, ...skills] = row;
  const [athletics, acrobatics] = skills;
  const [str, dex, con, int, wis, cha] = scores;
  return {
    id: srdId(name),
    name,
    source: 'SRD 2014',
    party: false,
    stats: {
      ...blankStats(size),
      walk,
      fly,
      hover,
      abilities: { str, dex, con, int, wis, cha },
      ac,
      hp,
      immunities,
      athletics,
      acrobatics,
      proficiency: proficiencyAt(challenge),
      ...natureOf(name),
    },
  };
}

/** The numbers of every creature of the SRD 5.1: its flyers by name, then the rest. See `withText`. */
export const SRD_CREATURES: readonly LibraryCreature[] = rows
  .map(toCreature)
  .sort((a, b) => Number(!a.stats.fly) - Number(!b.stats.fly));
