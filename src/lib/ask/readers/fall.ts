import { aloft } from '$lib/rules/aloft';
import { CONDITIONS, isIncapacitated, type Condition } from '$lib/rules/conditions';
import { fall, type Fall } from '$lib/rules/fall';
import { fallRateName, RATES } from '$lib/rules/descent';
import type { Softening } from '$lib/rules/landing';
import { Working, type Ruling } from '$lib/rules/ruling';
import { capital, plural } from '$lib/rules/words';
import type { Clue } from '../clues';
import { isBare, type Question } from '../question';
import { link, NEEDS_SIZE, type Reader } from '../reading';
import { describesSomeone, parties, Who } from '../who';
import { plight, type Plight } from './aloft';

const MOST_MONK_LEVEL = 20;

/** The clues about what comes down, and those about what it lands on. */
export function aroundOnto(q: Question): [above: readonly Clue[], below: readonly Clue[]] {
  const onto = q.indexOf('onto');
  return onto < 0 ? [q.clues, []] : [q.clues.slice(0, onto), q.clues.slice(onto)];
}

/** Who falls, and whom it lands on. */
function fallers(q: Question): [faller: Who, below: Who] {
  const [above, below] = aroundOnto(q);
  // In "falls off a griffon" it is not the griffon that falls, so that name is left over.
  if (q.follows(describesSomeone, 'brink', 'shoved', 'from'))
    return [new Who(q, []), new Who(q, [])];
  // An eagle that drops a halfling does not fall itself.
  const drop = q.indexOf('drop');
  if (drop >= 0 && !below.length) {
    const [dropper, dropped] = parties(q, drop);
    return [dropped.given ? dropped : dropper, new Who(q, [])];
  }
  q.take(({ senses }) => senses.includes('thing'), below);
  q.has('onto');
  return [new Who(q, above), new Who(q, below)];
}

function soften(
  q: Question,
  conditions: readonly Condition[],
  faller: Who,
  below: Who,
): Softening | string {
  const monk = q.flag('monk');
  const level = monk ? q.labelled('level') : undefined;
  if (monk) q.has('level');
  // A faller has one reaction, so a monk's water is left over.
  const water = !monk && q.flag('water');
  const resistant = q.flag('resistant') || conditions.includes('petrified');
  const [size, target] = below.given ? [faller.size('faller'), below.size('creature below')] : [];
  q.note(water && 'Into water', !!level && `Monk, level ${level}`, resistant && 'Resistant');
  q.note(target && `Onto a ${capital(target)} creature`);

  if (monk && !(level && level <= MOST_MONK_LEVEL))
    return `Give the monk’s level, from 1 to ${MOST_MONK_LEVEL}.`;
  if (below.given && !(size && target)) return NEEDS_SIZE;
  return {
    reaction: monk ? 'slow-fall' : water ? 'water' : 'none',
    monkLevel: level ?? 1,
    incapacitated: isIncapacitated(conditions),
    resistant,
    onto: size && target ? { faller: size, target } : null,
  };
}

/** A flyer that is only prone rights itself after one drop, if that leaves it any height. */
function righted(q: Question, state: Plight, { value }: Ruling<Fall>): Plight | null {
  const conditions = state.input.conditions.filter((condition) => condition !== 'prone');
  const [first] = value.drops;
  if (!state.ruling.value || aloft({ ...state.input, conditions }, q.table).value) return null;
  if (!first?.height || first.feathered) return null;
  const detail = `Drops to ${q.length(first.height)}, and can then right itself`;
  return q.byDefault({ ...state, ruling: { ...state.ruling, detail } }, 'it can fly');
}

export const readFall: Reader = (q) => {
  const afflicted = q.mentions(...CONDITIONS, 'noAir');
  const said =
    q.has('fall', 'shoved') ||
    q.mentions('feather', 'castAt', 'monk') ||
    (q.mentions('water') && q.has('dive', 'drop')) ||
    (aroundOnto(q)[0].some(describesSomeone) && q.has('drop'));
  // A number beside "exhaustion" is its level, and no height.
  if (!said && (!afflicted || q.mentions('exhaustion'))) return null;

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

  const [faller, below] = said ? fallers(q) : [new Who(q), new Who(q, [])];
  q.note(faller.name, height !== undefined && `${said ? 'Fall from' : 'At'} ${q.length(height)}`);
  const state = afflicted ? plight(q, faller) : null;
  const softening = soften(q, state?.input.conditions ?? [], faller, below);
  if (height === undefined) return said ? 'Give the height.' : null;
  if (typeof softening === 'string') return softening;
  // "A poisoned rogue falls 50 ft" says that it falls. Of a flyer, the same words ask whether it does.
  if (state && !state.ruling.value && (!said || state.input.hover || faller.stats?.fly))
    return state;

  const featherAt = feather ? (castAt ?? height) : null;
  q.note(featherAt !== null && `Feather fall at ${q.length(featherAt)}`, pair && 'A grappled pair');
  q.note(rate && `Fall rate: ${fallRateName(rate, q.table.units).toLowerCase()}`);
  const ruling = fall({ height, featherAt, pair, softening }, q.table);
  const { reaction, monkLevel, incapacitated, resistant, onto } = softening;
  const filled = link('fall', {
    height,
    feather,
    'feather-at': castAt,
    reaction,
    'monk-level': reaction === 'slow-fall' && monkLevel,
    incapacitated,
    resistant,
    pair,
    onto: onto?.target,
    size: onto?.faller ?? faller.stats?.size,
    'fall-rate': q.table.fallRate,
    edition: q.table.edition,
  });
  const working = [...(state?.ruling.value ? state.ruling.working : []), ...ruling.working];
  return (
    (state && righted(q, state, ruling)) ?? {
      ruling: { ...ruling, working },
      links: [filled],
      creature: faller.creature,
    }
  );
};

/** How far a fall goes in a round, or in several. */
export const readFallRate: Reader = (q) => {
  if (!q.has('fall') || !q.mentions('round', 'pace')) return null;
  // "2 rounds" is a count. "Round 2" and "2nd round" are not.
  const before = q.clues[q.indexOf('round') - 1];
  const counted = q.take((clue) => clue === before && isBare(clue) && !/\d\D/.test(clue.text));
  const rounds = counted && q.number(counted, 'Rounds', 'count');
  if (rounds) q.has('round');
  q.has('pace', 'distance', 'someone');
  q.note('Fall', !!rounds && plural(rounds, 'round'));

  const w = new Working(q.table);
  const { feet, atOnce } = RATES[q.table.fallRate];
  const first = atOnce ? `${q.length(feet)} at once, then ` : '';
  const rate = feet < Infinity ? `${first}${q.length(feet)} a round` : 'All at once';
  w.step(`${rate}.`, feet < Infinity ? (atOnce ? 'optional' : 'aerial') : 'srd');
  const total = rounds && feet < Infinity && q.length(feet * (atOnce ? rounds + 1 : rounds));
  return { ruling: w.rule(feet, total || rate, total ? rate : ''), links: [link('fall')] };
};
