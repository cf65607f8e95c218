/** What the rules say of one catch in the battle. */
import type { Carry } from '$lib/rules/carry';
import { catchInput, catchLoad } from '$lib/rules/catch';
import { reach, type Reach } from '$lib/rules/catch-reach';
import { dropEdge } from '$lib/rules/descent';
import type { Ruling } from '$lib/rules/ruling';
import type { TableSettings } from '$lib/rules/settings';
import { has } from '$lib/rules/subject';
import type { Battle } from '../battle';
import { driftOf, featherOf } from '../effects/effect';
import { companions } from '../turns/crowds';
import { stillToCome, turnOrder } from '../turns/order';
import { actors } from '../lookup';
import type { Pair } from './catchers';
import type { Creature } from './creature';
import { hasDropped } from './descent';
import { groupOf, victim } from './groups';
import { ridingPairs } from './mounts';
import { subjectIn } from './subject';

export interface CatchRulings {
  /** `null` if the catcher's fly speed is not known. */
  reach: Ruling<Reach> | null;
  /** `null` if its Strength is not known, or no weight would drop it. */
  load: Ruling<Carry> | null;
}

export function catchRulings(
  battle: Battle,
  { catcher, faller }: Pair,
  table: TableSettings,
): CatchRulings {
  const input = catchInput(subjectIn(battle, catcher), table, subjectIn(battle, faller));
  return {
    reach: has(input, 'speed') && has(input, 'below') ? reach(input, table) : null,
    load: catcher.keptAloft ? null : catchLoad(input, table),
  };
}

/** Those who act between now and a faller's next drop; `null` if turns are not run in order. */
export function beforeNextDrop(battle: Battle, faller: Creature): string[] | null {
  const { scene } = battle;
  if (!scene.turn?.inOrder) return null;
  const group = groupOf(battle, faller);
  const { carrier } = group;
  const { id } = victim(group);
  const [now, toCome] = [actors(scene), stillToCome(battle)];
  const dropsAsTurnEnds =
    dropEdge(scene.rules.fallRate, featherOf(carrier) || driftOf(carrier) ? 1 : 0) === 'end' &&
    carrier.fall?.forced !== 'stall' &&
    carrier.fall?.atOnce !== scene.tick;
  const dropsThisRound =
    !hasDropped(battle, group) && (toCome.includes(id) || (now.includes(id) && dropsAsTurnEnds));
  const turns = [...now, ...toCome, ...turnOrder(battle).map((one) => one.id)];
  const before = turns.slice(0, dropsThisRound ? turns.indexOf(id) : turns.lastIndexOf(id));
  const led = ridingPairs(battle).filter(
    ({ rider, controlled }) => controlled && before.includes(rider.id),
  );
  const nextRound = { ...battle, lastRounds: {} };
  const crowds = before.flatMap((first, at) => {
    const creature = at >= now.length && battle.creatures[first];
    const then = at < now.length + toCome.length ? battle : nextRound;
    return creature ? companions(then, creature).map((one) => one.id) : [];
  });
  return [...now, ...before, ...crowds, ...led.map(({ mount }) => mount.id)];
}
