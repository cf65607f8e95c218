/** Spells and other effects that go by a name, on one creature or several. */
import { dequal } from 'dequal/lite';
import { fold, list } from '$lib/core/words';
import { CONDITIONS } from '$lib/rules/conditions';
import { refuse, type BattleDraft } from '../draft';
import { isActing, statsOf } from '../lookup';
import type { Creature } from '../sky/creature';
import { castFeatherFall } from '../sky/feather-fall';
import { endMagic } from '../sky/holds';
import { raise } from '../sky/raise';
import { timed, type Duration } from './durations';
import { conditionEffect, gives, magicEffect, type Effect, type Magic } from './effect';
import { give, incapacitated, sustainedBy } from './lasting';
import { findReadyMade, type ReadyMade } from './ready-made';

export interface Casting {
  name: string;
  targets: string[];
  /** Its caster or user, if the GM has said. */
  by?: string | null;
  /** The DC of its repeated save. */
  dc?: number | null;
  /** These two are for an effect that is not ready-made. */
  concentration?: boolean;
  lasts?: Duration | null;
}

function durationOf({ lasts }: ReadyMade, by: string | null): Duration | null {
  if (typeof lasts === 'number') return { kind: 'rounds', rounds: lasts };
  if (!lasts) return null;
  return by ? { kind: 'turn', edge: lasts, of: by } : { kind: 'rounds', rounds: 1 };
}

function effectOn(draft: BattleDraft, target: Creature, casting: Casting): Effect {
  const { name, by = null, dc = null } = casting;
  const known = findReadyMade(name, draft.table.edition, statsOf(draft.battle, target).walk);
  if (!known) {
    const condition = CONDITIONS.find((each) => each === fold(name));
    const named = condition ? conditionEffect(condition) : { name, does: [] };
    return { ...named, caster: casting.concentration ? by : null, ...timed(draft, casting.lasts) };
  }
  return {
    name: known.name,
    does: structuredClone(known.does),
    caster: known.concentration ? by : null,
    ends: timed(draft, durationOf(known, by)).ends,
    save: known.save ? { ...known.save, dc: dc ?? known.save.dc } : null,
  };
}

/**
 * A caster concentrates on one effect at a time. One of the same name that ends at the same moment
 * is taken for the same casting, on another target.
 */
function concentrate(draft: BattleDraft, { caster: id, name, ends }: Effect): void {
  if (id === null) return;
  const caster = draft.creature(id);
  if (incapacitated(caster)) refuse(`${caster.name} is incapacitated, and cannot concentrate.`);
  const isAnother = (effect: Effect): boolean =>
    effect.caster === id && !(effect.name === name && dequal(effect.ends, ends));
  for (const other of sustainedBy(draft.battle, caster)) endMagic(draft, other, isAnother);
}

function bestow(draft: BattleDraft, target: Creature, effect: Effect): void {
  give(target, effect);
  if (target.fall && gives(effect, 'flight')) target.fall.forced = null;
  if (effect.save && isActing(draft.battle.scene, target.id)) {
    raise(draft, target, { kind: 'save', effect: effect.name });
  }
}

export function addEffect(draft: BattleDraft, casting: Casting): string {
  const targets = casting.targets.map(draft.creature);
  const effects = targets.map((target) => effectOn(draft, target, casting));
  const first = effects[0] ?? refuse('Choose whom it is on.');
  if (gives(first, 'featherFall')) return featherFall(draft, { creatures: casting.targets });

  const whom = list(targets.map(({ id, name }) => (id === first.caster ? 'itself' : name)));
  const caster = first.caster && draft.creature(first.caster).name;
  draft.say(caster ? `${caster} casts ${first.name} on ${whom}.` : `${first.name} is on ${whom}.`);
  // The targets have theirs first, so that one who is given Fly afresh does not begin to fall.
  targets.forEach((target, at) => bestow(draft, target, effects[at]!));
  concentrate(draft, first);
  return first.name;
}

export function endEffect(
  draft: BattleDraft,
  { creature, name }: { creature: string; name: string },
): string {
  endMagic(draft, draft.creature(creature), (effect) => effect.name === name);
  return `End ${name.toLowerCase()}`;
}

export function endConcentration(
  draft: BattleDraft,
  { creature: id }: { creature: string },
): string {
  for (const other of sustainedBy(draft.battle, draft.creature(id))) {
    endMagic(draft, other, ({ caster }) => caster === id);
  }
  return 'End concentration';
}

/** Flight by magic that is not ready-made, such as a broom. */
export function setMagic(
  draft: BattleDraft,
  { creature: id, magic }: { creature: string; magic: Magic },
): string {
  const creature = draft.creature(id);
  const caster = magic.caster === null ? null : draft.creature(magic.caster);
  // Every spell that gives flight also hovers. Only an item may not.
  const effect = magicEffect({ ...magic, hovers: caster !== null || magic.hovers });
  bestow(draft, creature, effect);
  const whose = caster && (caster === creature ? 'its own spell' : `${caster.name}’s spell`);
  draft.say(`${creature.name} can fly by ${whose ?? 'magic'}.`);
  concentrate(draft, effect);
  return 'Magic';
}

export function featherFall(draft: BattleDraft, { creatures }: { creatures: string[] }): string {
  castFeatherFall(draft, creatures.map(draft.creature));
  return 'Feather fall';
}
