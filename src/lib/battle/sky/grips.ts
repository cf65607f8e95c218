/** Grips and spells that end because whoever kept them up no longer can. */
import { gives, magicOf, type Effect } from '../effects/effect';
import { endEffects, incapacitated } from '../effects/lasting';
import type { BattleDraft } from '../draft';
import { asAdded } from '../lookup';
import { startFall } from './falls';
import { speedUnknown } from './flight';
import type { Creature } from './creature';
import { beneath, carrierOf, inTheAir } from './groups';

/** One whose fly speed was never given stays where it is put, but is not known to catch itself. */
export function loseSupport(
  draft: BattleDraft,
  creature: Creature,
  onto: string | null = null,
): void {
  if (creature.on || !inTheAir(creature)) return;
  const unknown = speedUnknown(draft.battle, creature) && !creature.keptAloft;
  startFall(draft, creature, { ...(unknown && { forced: 'call' }), ...(onto && { onto }) });
}

/** Frees a creature from another. It stays on the same deck, or in the same unbroken fall. */
export function detach(draft: BattleDraft, creature: Creature): void {
  const carrier = carrierOf(draft.battle, creature);
  creature.on = carrier !== creature && carrier.on?.kind === 'deck' ? { ...carrier.on } : null;
  if (carrier.fall) creature.fall = { ...carrier.fall, forced: null };
  loseSupport(draft, creature);
}

/** Ends effects, of which one may have been all that held the creature up. Gives whether any ended. */
export function endMagic(
  draft: BattleDraft,
  creature: Creature,
  ending: (effect: Effect) => boolean,
): boolean {
  const held = magicOf(creature) !== null;
  const any = endEffects(draft, creature, ending);
  if (any && held && !magicOf(creature)) loseSupport(draft, creature);
  return any;
}

function gripFails(creature: Creature, other: Creature | undefined): boolean {
  if (!creature.on || creature.on.kind === 'deck') return false;
  if (!other) return true;
  return (
    creature.on.kind !== 'mount' && incapacitated(creature.on.kind === 'held' ? other : creature)
  );
}

function settleGripEffects(draft: BattleDraft): void {
  for (const creature of asAdded(draft.battle.creatures)) {
    if (creature.on?.kind === 'held') continue;
    endEffects(draft, creature, (effect) => gives(effect, 'whileHeld'));
  }
}

export function settleGrips(draft: BattleDraft): void {
  const { battle } = draft;
  const lapsed = ({ caster: id }: Effect): boolean => {
    const caster = id === null ? null : battle.creatures[id];
    return caster === undefined || (caster !== null && incapacitated(caster));
  };
  for (const creature of asAdded(battle.creatures)) {
    endMagic(draft, creature, lapsed);
    const other = beneath(battle, creature);
    if (gripFails(creature, other)) {
      if (other) draft.say(`${creature.name} and ${other.name} come apart.`);
      detach(draft, creature);
    }
  }
  settleGripEffects(draft);
}
