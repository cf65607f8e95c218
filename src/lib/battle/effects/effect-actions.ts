/** Spells and other effects that go by a name, on one creature or several. */
import { dequal } from 'dequal/lite';
import { fold, list } from '$lib/core/words';
import { CONDITIONS } from '$lib/rules/conditions';
import { LEGENDARY_RESISTANCE, payForFeature, spend } from '../combat/counters';
import { rememberDc } from '../combat/spell-dc';
import { refuse, type BattleDraft } from '../draft';
import { isActing, statsOf } from '../lookup';
import { rollTest } from '../rolls';
import type { Creature } from '../sky/creature';
import { castFeatherFall } from '../sky/feather-fall';
import { endMagic } from '../sky/grips';
import { raise } from '../sky/raise';
import { describeLasting, timed, type Duration } from './durations';
import { conditionEffect, gives, magicEffect, type Effect, type Magic } from './effect';
import { firstSave } from './first-saves';
import { give, incapacitated, sustainedBy } from './lasting';
import { findReadyMade, type ReadyMade } from './ready-made';

export interface Casting {
  name: string;
  targets: string[];
  /** Its caster or user, if the GM has said. */
  by?: string | null;
  /** The key of the spell in its caster's stat block, if it is to be paid for. */
  feature?: string;
  dc?: number | null;
  /** By target, the faces of a first save that Aloft has rolled. Any other target has failed. */
  saves?: Record<string, number[]>;
  /** The targets that spend Legendary Resistance on it. */
  legendary?: string[];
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

/** Whether a target keeps the effect off, by a save that Aloft has rolled or by Legendary Resistance. */
function keepsOff(draft: BattleDraft, target: Creature, casting: Casting): boolean {
  const { name, dc = null, saves, legendary = [] } = casting;
  const known = findReadyMade(name, draft.table.edition);
  const faces = saves?.[target.id];
  const test = known && faces && firstSave(draft.battle, target, known, dc)?.test;
  const saved = !!test && rollTest(draft, test, faces).succeeds;
  const resists = !saved && legendary.includes(target.id);
  if (saved || resists)
    draft.say(`${target.name} saves${resists ? ', by Legendary Resistance' : ''}.`);
  if (resists) spend(draft, target, LEGENDARY_RESISTANCE);
  return saved || resists;
}

export function addEffect(draft: BattleDraft, casting: Casting): string {
  const aimedAt = casting.targets.map(draft.creature);
  const first = effectOn(draft, aimedAt[0] ?? refuse('Choose whom it is on.'), casting);
  if (casting.feature && casting.by)
    payForFeature(draft, draft.creature(casting.by), casting.feature);
  if (gives(first, 'featherFall')) return featherFall(draft, { creatures: casting.targets });

  const known = findReadyMade(casting.name, draft.table.edition);
  if (casting.by && known?.resisted)
    rememberDc(draft.battle, draft.creature(casting.by), casting.dc ?? null);

  const whom = list(aimedAt.map(({ id, name }) => (id === first.caster ? 'self' : name)));
  const caster = first.caster && draft.creature(first.caster).name;
  const lasting = casting.lasts ? describeLasting(draft.battle, first) : '';
  draft.say(`${caster ? `${caster} casts ${first.name}` : first.name} on ${whom}${lasting}.`);
  // The targets have theirs first, so that one who is given Fly afresh does not begin to fall.
  for (const target of aimedAt.filter((one) => !keepsOff(draft, one, casting))) {
    bestow(draft, target, effectOn(draft, target, casting));
  }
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
