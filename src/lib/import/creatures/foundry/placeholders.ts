/** A description's placeholders, such as `[[/damage average]]`, as the words that Foundry shows. */
import { DAMAGE_TYPES } from '$lib/rules/damage-types';
import { capital, list } from '$lib/core/words';
import { abilityNamed, joined, SKILLS } from '../text/lines';
import { MISSING } from '../text/prose';
import { at, items, lower, plainKey, text } from '../values';
import { Activity, type DamagePart } from './activity';
import type { Actor } from './actor';
import { skillNamed } from './bonuses';
import { diceText } from './dice';
import { attempt, unknown } from './formula';
import { isOfType, type Item } from './item';
import { lookUp } from './look-up';
import { abilityWords, attackWords, damageWords, orMissing, toHit } from './wording';

/** What follows a placeholder's command: `key=value` pairs, and words by themselves. */
interface Options {
  named: Map<string, string>;
  words: string[];
}

function optionsOf(written: string): Options {
  const { named, words }: Options = { named: new Map(), words: [] };
  for (const part of written.match(/(?:[^\s"]|"[^"]*")+/g) ?? []) {
    const [key = '', value] = part.replaceAll('"', '').split('=');
    if (value === undefined) words.push(key);
    else named.set(key.toLowerCase(), value);
  }
  return { named, words };
}

const has = ({ named, words }: Options, word: string): boolean =>
  [...words, ...named.values()].map(plainKey).includes(word);

const SWITCHES =
  /^(average|extended|long|short|(one|two)handed|offhand|thrown|thrownoffhand|ranged)$/;
const isDamageType = (word: string): boolean =>
  [...DAMAGE_TYPES, 'healing', 'temp', 'temphp'].includes(lower(word));

/** The words of a placeholder that are neither a switch nor a damage type. */
const formulaIn = ({ named, words }: Options): string =>
  joined(
    [
      named.get('formula'),
      ...words.filter((word) => !SWITCHES.test(plainKey(word)) && !isDamageType(word)),
    ],
    ' ',
  );

/** Gives the activity with an id, or else the first that suits. It is blank if there is none. */
type Find = (options: Options, suits?: (activity: unknown) => boolean) => Activity;

function attack(written: string, find: Find): string {
  const options = optionsOf(written);
  const [activity, formula] = [find(options, isOfType('attack')), formulaIn(options)];
  const bonus = (): number =>
    formula ? activity.amount(formula) : activity.saved ? activity.attackBonus() : unknown('');
  return has(options, 'extended') ? attackWords(activity, bonus) : toHit(activity, bonus);
}

function damage(written: string, find: Find, heals: boolean): string {
  const options = optionsOf(written.replaceAll('&', ' '));
  const hurts = (one: unknown): boolean =>
    isOfType('attack')(one) || items(at(one, 'damage', 'parts')).length > 0;
  const activity = find(options, heals ? isOfType('heal') : hurts);

  function parts(): DamagePart[] {
    const stated = written.split('&').map(optionsOf).filter(formulaIn);
    if (stated.length === 0) return activity.damage(has(options, 'twohanded'));
    return stated.map((part) => ({
      dice: activity.dice(formulaIn(part)),
      types: [...(part.named.get('type')?.split(/[/|]/) ?? []), ...part.words]
        .filter(isDamageType)
        .map(lower),
    }));
  }
  const words = orMissing(() => damageWords(activity, parts()));
  if (has(options, 'extended')) return `Hit: ${words} damage`;
  return has(options, 'long') ? `${words} damage` : words;
}

/** "DC 13 Strength (Athletics)". `kind` is "save" or "check". */
function roll(written: string, find: Find, kind: string): string {
  const options = optionsOf(written);
  const given = ['ability', 'skill'].flatMap((key) => options.named.get(key)?.split(/[/|]/) ?? []);
  const stated = [...given, ...options.words].filter(
    (word) => abilityNamed(word) ?? skillNamed(word),
  );
  const activity = find(options, isOfType(kind));
  const isLinked = options.named.has('activity') || stated.length === 0;
  const linked = ['ability', 'associated'].flatMap((key) => items(activity.get(`${kind}.${key}`)));
  const names = isLinked ? linked.map(text) : stated;

  const formula = options.named.get('dc') ?? options.words.find((word) => /^\d+$/.test(word));
  const dc =
    (formula ?? isLinked) &&
    orMissing(() => (formula ? activity.amount(formula) : activity.dc(kind)));
  const skills = names.flatMap((name) => skillNamed(name) ?? []);
  const withAbility = (skill: string): string =>
    `${abilityWords(names) || abilityWords(SKILLS[skill])} (${skill})`;
  const what = list(skills.map(withAbility), 'or') || abilityWords(names);
  const noun = has(options, 'long') && (kind === 'save' ? 'saving throw' : 'check');
  return joined([dc && `DC ${dc}`, what, noun], ' ');
}

function looked(written: string, find: Find, fallback = MISSING): string {
  const options = optionsOf(written);
  const path =
    options.named.get('path') ?? options.words.find((word) => word.startsWith('@')) ?? '';
  const work = (): string => lookUp(find(options), path.slice(1), options.named.has('activity'));
  const value = attempt(work, () => '') || fallback;
  if (has(options, 'lowercase')) return value.toLowerCase();
  return has(options, 'capitalize') ? capital(value) : value;
}

const PLACEHOLDER = /\[\[((?:[^[\]]|\[[^[\]]*\]){1,400})\]\](?:\{([^{}]*)\})?/g;
const LINK = /([@&]\w{1,20})\[([^[\]]*)\](?:\{([^{}]*)\})?/g;

/** `nameOf` gives the name of one of the actor's items, by its id. */
export function withoutPlaceholders(
  description: string,
  { actor, item, nameOf }: { actor: Actor; item: Item; nameOf: (id: string) => string | undefined },
): string {
  const find: Find = ({ named }, suits = () => true) =>
    new Activity(actor, item, item.activity(named.get('activity'), suits));
  const itemName = (reference: string): string =>
    nameOf(reference.split('.').at(-1)!) ?? (reference.includes('.') ? '[link]' : reference);

  function shown(_: string, inside: string, label?: string): string {
    const [, command = '', rest = ''] = /^(\/\w+|lookup|language)?\s*(.*)$/is.exec(inside.trim())!;
    const kind = lower(command).replace('/', '');
    if (kind === 'lookup') return looked(rest, find, label);
    if (label) return label;
    if (kind === 'attack') return attack(rest, find);
    if (/^(damage|heal|healing)$/.test(kind)) return damage(rest, find, kind !== 'damage');
    if (/^(save|check|skill)$/.test(kind))
      return roll(rest, find, kind === 'save' ? kind : 'check');
    if (kind === 'concentration') return roll(`con ${rest}`, find, 'save');
    if (kind === 'item') return itemName(optionsOf(rest).words.join(' '));
    if (/^(language|award|tool)$/.test(kind)) return rest;
    return orMissing(() => diceText(find(optionsOf('')).dice(rest.split('#')[0]!)));
  }

  function linked(_: string, kind: string, target: string, label?: string): string {
    const { named, words } = optionsOf(target);
    if (label) return label;
    if (lower(kind) !== '&reference') return itemName(words[0] ?? '');
    return words.join(' ') || ([...named].find(([key]) => key !== 'apply')?.[1] ?? '');
  }

  return description
    .replace(PLACEHOLDER, shown)
    .replace(LINK, linked)
    .replace(/\bft\.\./g, 'ft.');
}
