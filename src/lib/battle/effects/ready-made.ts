/** The effects that Aloft knows by name. Any other is typed. */
import { fold } from '$lib/core/words';
import type { Ability } from '$lib/rules/abilities';
import type { Condition } from '$lib/rules/conditions';
import { FLY_SPELL, WINGED_BOOTS_2024, WINGS_OF_FLYING } from '$lib/rules/flying-magic';
import type { Basis } from '$lib/rules/ruling';
import type { Edition } from '$lib/rules/settings';
import type { Consequence, Effect } from './effect';

const MINUTE = 10;
const NET_DC = 10;

export interface ReadyMade {
  name: string;
  /** What it does, in a line. */
  about: string;
  does: Consequence[];
  concentration?: boolean;
  /** So many rounds, or to that edge of its user's next turn. */
  lasts?: number | 'start' | 'end';
  /** The save that keeps it off in the first place. */
  resisted?: Ability;
  /** The save on each of its turns. A `dc` of `null` is its caster's. */
  save?: Effect['save'];
  basis?: Basis;
}

const is = (...conditions: Condition[]): Consequence[] =>
  conditions.map((condition) => ({ kind: 'condition', condition }));
const flies = (speed: number | null, hovers: boolean): Consequence => ({
  kind: 'flight',
  speed,
  hovers,
});
const WISDOM = { kind: 'save', ability: 'wis', dc: null } as const;
const BREAK_FREE = { kind: 'escape', ability: 'str', dc: null } as const;
const FOR_A_MINUTE = { concentration: true, lasts: MINUTE };

const hold = (name: string): ReadyMade => ({
  name,
  about: 'Paralyzed. A Wisdom save as each of its turns ends.',
  does: is('paralyzed'),
  resisted: 'wis',
  save: WISDOM,
  ...FOR_A_MINUTE,
});

const SLEEP: Record<Edition, Omit<ReadyMade, 'name'>> = {
  '2014': {
    about: 'Unconscious. Any damage ends it.',
    does: [...is('unconscious'), { kind: 'endsOnDamage' }],
    lasts: MINUTE,
  },
  '2024': {
    about: 'Incapacitated, and unconscious if it fails a second save. Any damage ends it.',
    does: [
      ...is('incapacitated'),
      { kind: 'endsOnDamage' },
      { kind: 'worsens', to: 'unconscious' },
    ],
    resisted: 'wis',
    save: WISDOM,
    ...FOR_A_MINUTE,
  },
};

/** `walk` is the target's walking speed, at which winged boots fly in 2014. */
export const readyMade = (edition: Edition, walk: number | null = null): ReadyMade[] => [
  {
    name: 'Fly',
    about: 'It flies, and is held up. It falls when the spell ends.',
    does: [flies(FLY_SPELL, true)],
    concentration: true,
    lasts: 10 * MINUTE,
  },
  {
    name: 'Feather fall',
    about: 'It drifts down, and lands unhurt.',
    does: [{ kind: 'featherFall' }],
  },
  hold('Hold person'),
  hold('Hold monster'),
  {
    name: 'Hypnotic pattern',
    resisted: 'wis',
    about: 'Charmed and incapacitated, with a speed of 0. Any damage ends it.',
    does: [...is('charmed', 'incapacitated'), { kind: 'stopped' }, { kind: 'endsOnDamage' }],
    ...FOR_A_MINUTE,
  },
  {
    name: 'Hideous laughter',
    resisted: 'wis',
    about:
      'Prone and incapacitated. A Wisdom save as each turn ends, and with advantage on damage.',
    does: [...is('prone', 'incapacitated'), { kind: 'savesOnDamage' }],
    save: WISDOM,
    ...FOR_A_MINUTE,
  },
  { name: 'Sleep', ...SLEEP[edition] },
  {
    name: 'Stunning strike',
    resisted: 'con',
    about: `Stunned, to the ${edition === '2024' ? 'start' : 'end'} of the monk’s next turn.`,
    does: is('stunned'),
    lasts: edition === '2024' ? 'start' : 'end',
  },
  {
    name: 'Earthbind',
    resisted: 'str',
    about: 'Its fly speed is 0. It descends slowly, and lands unhurt.',
    does: [{ kind: 'earthbound' }, { kind: 'drift', feet: 60 }],
    basis: 'optional',
    ...FOR_A_MINUTE,
  },
  {
    name: 'Net',
    about: 'Restrained, until it breaks free.',
    does: is('restrained'),
    save: { ...BREAK_FREE, dc: NET_DC },
  },
  {
    name: 'Web',
    resisted: 'dex',
    about: 'Restrained, until it breaks free.',
    does: is('restrained'),
    save: BREAK_FREE,
    concentration: true,
  },
  {
    name: 'Ensnaring strike',
    resisted: 'str',
    about: 'Restrained, until it breaks free.',
    does: is('restrained'),
    save: BREAK_FREE,
    ...FOR_A_MINUTE,
  },
  {
    name: 'Levitate',
    about: 'It is held up, and moved up or down. It floats down when the spell ends.',
    does: [flies(20, true), { kind: 'floatsDown', feet: 60 }],
    concentration: true,
    lasts: 10 * MINUTE,
  },
  {
    name: 'Gaseous form',
    about: 'It flies slowly, and is held up.',
    does: [flies(10, true), { kind: 'wingless' }],
    concentration: true,
    lasts: 60 * MINUTE,
  },
  {
    name: 'Winged boots',
    about: 'It flies. When they run out, it descends slowly.',
    does: [
      flies(edition === '2024' ? WINGED_BOOTS_2024 : walk, false),
      { kind: 'floatsDown', feet: 30 },
    ],
  },
  {
    name: 'Wings of flying',
    about: 'It flies, and falls when they are gone.',
    does: [flies(WINGS_OF_FLYING, false)],
  },
];

export const findReadyMade = (
  name: string,
  edition: Edition,
  walk: number | null = null,
): ReadyMade | undefined => readyMade(edition, walk).find((one) => fold(one.name) === fold(name));
