/** What the rules say of a creature in the battle. Each answer comes from a calculator's function. */
import { athletics, ladenWeight } from '$lib/creatures/numbers';
import { aloft } from '$lib/rules/aloft';
import { carry, halvesSpeed, type Carry } from '$lib/rules/carry';
import type { Condition } from '$lib/rules/conditions';
import { dive } from '$lib/rules/dive';
import { LIMITS } from '$lib/rules/limits';
import type { Ruling } from '$lib/rules/ruling';
import { stall, type Stall } from '$lib/rules/stall';
import type { Table } from '$lib/rules/table';
import { formatLength, tidy } from '$lib/rules/units';
import { costPerFoot, distanceFlown, type WindEffect } from '$lib/rules/movement';
import { windEffect } from '$lib/rules/wind';
import type { Battle, Scene } from '../battle';
import { isActing } from '../lookup';
import type { Fall, Flyer } from './flyer';
import { inTheAir, passenger, type Group } from './groups';

const FORCED: Record<NonNullable<Fall['forced']>, string> = {
  stall: 'stalled',
  gap: 'no room',
  gale: 'the gale',
  call: 'GM’s call',
};

export const conditionsOf = ({ conditions }: Flyer): Condition[] =>
  conditions.map(({ name }) => name);

/** Its best fly speed, by wing or by magic; `null` where that is not known. */
export function flySpeed({ stats, magic }: Flyer): number | null {
  if (!magic) return stats.fly;
  return Math.max(stats.fly ?? 0, magic.speed ?? 0) || null;
}

/** Those whom this flyer's concentration holds up. */
export const heldUpBy = ({ flyers }: Battle, caster: Flyer): Flyer[] =>
  Object.values(flyers).filter(({ magic }) => magic?.caster === caster.id);

export const windOn = ({ wind }: Scene, { stats }: Flyer): WindEffect =>
  wind ? windEffect(stats.size, wind, stats.ignoresWind) : 'clear';

/** The movement that each foot flown costs it. */
export const costOfFlight = (scene: Scene, flyer: Flyer): number =>
  costPerFoot(windOn(scene, flyer));

/** The movement that it has spent once it has flown `feet` more. Only its own turn counts. */
export const movedAfter = (scene: Scene, flyer: Flyer, feet: number): number =>
  isActing(scene, flyer.id)
    ? Math.min(tidy(flyer.moved + feet * costOfFlight(scene, flyer)), LIMITS.number)
    : flyer.moved;

/** Whether a passenger, or a creature that clings on, halves the carrier's speed. */
export function isLoaded({ rules }: Scene, group: Group): boolean {
  const held = passenger(group, 'held');
  const heavy = held && halvesSpeed(group.carrier.stats.size, held.stats.size, rules.edition);
  return heavy || passenger(group, 'clinging') !== undefined;
}

/** `null` if the carrier's Strength is not known. */
export function carrying(carrier: Flyer, { stats }: Flyer, table: Table): Ruling<Carry> | null {
  const { size, abilities, gear } = carrier.stats;
  if (abilities.str === null) return null;
  const targetWeight = ladenWeight(stats);
  const speed = flySpeed(carrier) ?? 0;
  return carry(
    {
      size,
      strength: abilities.str,
      speed,
      gear: gear ?? 0,
      targetSize: stats.size,
      targetWeight,
      held: true,
    },
    table,
  );
}

/** What would drop this creature by itself, if it were in the air. */
export const grounding = ({ noAir }: Scene, flyer: Flyer, table: Table): string | null =>
  aloft(
    {
      conditions: conditionsOf(flyer),
      hover: flyer.stats.hover,
      // A caster who can no longer concentrate has already lost the spell.
      magic: flyer.magic ? 'other' : 'none',
      noSpeed: flyer.stats.fly === 0,
      noAir,
    },
    table,
  ).value;

/** Where a grapple takes place: a grappler on the wing goes to its target, and any other pulls it in. */
export function meeting(
  { scene }: Battle,
  holder: Flyer,
  target: Flyer,
  table: Table,
): { altitude: number; move: string | null } {
  const free = !holder.on && !holder.fall && !grounding(scene, holder, table);
  const [mover, { altitude }] = free ? [holder, target] : [target, holder];
  if (mover.altitude === altitude) return { altitude, move: null };
  const [from, to] = [mover.altitude, altitude].map((feet) => formatLength(feet, table.units));
  const spared = !free && target.fall ? ', which ends its fall with no damage' : '';
  return {
    altitude,
    move: `${mover.name} ${free ? 'flies' : 'is pulled'} from ${from} to ${to}${spared}.`,
  };
}

/** Why a group is falling, or `null` if it stays up. */
export function causeOfFall({ scene }: Battle, group: Group, table: Table): string | null {
  const { carrier, members } = group;
  if (!inTheAir(carrier) || carrier.keptAloft) return null;
  const own = grounding(scene, carrier, table);
  if (own) return flySpeed(carrier) === 0 ? 'it cannot fly' : own;
  if (members.some(({ on }) => on?.kind === 'clinging' && on.choice === 'fall'))
    return 'dragged down';
  const held = passenger(group, 'held');
  if (held && carrying(carrier, held, table)?.value.can === false) return 'over capacity';
  if (carrier.fall?.forced === 'call' && flySpeed(carrier) === null) return 'no fly speed given';
  return carrier.fall?.forced ? FORCED[carrier.fall.forced] : null;
}

/** The carrier's fly speed under its load, against which a stall is judged. */
export function currentSpeed(scene: Scene, group: Group): number | null {
  const full = flySpeed(group.carrier);
  return full === null ? null : distanceFlown(full, 'clear', isLoaded(scene, group));
}

export function stallCheck(scene: Scene, group: Group, table: Table): Ruling<Stall> {
  const { stats, magic, moved } = group.carrier;
  const speed = currentSpeed(scene, group);
  const hover = stats.hover || magic !== null;
  return stall(
    { age: stats.age, size: stats.size, speed, moved, bonus: athletics(stats), hover },
    table,
  );
}

/** What is left of the turn's limit; `null` if its fly speed is not known. */
export function diveLimit(scene: Scene, group: Group, table: Table): Ruling<number> | null {
  const { carrier } = group;
  const speed = flySpeed(carrier);
  if (speed === null) return null;
  const [wind, loaded] = [windOn(scene, carrier), isLoaded(scene, group)];
  return dive({ speed, spent: carrier.moved, height: carrier.altitude, wind, loaded }, table);
}
