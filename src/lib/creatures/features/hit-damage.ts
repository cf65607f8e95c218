/** What a hit deals, with its choices ("or") and its riders ("plus"). */
import { addPluses, PROVISO, readDamage, readPlus, TYPE } from './damage';
import { find, pattern } from './prose';
import type { Attack, OptionalDamage } from './reading';

export type HitDamage = Pick<Attack, 'damage' | 'instead' | 'extra'> & { rest: string };

const WHEN = pattern(
  `^ (${PROVISO}[^,.]{0,160}?)(?=$|[,.]| (?:plus|or) \\d{1,6}(?: \\(|d\\d| \\w+ damage))`,
);
const EITHER_TYPE = pattern(`\\b(${TYPE}) or (${TYPE}) damage(?: \\([^)]{1,30} choice\\))?`);
const ENDS = /^(?:$|\.|,? and (?!\d)| of the type)/i;
const OR = /^(?:,? or|,) (?=\d)/;
const MOST_CHOICES = 6;

function readChoices(text: string): HitDamage | null {
  const first = readDamage(text, true);
  if (!first) return null;
  const instead: OptionalDamage[] = [];
  let rest = first.rest.replace(/^ in melee(?=,? or )/, '');
  while (instead.length < MOST_CHOICES && OR.test(rest)) {
    const other = readDamage(rest.replace(OR, ''));
    const when = other && find(WHEN, other.rest);
    // With fewer parts, it is not plain whether it replaces all of the first damage.
    if (!when || other.damage.length < first.damage.length) return null;
    instead.push({ when: when.groups[0]!, damage: other.damage });
    rest = when.rest;
  }

  const shared = addPluses({ damage: [], rest }, true);
  const rider = readPlus(shared.rest);
  const when = rider && find(WHEN, rider.rest);
  return {
    damage: [...first.damage, ...shared.damage],
    instead: instead.map(({ when, damage }) => ({ when, damage: [...damage, ...shared.damage] })),
    extra: when ? [{ when: when.groups[0]!, damage: rider.damage }] : [],
    rest: when?.rest ?? shared.rest,
  };
}

export function readHitDamage(text: string): HitDamage | null {
  const hit = readChoices(text.replace(EITHER_TYPE, '$1 damage'));
  if (!hit || !ENDS.test(hit.rest.replace(/^,(?= and)/, ''))) return null;
  const either = find(EITHER_TYPE, text);
  if (!either || either.before.includes('.')) return hit;
  const other = readChoices(text.replace(EITHER_TYPE, '$2 damage'));
  if (!other || hit.instead.length + hit.extra.length > 0) return null;
  const when = `with ${either.groups[1]!.toLowerCase()}`;
  return { ...hit, instead: [{ when, damage: other.damage }] };
}
