/** 5etools' tags, such as `{@hit 7}` and `{@spell fly|PHB}`, as the words that it shows for them. */
import { capital } from '$lib/core/words';
import { recharge } from '../text/limits';
import { abilityNamed, bonusText } from '../text/lines';
import { MISSING } from '../text/prose';
import { ABILITY_NAMES } from '$lib/creatures/ability-names';
import { number } from '../values';

const ATTACK_WORDS: Record<string, string>[] = [
  { m: 'Melee', r: 'Ranged', g: 'Magical', a: 'Area' },
  { w: 'Weapon', s: 'Spell', p: 'Power' },
];

/** "mw,rw" is "Melee or Ranged Weapon". */
const attackKind = (codes: string): string =>
  ATTACK_WORDS.map((words) =>
    Object.entries(words)
      .flatMap(([code, word]) => (codes.toLowerCase().includes(code) ? word : []))
      .join(' or '),
  ).join(' ');

const ORDINALS = ['', 'First ', 'Second ', 'Third '];

/** A summoned creature's block has words for some numbers, such as "PB + 2". They stay. */
const bonus = ([given = '', shown]: string[]): string =>
  shown || (number(given) === null && given ? given : bonusText(number(given)));

function savingThrow([name = '']: string[]): string {
  const ability = abilityNamed(name);
  return `${capital(ability ? ABILITY_NAMES[ability] : name)} Saving Throw:`;
}

type Show = (parts: string[]) => string;

/** The part at `place` is shown in place of the first, where it is given. */
const shownAt =
  (place: number): Show =>
  (parts) =>
    parts[place] || parts[0]!;
const each = (tags: string, show: Show): Record<string, Show> =>
  Object.fromEntries(tags.split(' ').map((tag) => [tag, show]));

const TAGS = new Map<string, Show>(
  Object.entries<Show>({
    atk: ([codes = '']) => `${attackKind(codes)} Attack:`,
    atkr: ([codes = '']) => `${attackKind(codes)} Attack Roll:`,
    h: () => 'Hit: ',
    m: () => 'Miss: ',
    hom: () => 'Hit or Miss: ',
    dc: ([dc, shown]) => `DC ${shown || dc || MISSING}`,
    recharge: ([least, bare]) => (bare ? recharge(least || 6) : `(${recharge(least || 6)})`),
    chance: ([percent, shown]) => shown || `${percent} percent`,
    actsave: savingThrow,
    actsavefail: ([nth]) => `${ORDINALS[Number(nth)] ?? ''}Failure:`,
    actsavefailby: ([by]) => `Failure by ${by} or More:`,
    actsavesuccess: () => 'Success:',
    actsavesuccessorfail: () => 'Failure or Success:',
    acttrigger: () => 'Trigger:',
    actresponse: ([dash]) => (dash ? 'Response—' : 'Response:'),
    hityourspellattack: ([shown]) => shown || 'your spell attack modifier',
    dcyourspellsave: ([shown]) => shown || 'your spell save DC',
    ...each('hit d20 initiative', bonus),
    ...each('dice damage autodice', shownAt(1)),
    ...each('scaledice scaledamage', (parts) => parts[4] || parts[2] || parts[0]!),
    ...each('skillcheck savingthrow', ([both = '']) => bonus(both.split(' ').slice(1))),
    ...each('filter link 5etools book adventure footnote color highlight help tip', shownAt(0)),
    ...each('deity card', shownAt(3)),
    quickref: shownAt(4),
    classfeature: shownAt(5),
    subclassfeature: shownAt(7),
  }),
);

/** Any other tag is a name, its book, and perhaps the words to show. */
const link: Show = (parts) => parts[2] || parts[0]!.replace(/ \[[^[\]]*\]$/, '');

const INNERMOST = /\{@(\w+)(?: ([^{}]*))?\}/g;
const DEEPEST = 6;

export function withoutTags(tagged: string): string {
  let words = tagged;
  for (let depth = 0; depth < DEEPEST && words.includes('{@'); depth++) {
    words = words.replace(INNERMOST, (_, tag: string, inside = '') =>
      (TAGS.get(tag.toLowerCase()) ?? link)(
        String(inside)
          .split('|')
          .map((part) => part.trim()),
      ),
    );
  }
  return words;
}
