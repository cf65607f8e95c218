/** A `_mod` is a list of steps that 5etools runs on a copy. These are the ones that reach our stats. */
import { ABILITIES, abilityModifier } from '$lib/rules/abilities';
import { CONDITIONS } from '$lib/rules/conditions';
import { SIZES } from '$lib/rules/sizes';
import type { Block } from '../block';
import { assumed, missing, Remarked, valueOf } from '../remarked';
import { sizeNamed } from '../sizes';
import { at, flag, isRecord, items, lower, number, SKILL_ABILITIES, text } from '../values';
import { FIELDS, overlay } from './fields';

export interface ModStep {
  mode: string;
  /** The field that it changes, and then the part of that field: `speed`, `fly`. */
  path: string[];
  details: unknown;
}

export function stepsOf(mod: unknown): ModStep[] {
  return Object.entries(isRecord(mod) ? mod : {}).flatMap(([key, steps]) =>
    items(steps).map((details) => ({
      mode: lower(at(details, 'mode') ?? details),
      path: `${key}.${text(at(details, 'prop'))}`.split('.').filter((part) => /[a-z]/i.test(part)),
      details,
    })),
  );
}

const UNKNOWN = 'it is changed in a way that only 5etools can work out';

/** The numbers that are parts of a field, by their path. Our stats lie in no other part. */
const PARTS = {
  hp: { average: 'hp', special: 'hp' },
  speed: { walk: 'walk', fly: 'fly', alternate: 'fly', choose: 'fly' },
  skill: { athletics: 'athletics', acrobatics: 'acrobatics' },
} as const;
type Amount = 'hp' | 'walk' | 'fly' | 'athletics' | 'acrobatics';

function scaled(old: number | null, { mode, details }: ModStep): number | null {
  const scalar = number(at(details, 'scalar'));
  if (old === null || scalar === null) return null;
  return Math.floor(mode === 'scalaraddprop' ? old + scalar : old * scalar);
}

function changeAmounts(block: Block, field: keyof typeof PARTS, step: ModStep): Block {
  const [, part, ...deeper] = step.path;
  const changed: Block = {};
  for (const [name, stat] of Object.entries<Amount>(PARTS[field])) {
    if (part && part !== name) continue;
    if (/^scalar(add|mult)prop$/.test(step.mode)) {
      const value = scaled(valueOf(block[stat] ?? null), step);
      if (value !== null) changed[stat] = value;
    } else if (
      step.mode === 'setprop' &&
      deeper.length === 0 &&
      (stat === name || field === 'hp')
    ) {
      changed[stat] = FIELDS.get(field)!({ [name]: at(step.details, 'value') })[stat];
    } else {
      changed[stat] = missing(UNKNOWN);
    }
  }
  return changed;
}

function addSkills(block: Block, times: (skill: string) => unknown): Block {
  const changed: Block = {};
  for (const [skill, ability] of SKILL_ABILITIES) {
    const training = number(times(skill));
    if (!training) continue;
    const [score, bonus] = [valueOf(block.abilities)?.[ability], valueOf(block.proficiency)];
    if (score == null || bonus == null) changed[skill] = missing(UNKNOWN);
    else {
      const trained = abilityModifier(score) + training * bonus;
      changed[skill] = Math.max(trained, valueOf(block[skill]) ?? trained);
    }
  }
  return changed;
}

function capSize(block: Block, max: unknown): Block {
  const [own, most] = [valueOf(block.size ?? '').split(' ')[0]!, text(max)].map(sizeNamed);
  return own && most && SIZES.indexOf(own) > SIZES.indexOf(most) ? { size: most } : {};
}

function changeImmunities(block: Block, { mode, details }: ModStep): Block {
  const old = block.immunities ?? [];
  const given = FIELDS.get('conditionImmune')!(at(details, 'items')).immunities ?? [];
  const adds = /^(append|appendifnotexists|prepend|insert)arr$/.test(mode);
  if (!adds && mode !== 'removearr') return { immunities: new Remarked([], 'unread', UNKNOWN) };
  const now = CONDITIONS.filter((one) =>
    valueOf(given).includes(one) ? adds : valueOf(old).includes(one),
  );
  const doubt = [given, old].find((reading) => reading instanceof Remarked);
  return { immunities: doubt ? new Remarked(now, doubt.kind, doubt.why) : now };
}

/** What one step changes. A stat that it reaches in a way that is not known here goes missing. */
function run(block: Block, step: ModStep): Block {
  const { mode, path, details } = step;
  const [field = ''] = path;
  if (mode === 'maxsize') return capSize(block, at(details, 'max'));
  if (mode === 'addskills') return addSkills(block, (skill) => at(details, 'skills', skill));
  if (mode === 'addallskills') return addSkills(block, () => at(details, 'skills'));
  if (path.length === 1 && (mode === 'setprop' || mode === 'remove')) {
    return overlay(block, { [field]: at(details, 'value') ?? null });
  }
  if (field === 'hp' || field === 'speed' || field === 'skill') {
    return path[1] === 'canHover'
      ? { hover: flag(at(details, 'value')) }
      : changeAmounts(block, field, step);
  }
  if (field === 'conditionImmune') return changeImmunities(block, step);
  if (field === 'size') return { size: assumed(block.size ?? '', UNKNOWN) };
  if (field === 'ac') return { ac: missing(UNKNOWN) };
  if (field === 'cr' && path[1] !== 'xp') return { proficiency: missing(UNKNOWN) };
  return ABILITIES.some((ability) => ability === field) ? overlay(block, { [field]: null }) : {};
}

export const modify = (block: Block, steps: ModStep[]): Block =>
  steps.reduce((changed, step) => ({ ...changed, ...run(changed, step) }), block);
