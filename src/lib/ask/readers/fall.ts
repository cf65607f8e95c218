import { aloft, aloftInput } from '$lib/rules/aloft';
import { FALL } from '$lib/rules/calculators/fall';
import { linkTo } from '$lib/rules/calculators/link';
import { RULE_SETTINGS } from '$lib/rules/settings';
import { fall, type FallOutcome } from '$lib/rules/fall';
import { fallInput, softeningOf } from '$lib/rules/fall-input';
import { LANDING, type Softening } from '$lib/rules/landing';
import type { Ruling } from '$lib/rules/ruling';
import { capital } from '$lib/core/words';
import { isBare, type Question } from '../question';
import { NEEDS_SIZE, type Reader } from '../reading';
import { describesSomeone, Who } from '../who';
import { AILMENTS, plight, type Plight } from './aloft';
import { aroundOnto, fallers, type Fallers } from './fallers';

/** What the question adds to what the faller's state does to a landing. */
function soften(q: Question, own: Softening, { faller, below }: Fallers): Softening | string {
  const monk = q.flag('monk');
  const level = monk ? q.labelled('level') : undefined;
  if (monk) q.has('level');
  // A faller has one reaction. A monk uses it on Slow Fall, so any mention of water is left unread.
  const water = !monk && q.flag('water');
  const resistant = q.flag('resistant') || own.resistant;
  const [size, target] = below.given ? [faller.size('faller'), below.size('creature below')] : [];
  q.note(water && 'Into water', !!level && `Monk, level ${level}`, resistant && 'Resistant');
  q.note(target && `Onto a ${capital(target)} creature`);

  if (monk && !(level && level <= LANDING.mostMonkLevel))
    return `Give the monk’s level, from 1 to ${LANDING.mostMonkLevel}.`;
  if (below.given && !(size && target)) return NEEDS_SIZE;
  return {
    reaction: monk ? 'slow-fall' : water ? 'water' : 'none',
    monkLevel: level ?? 1,
    incapacitated: own.incapacitated,
    resistant,
    onto: size && target ? { faller: size, target } : null,
  };
}

/** A flyer that is only prone rights itself after one drop, if that leaves it any height. */
function righted(q: Question, state: Plight, { value }: Ruling<FallOutcome>): Plight | null {
  const proposed = state.subject.proposed.filter((condition) => condition !== 'prone');
  const upright = aloft(aloftInput({ ...state.subject, proposed }, q.table), q.table);
  const [first] = value.drops;
  if (!state.ruling.value || upright.value) return null;
  if (!first?.height || first.feathered) return null;
  const detail = `Drops to ${q.length(first.height)}, and can then right itself`;
  return q.byDefault({ ...state, ruling: { ...state.ruling, detail } }, 'it can fly');
}

export const readFall: Reader = (q) => {
  const afflicted = q.mentions(...AILMENTS);
  const said =
    q.has('fall', 'shoved') ||
    q.mentions('feather', 'castAt', 'monk') ||
    (q.mentions('water') && q.has('dive', 'drop')) ||
    (aroundOnto(q)[0].some(describesSomeone) && q.has('drop'));
  // A number beside "exhaustion" is its level, and no height.
  if (q.follows(isBare, 'exhaustion') || (!said && (!afflicted || q.mentions('exhaustion'))))
    return null;

  const castAt = q.labelled('castAt');
  const height =
    q.height() ??
    (castAt === undefined ? undefined : q.byDefault(castAt, 'the fall starts where it is cast'));
  const feather = q.flag('feather') || castAt !== undefined;
  const pair = q.has('pair');
  const rate = q.has('instant') ? 'instant' : q.has('rate500') ? '500' : undefined;
  if (rate) q.table = { ...q.table, fallRate: rate };
  q.has('brink', 'height', 'damage', 'drop', 'roll');
  // One falls from a ship. A ship that falls is a matter of its Lift.
  if (q.mentions('shoved') || q.indexOf('ship') > q.indexOf('fall')) q.has('ship');

  const who = said ? fallers(q) : { faller: new Who(q), below: new Who(q, []) };
  const { faller, mount } = who;
  q.note(faller.name, height !== undefined && `${said ? 'Fall from' : 'At'} ${q.length(height)}`);
  const state = afflicted ? plight(q, faller) : null;
  const subject = { ...(state?.subject ?? faller.subject()), altitude: height ?? null };
  const softening = soften(q, softeningOf(subject), who);
  if (height === undefined) return said ? 'Give the height.' : null;
  if (typeof softening === 'string') return softening;
  // "A poisoned rogue falls 50 ft" says that it falls. Of a flyer, the same words ask whether it does.
  if (state && !state.ruling.value && (!said || subject.stats.hover || faller.stats?.fly))
    return state;

  const featherAt = feather ? (castAt ?? height) : null;
  q.note(featherAt !== null && `Feather fall at ${q.length(featherAt)}`, pair && 'A grappled pair');
  q.note(rate && `Fall rate: ${RULE_SETTINGS.fallRate.name(rate, q.table.units).toLowerCase()}`);
  if (mount)
    q.assume(
      `its mount${mount.name ? `, ${mount.name},` : ''} falls too, and each takes the damage`,
    );

  const input = { ...fallInput(subject, q.table), height, featherAt, pair, softening };
  const ruling = fall(input, q.table);
  // A fighter has no wings to right itself with, but "prone at 1,000 ft" is asked of a flyer.
  const winged = faller.flies || !faller.given;
  const cause = winged && state?.ruling.value ? state.ruling.working : [];
  const working = [...cause, ...ruling.working];
  return (
    (state && winged && righted(q, state, ruling)) || {
      ruling: { ...ruling, working },
      links: [linkTo(FALL, input, q.table, subject)],
      creature: faller.creature,
    }
  );
};
