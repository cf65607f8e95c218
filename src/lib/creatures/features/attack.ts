import { IF_TARGET, readConditions, TARGET } from './conditions';
import { dealsMore, mentionsDamage, readDamage } from './damage';
import { readHitDamage, type HitDamage } from './hit-damage';
import { find, limitingWords, pattern } from './prose';
import type { Attack, OptionalDamage } from './reading';
import { findCall, readSave } from './save';

const ROLL =
  /\battack(?: roll)?: ?([+-] ?\d{1,2})(?: to hit)?(?: \(([^)]{1,120})\))?(?=[,.]| reach| range)/i;
/** Its reach, range and target, which end at "Hit:" or else with their sentence. */
const AIM = /^([^:]{0,200}?)\bHit: ?|^([^.]{0,200})\. /i;
const CHARGE = pattern(`\\. (${IF_TARGET}), ${TARGET} takes an (?:extra|additional) `);
/** How a hit calls for a save. Any other save in its text is made later, or by someone else. */
const CALLS_FOR_SAVE = pattern(
  `(?:^|\\. |,? and )(?:(${IF_TARGET}), )?${TARGET} ` +
    `(?:must (?:also |then )?|(?:is subjected to|must make) the following (?:effect|saving throw)[.:] )$`,
);

export const isAttack = (text: string): boolean => /\b(?:attack(?: roll)?: |to hit, )/i.test(text);

function readHit(text: string): HitDamage | null {
  const hit = readHitDamage(text.replace(/^(?:hit )?(?:the target takes )?/i, ''));
  if (hit) return hit;
  const harmless = /^(?:if )?the (?:target|creature) (?!takes)/i.test(text);
  return harmless ? { damage: [], instead: [], extra: [], rest: text } : null;
}

/** Moves a charge's damage from the words that follow the hit to its riders. */
function withCharge(hit: HitDamage): HitDamage {
  const charge = find(CHARGE, hit.rest);
  const dealt = charge && readDamage(charge.rest);
  if (!dealt || !/^(?:$|\.|,? and )/.test(dealt.rest)) return hit;
  const proviso = charge.groups[0]!;
  const rider = { when: limitingWords(proviso) ?? 'if it is a creature', damage: dealt.damage };
  const rest = `${charge.before}. ${proviso}, the target${dealt.rest.replace(/^,? and/, '')}`;
  return { ...hit, extra: [...hit.extra, rider], rest };
}

/** A choice such as shillelagh has a bonus of its own, which goes into its words. */
const withOwnBonus = ({ when, damage }: OptionalDamage, note = ''): OptionalDamage => ({
  when: note.endsWith(` to hit ${when}`) ? `${when} (${note.slice(0, -when.length - 1)})` : when,
  damage,
});

export function readAttack(text: string): Attack | null {
  const roll = find(ROLL, text);
  const aim = roll && !mentionsDamage(roll.before) && find(AIM, roll.rest);
  const hit = aim && readHit(aim.rest);
  if (!hit) return null;
  const { rest, ...damage } = withCharge(hit);

  const call = findCall(rest);
  const lead = call && find(CALLS_FOR_SAVE, call.before);
  const save = lead && readSave(call, limitingWords(lead.groups[0]));
  const sure = lead?.before ?? call?.before ?? rest;
  if (dealsMore(save ? sure : rest) || (lead && !save && damage.damage.length === 0)) return null;

  const distances = aim.groups[0] ?? aim.groups[1]!;
  const reach = /\breach (\d{1,4}) f/i.exec(distances);
  const range = /\branged? (\d{1,4})(?:(?: feet)? ?\/ ?(\d{1,4}))? f/i.exec(distances);
  return {
    bonus: Number(roll.groups[0]!.replace(' ', '')) || 0,
    reach: reach && Number(reach[1]),
    range: range && { normal: Number(range[1]), long: range[2] ? Number(range[2]) : null },
    ...damage,
    instead: damage.instead.map((choice) => withOwnBonus(choice, roll.groups[1])),
    conditions: readConditions(sure),
    save,
  };
}
