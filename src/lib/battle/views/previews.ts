/** What an action would do, in a few words, from the battle before it and the battle after. */
import { dequal } from 'dequal/lite';
import { formatLength, type Units } from '$lib/core/units';
import { formatNumber } from '$lib/core/words';
import { describeDown } from '$lib/rules/dying';
import type { Landing } from '$lib/rules/landing';
import type { Ruling } from '$lib/rules/ruling';
import type { Battle } from '../battle';
import { combatant } from '../lookup';
import { isDead, type Creature } from '../sky/creature';
import { carrierOf } from '../sky/groups';

function fate(before: Battle, after: Battle, was: Creature, now: Creature): string {
  const falls = carrierOf(after, now).fall && !carrierOf(before, was).fall;
  const down =
    now.down && !dequal(now.down, was.down) && (isDead(now) ? 'dies' : describeDown(now.down));
  return [down, falls && 'falls'].map((word) => (word ? `, ${word}` : '')).join('');
}

/** "HP 225 → 155", or "HP 21 → 0, dying, falls". It says nothing of a ship. */
export function hpChange(before: Battle, after: Battle, id: string): string {
  const [was, now] = [before.creatures[id], after.creatures[id]];
  if (!was || !now) return '';
  const temp = `${formatNumber(was.temp)} → ${formatNumber(now.temp)}`;
  if (now.temp !== was.temp && now.hp === was.hp && now.hp !== 0) return `Temp ${temp}`;
  if (now.hp === null) return 'Its HP is not kept';
  if (was.hp === null) return `Keep its HP, from ${formatNumber(now.hp)}`;
  return `HP ${formatNumber(was.hp)} → ${formatNumber(now.hp)}${fate(before, after, was, now)}`;
}

/** "400 ft → 350 ft" */
export const altitudeChange = (before: Battle, after: Battle, id: string, units: Units): string =>
  [before, after].map((one) => formatLength(combatant(one, id)?.altitude ?? 0, units)).join(' → ');

/** What a landing's roll comes to, for the faller and for a creature that it lands on. */
export function landingOutcome({ taken, takenBelow }: Landing, total: number, hp: string): string {
  const below = takenBelow ? `\nThe one below takes ${takenBelow(total)}` : '';
  return `Takes ${taken(total)}. ${hp}${below}`;
}

export const pastDiveLimit = (limit: Ruling<number> | null, distance: number): string =>
  limit && distance > limit.value ? `\nPast its limit of ${limit.headline}` : '';
