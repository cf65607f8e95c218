/** The value that `[[lookup @path]]` puts in a description. It is empty if there is none. */
import { joined } from '../text/lines';
import { at, flag, lower, number, text } from '../values';
import type { Activity } from './activity';
import { system } from './documents';
import { areaWords, feet } from './wording';

const COUNTS = ['each', 'one', 'two', 'three', 'four', 'five', 'six'];
const TARGETS = new Map([
  ['creatureorobject', 'creature or object'],
  ['willing', 'willing creature'],
]);

/** "each creature", "one ally" */
function targetWords(activity: Activity): string {
  const [type, count] = ['type', 'count'].map((key) =>
    lower(activity.get(`target.affects.${key}`)),
  );
  const amount = number(count) ?? 0;
  const noun = TARGETS.get(type!) ?? (type || 'target');
  const choice = flag(activity.get('target.affects.choice')) ? 'of its choice' : '';
  return joined([COUNTS[amount] ?? amount, amount > 1 ? `${noun}s` : noun, choice], ' ');
}

function durationWords(activity: Activity): string {
  const [count, unit] = [
    number(activity.get('duration.value')),
    lower(activity.get('duration.units')),
  ];
  return count ? `${count} ${unit}${count === 1 ? '' : 's'}` : '';
}

/** Labels are made by Foundry as it shows an activity, and are not in the file. */
function label(activity: Activity, path: string): string {
  if (/affects/.test(path)) return targetWords(activity);
  if (/template|target/.test(path)) return areaWords(activity);
  if (/duration/.test(path)) return durationWords(activity);
  const range =
    /range/.test(path) && feet(activity.get('range.value'), activity.get('range.units'));
  return range ? `${range} feet` : '';
}

function inActivity(activity: Activity, path: string): string {
  if (/^(save|check)\.dc\.value$/.test(path)) return text(activity.dc(path.split('.')[0]));
  if (/\blabels?\b/.test(path)) return label(activity, path);
  const value = text(activity.get(path));
  if (path === 'target.affects.type') return TARGETS.get(lower(value)) ?? value;
  return value.includes('@') ? text(activity.amount(value)) : value;
}

/** `isNamed` is whether the look-up names its activity. If not, the path is the actor's or the item's. */
export function lookUp(activity: Activity, path: string, isNamed: boolean): string {
  const { actor, item } = activity;
  if (isNamed) return inActivity(activity, path);
  if (path === 'name') return text(at(actor.saved, 'name'));
  if (path === 'item.name') return item.name;
  if (path.startsWith('labels.')) return label(activity, path);
  const saved = text(
    path.startsWith('item.') ? item.get(path.slice('item.'.length)) : system(actor.saved, path),
  );
  if (path.startsWith('item.')) return saved.includes('@') ? text(activity.amount(saved)) : saved;
  if (/^[a-z]/i.test(saved) && !saved.includes('@')) return saved;
  const dice = actor.withScaleDice(`@${path}`);
  return dice.startsWith('@') ? text(activity.amount(dice)) : dice;
}
