/** Grips and spells that end because whoever kept them up no longer can. */
import { isIncapacitated } from '$lib/rules/conditions';
import type { Fight } from '../fight';
import { startFall } from './falls';
import { conditionsOf } from './flight';
import type { Flyer } from './flyer';
import { beneath, carrierOf, inTheAir } from './groups';

export const incapacitated = (flyer: Flyer): boolean => isIncapacitated(conditionsOf(flyer));

/** One whose fly speed was never given stays where it is put, but is not known to catch itself. */
export function loseSupport(fight: Fight, flyer: Flyer, onto: string | null = null): void {
  if (flyer.on || !inTheAir(flyer)) return;
  const unknown =
    flyer.stats.fly === null && !flyer.stats.hover && !flyer.magic && !flyer.keptAloft;
  startFall(fight, flyer, { ...(unknown && { forced: 'call' }), ...(onto && { onto }) });
}

/** Frees a creature from another. It stays on the same deck, or in the same unbroken fall. */
export function detach(fight: Fight, flyer: Flyer): void {
  const carrier = carrierOf(fight.battle, flyer);
  flyer.on = carrier !== flyer && carrier.on?.kind === 'deck' ? { ...carrier.on } : null;
  if (carrier.fall) {
    flyer.fall = { ...carrier.fall, forced: null };
    flyer.feather = Math.max(flyer.feather, carrier.feather);
  }
  loseSupport(fight, flyer);
}

export function endMagic(fight: Fight, flyer: Flyer): void {
  flyer.magic = null;
  fight.say(`The magic that held ${flyer.name} up ends.`);
  loseSupport(fight, flyer);
}

function gripFails(flyer: Flyer, other: Flyer | undefined): boolean {
  if (!flyer.on || flyer.on.kind === 'deck') return false;
  if (!other) return true;
  return flyer.on.kind !== 'mount' && incapacitated(flyer.on.kind === 'held' ? other : flyer);
}

export function settleHolds(fight: Fight): void {
  const { battle } = fight;
  for (const flyer of Object.values(battle.flyers)) {
    const casterId = flyer.magic?.caster;
    const caster = casterId ? battle.flyers[casterId] : undefined;
    if (casterId && (!caster || incapacitated(caster))) endMagic(fight, flyer);

    const other = beneath(battle, flyer);
    if (gripFails(flyer, other)) {
      if (other) fight.say(`${flyer.name} and ${other.name} come apart.`);
      detach(fight, flyer);
    }
  }
}
