/** A faller in the battle, as the falling rules see it. */
import { dropsToLanding, type Descent } from '$lib/rules/descent';
import { HARD_LANDING, landing, type Landing } from '$lib/rules/landing';
import type { Ruling } from '$lib/rules/ruling';
import type { Table } from '$lib/rules/table';
import { tidy } from '$lib/rules/units';
import type { Battle } from '../battle';
import type { Ship } from '../ships/ship';
import { conditionsOf } from './flight';
import type { Fall, Flyer } from './flyer';

/** The ship that it will hit, so long as that is still below it. */
export function deckBelow({ ships }: Battle, { fall, altitude }: Flyer): Ship | undefined {
  const ship = fall?.onto ? ships[fall.onto] : undefined;
  return ship && ship.altitude <= altitude ? ship : undefined;
}

export const floorOf = (battle: Battle, flyer: Flyer): number =>
  deckBelow(battle, flyer)?.altitude ?? 0;

export function descentOf(battle: Battle, flyer: Flyer, { from }: Fall): Descent {
  const floor = floorOf(battle, flyer);
  return { height: tidy(flyer.altitude - floor), from: tidy(from - floor), feather: flyer.feather };
}

/** A landing with no reaction to soften it. The petrified resist it all the same. */
export function unaidedLanding(flyer: Flyer, height: number, table: Table): Ruling<Landing> {
  const resistant = conditionsOf(flyer).includes('petrified');
  return landing(height, { ...HARD_LANDING, resistant }, table);
}

/** Its altitude after each turn still to come, and the height of fall that it will land from. */
export function forecast(
  battle: Battle,
  flyer: Flyer,
  fall: Fall,
): { altitudes: number[]; height: number } {
  const drops = dropsToLanding(descentOf(battle, flyer, fall), battle.scene.rules.fallRate);
  const floor = floorOf(battle, flyer);
  return {
    altitudes: drops.map(({ height }) => tidy(height + floor)),
    height: drops.at(-1)?.from ?? 0,
  };
}
