/** A caster's spells, as its panel lists them. */
import { signed } from '$lib/core/words';
import type { ReadSpell } from '$lib/creatures/features/reading';
import type { Battle } from '../battle';
import { countersOf, type Counter } from '../combat/counters';
import type { Creature } from '../sky/creature';
import { readingOf } from '../stat-blocks';

export interface SpellButton {
  spell: ReadSpell;
  /** `null` for a spell that costs nothing. */
  counter: Counter | null;
}

export interface SpellGroup {
  heading: string;
  /** The uses that its spells share, if they share any. */
  counter: Counter | null;
  /** Each is at the lowest slot that is left for it. A `counter` here is the spell's own. */
  spells: (SpellButton & { spent: boolean })[];
}

function buttonsOf(battle: Battle, creature: Creature): SpellButton[] {
  const counters = new Map(countersOf(battle, creature).map((one) => [one.name, one]));
  return readingOf(battle, creature).spells.map((spell) => ({
    spell,
    counter: counters.get(spell.limit?.pool ?? '') ?? null,
  }));
}

/** The ways to cast a spell: one for each level of slot that will do, or else just one. */
export const waysToCast = (battle: Battle, creature: Creature, spell: ReadSpell): SpellButton[] =>
  buttonsOf(battle, creature).filter((one) => one.spell.listed === spell.listed);

export function spellGroups(battle: Battle, creature: Creature): SpellGroup[] {
  const all = buttonsOf(battle, creature);
  const listed = all.filter(({ spell }) => spell.key === spell.listed);
  return [...new Set(listed.map(({ spell }) => spell.heading))].map((heading) => {
    const group = listed.filter(({ spell }) => spell.heading === heading);
    const { counter: first } = group[0]!;
    const shared = group.every(({ counter }) => counter === first);
    const spells = group.map(({ spell, counter }) => {
      const way = all.find(
        (one) => one.spell.listed === spell.key && (!spell.limit || one.counter?.left),
      );
      return { spell: way?.spell ?? spell, counter: shared ? null : counter, spent: !way };
    });
    return { heading, counter: shared ? first : null, spells };
  });
}

/** "DC 14 · +6 to hit", of what the block gives. */
export const describeCaster = ({ dc, bonus }: ReadSpell): string =>
  [dc !== null && `DC ${dc}`, bonus !== null && `${signed(bonus)} to hit`]
    .filter(Boolean)
    .join(' · ');
