/** Moving through the air, falling out of it, and the air itself. */
import { FEATHER_FALL, RATES } from '$lib/rules/descent';
import { tidy } from '$lib/rules/units';
import { formatWind, type Wind } from '$lib/rules/wind';
import { list } from '$lib/rules/words';
import { refuse, type Fight } from '../fight';
import { isActing, isShip } from '../lookup';
import { damage } from '../ships/damage-actions';
import { airship } from '../ships/reserve';
import { startFall } from './falls';
import { diveLimit, movedAfter } from './flight';
import { hurt } from './flyer-actions';
import { carrierOf, groupOf, inTheAir } from './groups';
import { detach } from './holds';
import { raise } from './prompting';

/** A ship or a creature goes `to` an altitude, or up or down `by` so much, with all attached to it. */
export function move(
  fight: Fight,
  { id, to, by = 0 }: { id: string; to?: number; by?: number },
): string {
  const named = fight.combatant(id);
  const mover = isShip(named) ? airship(fight, id) : carrierOf(fight.battle, named);
  const from = mover.altitude;
  const altitude = Math.max(0, tidy(to ?? from + by));
  let verb = altitude > from ? 'climbs to' : 'descends to';
  if (!isShip(mover) && altitude !== from) {
    if (!inTheAir(mover) && altitude > 0) verb = 'takes off, to';
    mover.on = null;
    mover.moved = movedAfter(fight.battle.scene, mover, Math.abs(altitude - from));
    // Setting a faller's altitude corrects it, and leaves the distance that it has fallen as it was.
    if (mover.fall && to) mover.fall.from = tidy(mover.fall.from + altitude - from);
    else if (mover.fall) mover.fall.from = Math.max(mover.fall.from, altitude);
  }
  mover.altitude = altitude;
  fight.say(
    altitude
      ? `${mover.name} ${verb} ${fight.length(altitude)}.`
      : `${mover.name} comes down to the ground.`,
  );
  return altitude ? `Altitude ${fight.length(altitude)}` : 'Land';
}

/** It loses as much altitude as it moves, unless the GM gives a `loss`. */
export function dive(
  fight: Fight,
  { flyer: id, distance, loss }: { flyer: string; distance: number; loss?: number | null },
): string {
  const group = groupOf(fight.battle, fight.flyer(id));
  const { carrier } = group;
  if (!inTheAir(carrier) || carrier.fall) refuse(`${carrier.name} must be in flight to Dive.`);
  const limit = diveLimit(fight.battle.scene, group, fight.table);
  carrier.altitude = Math.max(0, tidy(carrier.altitude - (loss ?? distance)));
  carrier.moved = movedAfter(fight.battle.scene, carrier, distance);
  fight.say(
    `${carrier.name} dives ${fight.length(distance)}, to ${fight.length(carrier.altitude)}.`,
  );
  if (limit && distance > limit.value) fight.say(`That is past its limit of ${limit.headline}.`);
  return `Dive ${fight.length(distance)}`;
}

/** `amount` is `null` for a miss. */
export function dropObject(
  fight: Fight,
  { flyer: id, target, amount }: { flyer: string; target: string; amount: number | null },
): string {
  const [flyer, below] = [fight.flyer(id), fight.combatant(target)];
  const height = fight.length(Math.max(0, flyer.altitude - below.altitude));
  fight.say(
    `${flyer.name} drops an object ${height} on ${below.name}, and ${amount === null ? 'misses' : 'hits'}.`,
  );
  if (amount === null) return 'Dropped object';
  return isShip(below)
    ? damage(fight, { ship: target, amount, system: null })
    : hurt(fight, { flyer: target, amount });
}

/**
 * It covers all who fall together. It is a reaction, so it is in time for a drop that came at once,
 * and for a landing that is still unanswered.
 */
export function featherFall(fight: Fight, { flyer: id }: { flyer: string }): string {
  const { prompts, scene } = fight.battle;
  const flyer = fight.flyer(id);
  const { carrier, members } = groupOf(fight.battle, flyer);
  const landed = Object.values(prompts).find((due) => due.flyer === id && due.kind === 'landing');
  if (landed && !inTheAir(carrier)) {
    delete prompts[landed.id];
    fight.say(`Feather fall catches ${flyer.name} in time: no damage.`);
    return 'Feather fall';
  }

  const { fall } = carrier;
  const { atOnce, feet } = RATES[scene.rules.fallRate];
  if (atOnce && fall?.dropped === scene.tick && tidy(fall.from - carrier.altitude) === feet)
    carrier.altitude = fall.from;
  if (fall) fall.from = carrier.altitude;
  carrier.feather = FEATHER_FALL.rounds;
  const who = list(members.map(({ name }) => name));
  fight.say(
    `Feather fall on ${who}, at ${fight.length(carrier.altitude)}: ${fight.length(FEATHER_FALL.feet)} a turn.`,
  );
  return 'Feather fall';
}

/** A rider or passenger falls alone. */
export function makeFall(fight: Fight, { flyer: id }: { flyer: string }): string {
  const flyer = fight.flyer(id);
  if (!inTheAir(carrierOf(fight.battle, flyer))) refuse(`${flyer.name} is not in the air.`);
  if (flyer.on) detach(fight, flyer);
  startFall(fight, flyer, { forced: 'call' });
  return `${flyer.name} falls`;
}

/** Where a fall will end: on a ship's deck, or with `null` on the ground. */
export function fallOnto(
  fight: Fight,
  { flyer: id, onto }: { flyer: string; onto: string | null },
): string {
  const { fall, name } = carrierOf(fight.battle, fight.flyer(id));
  if (!fall) refuse(`${name} is not falling.`);
  fall.onto = onto;
  fight.say(`${name} is falling towards ${onto ? fight.ship(onto).name : 'the ground'}.`);
  return 'Where it lands';
}

/** Ends a fall that the GM ruled on. With `always`, nothing drops it until that is turned off. */
export function keepAloft(
  fight: Fight,
  { flyer: id, always }: { flyer: string; always: boolean },
): string {
  const carrier = carrierOf(fight.battle, fight.flyer(id));
  if (carrier.fall) carrier.fall.forced = null;
  if (carrier.keptAloft !== always) {
    fight.say(
      `${carrier.name} is ${always ? 'kept aloft, at your word' : 'subject to falling again'}.`,
    );
  }
  carrier.keptAloft = always;
  return always ? 'Keep aloft' : 'Fly on';
}

export function setGap(
  fight: Fight,
  { flyer: id, gap }: { flyer: string; gap: number | null },
): string {
  const flyer = fight.flyer(id);
  flyer.gap = gap;
  fight.say(
    gap === null
      ? `${flyer.name} is in open air.`
      : `${flyer.name} is in a gap of ${fight.length(gap)}.`,
  );
  if (isActing(fight.battle.scene, id)) raise(fight, flyer, { kind: 'squeeze' });
  return 'Gap';
}

export function setAir(
  fight: Fight,
  { wind, noAir = false }: { wind: Wind | null; noAir?: boolean },
): string {
  Object.assign(fight.battle.scene, { wind, noAir });
  fight.say(
    noAir ? 'There is no air.' : wind ? `The wind is ${formatWind(wind)}.` : 'The air is still.',
  );
  return wind ? `Wind ${formatWind(wind)}` : 'Wind';
}
