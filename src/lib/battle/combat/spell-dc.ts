/** A caster's save DC is given once, and is then among the battle's `calls`, which later battles inherit. */
import type { Battle } from '../battle';
import type { Creature } from '../sky/creature';

const keyOf = ({ name }: Creature): string => `dc:${name}`;

export const spellDcOf = ({ calls }: Battle, caster?: Creature): number | null =>
  (caster && calls[keyOf(caster)]) ?? null;

export function rememberDc({ calls }: Battle, caster: Creature, dc: number | null): void {
  if (dc !== null) calls[keyOf(caster)] = dc;
}
