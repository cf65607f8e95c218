/** Copying, as it reaches a monster's text: its own fields go over its original's, and then its steps. */
import { ABILITIES } from '$lib/rules/abilities';
import { entriesOf, SKILLS } from '../text/lines';
import { at, hasAny, isRecord, items, lower, number } from '../values';
import { words } from './entries';
import { changeList } from './list-steps';
import type { ModStep } from './mods';
import { changeSpells, SPELL_STEPS } from './spell-steps';
import { modifierOf, proficiencyOf, type Fields } from './text';
import { filledIn } from './variables';

/** The lists that a step under `*` changes. */
const FEATURES = ['trait', 'action', 'bonus', 'reaction', 'legendary', 'mythic', 'spellcasting'];
const LISTS = [
  ...FEATURES,
  ...[
    'legendaryHeader',
    'vulnerable',
    'resist',
    'immune',
    'senses',
    'languages',
    'alignment',
    'ac',
  ],
];
const KEYS = [
  ...LISTS,
  ...ABILITIES,
  ...['name', 'shortName', 'isNamedCreature', 'size', 'type', 'hp', 'speed', 'save', 'skill'],
  ...['passive', 'initiative', 'cr', 'level', 'legendaryActions', 'legendaryGroup'],
];

export const ownFields = (monster: unknown): Fields =>
  Object.fromEntries(
    KEYS.filter((key) => hasAny(monster, key)).map((key) => [key, at(monster, key)]),
  );

/** A copy has no lair unless it asks for its original's. */
export function inherited(original: Fields, copy: unknown): Fields {
  const { legendaryGroup, lairActions, ...rest } = original;
  return hasAny(at(copy, '_preserve'), '*', 'legendaryGroup') ? original : rest;
}

const SKILL_ABILITIES = new Map(Object.entries(SKILLS).map(([name, of]) => [lower(name), of]));

/** `times` has, for each save or skill, how many times the proficiency bonus is added. */
function trained(fields: Fields, key: string, times: [string, unknown][]): Fields | null {
  const bonuses = { ...(fields[key] as Fields) };
  for (const [name, count] of times) {
    const modifier = modifierOf(fields, SKILL_ABILITIES.get(lower(name)) ?? name);
    const [bonus, multiple] = [proficiencyOf(fields), number(count)];
    if (modifier === null || bonus === null || multiple === null) return null;
    const whole = modifier + multiple * bonus;
    bonuses[lower(name)] = Math.max(whole, number(bonuses[lower(name)]) ?? whole);
  }
  return { [key]: bonuses };
}

/** A sense that it has already keeps the longer of the two ranges. */
function withSense(senses: unknown[], sense: unknown): unknown[] {
  const [kind, range] = [lower(at(sense, 'type')), number(at(sense, 'range')) ?? 0];
  const place = senses.findIndex((one) => lower(words(one)).startsWith(kind));
  if (place < 0) return [...senses, `${kind} ${range} ft.`];
  const isLonger = range > Number(/\d+/.exec(words(senses[place]))?.[0]);
  return isLonger ? senses.with(place, `${kind} ${range} ft.`) : senses;
}

function scaled(old: unknown, { mode, path: [, part], details }: ModStep): Fields {
  const scalar = number(at(details, 'scalar')) ?? NaN;
  return Object.fromEntries(
    entriesOf(old).map(([key, value]) => {
      const amount = (part ?? key) === key ? (number(value) ?? NaN) : NaN;
      const result = Math.floor(mode === 'scalaraddprop' ? amount + scalar : amount * scalar);
      return [key, Number.isNaN(result) ? value : result];
    }),
  );
}

function inWholeMonster(fields: Fields, { mode, details }: ModStep): Fields | null {
  const all = (names: Iterable<string>, key: string): [string, unknown][] =>
    [...names].map((name) => [name, at(details, key)]);
  if (mode === 'addsaves') return trained(fields, 'save', entriesOf(at(details, 'saves')));
  if (mode === 'addallsaves') return trained(fields, 'save', all(ABILITIES, 'saves'));
  if (mode === 'addskills') return trained(fields, 'skill', entriesOf(at(details, 'skills')));
  if (mode === 'addallskills')
    return trained(fields, 'skill', all(SKILL_ABILITIES.keys(), 'skills'));
  if (mode === 'addsenses') {
    return { senses: items(at(details, 'senses')).reduce(withSense, items(fields.senses)) };
  }
  if (mode === 'maxsize' || mode === 'scalarmultxp') return {};
  if (SPELL_STEPS.has(mode)) {
    const spellcasting = changeSpells(fields.spellcasting, SPELL_STEPS.get(mode)!, details);
    return spellcasting && { spellcasting };
  }
  const lists = FEATURES.map((key) => [key, changeList(fields[key], mode, details)] as const);
  return lists.every(([, list]) => list) ? Object.fromEntries(lists) : null;
}

/** The fields that one step changes, or `null` if it cannot be run. */
function run(fields: Fields, step: ModStep): Fields | null {
  const [key, part, ...deeper] = step.path;
  const { mode, details } = step;
  if (key === undefined) return inWholeMonster(fields, step);
  if (!KEYS.includes(key)) return {};
  const old = fields[key];
  if (mode === 'remove' || mode === 'setprop') {
    const value = at(details, 'value');
    if (part === undefined) return { [key]: value };
    const isPart = deeper.length === 0 && (old == null || isRecord(old));
    return isPart ? { [key]: { ...old, [part]: value } } : null;
  }
  // Hit points that are scaled no longer follow from their dice.
  if (key === 'hp') return { hp: undefined };
  if (/^scalar(add|mult)prop$/.test(mode) && !LISTS.includes(key))
    return { [key]: scaled(old, step) };
  const list = LISTS.includes(key) && part === undefined && changeList(old, mode, details);
  return list ? { [key]: list } : null;
}

/** `unrun` has the field of each step that could not be run, which is then left as it was. */
export function modifyText(start: Fields, steps: ModStep[]): { fields: Fields; unrun: string[] } {
  const [fields, unrun] = [{ ...start }, [] as string[]];
  for (const step of steps) {
    const changed = run(fields, { ...step, details: filledIn(step.details, start) });
    if (changed) Object.assign(fields, changed);
    else unrun.push(step.path[0] ?? (SPELL_STEPS.has(step.mode) ? 'spellcasting' : ''));
  }
  // AC is a stat, and has its own remark.
  return { fields, unrun: unrun.filter((key) => key !== 'ac') };
}
