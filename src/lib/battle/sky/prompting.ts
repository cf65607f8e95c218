/** The prompts that a turn brings, and how long any prompt stays. */
import { stopsFlight } from '$lib/rules/aloft';
import type { Condition } from '$lib/rules/conditions';
import type { TableSettings } from '$lib/rules/settings';
import type { Battle } from '../battle';
import { counterOf, featureOf } from '../combat/counters';
import { conditionsFrom, conditionsOf, gives, isPlain } from '../effects/effect';
import { sustainedBy, without } from '../effects/lasting';
import type { BattleDraft } from '../draft';
import { asAdded } from '../lookup';
import { fitsItsGap, grounding, stallCheck, windOn } from './flight';
import { isDead, type Creature } from './creature';
import { carrierOf, groupOf, inTheAir } from './groups';
import { isOut } from './mounts';
import type { LandingPrompt, Prompt } from './prompt';
import { raise } from './raise';

const flying = (creature: Creature): boolean =>
  inTheAir(creature) && !creature.on && !creature.fall && !creature.keptAloft;

const inGale = ({ battle }: BattleDraft, creature: Creature): boolean =>
  inTheAir(creature) && !creature.on && windOn(battle, creature) === 'stopped';

/** Whether it can right itself, and that would be enough to fly on. */
export function onlyProne(battle: Battle, creature: Creature, table: TableSettings): boolean {
  const upright = without(battle, creature, (effect) => isPlain(effect, 'prone'));
  const can = conditionsOf(creature).includes('prone') && !conditionsOf(upright).includes('prone');
  return can && !grounding(battle, upright, table);
}

function applies(draft: BattleDraft, creature: Creature, prompt: Prompt): boolean {
  const { battle, table } = draft;
  if (isDead(creature)) return false;
  switch (prompt.kind) {
    case 'save':
      return creature.effects.some(({ name }) => name === prompt.effect);
    case 'stall':
      // It comes up every turn, so one that was passed over lapses after the next turn.
      if (!table.minimumSpeed || battle.scene.tick > prompt.tick + 1) return false;
      if (!flying(creature) || inGale(draft, creature)) return false;
      return stallCheck(battle, groupOf(battle, creature), table).value.check !== null;
    case 'squeeze':
      return flying(creature) && !fitsItsGap(battle, creature);
    case 'right':
      return (
        (creature.fall !== null || prompt.dueAt !== undefined) && onlyProne(battle, creature, table)
      );
    case 'gale':
      return flying(creature) && inGale(draft, creature);
    case 'holdOn':
      return creature.on?.kind === 'slipping';
    case 'cling':
      return creature.on?.kind === 'clinging';
    case 'down':
      return creature.hp === 0 && creature.down?.kind !== 'stable';
    case 'deathSave':
      return creature.down?.kind === 'dying';
    case 'recharge':
      return counterOf(battle, creature, prompt.counter)?.left === 0;
    case 'hitSave': {
      const attacker = battle.creatures[prompt.attacker];
      return !!attacker && !!featureOf(battle, attacker, prompt.feature);
    }
    case 'seat':
      return creature.on?.kind === 'mount';
    case 'letGo': {
      const mount = creature.on?.kind === 'mount' && battle.creatures[creature.on.id];
      return !!mount && isOut(mount) && carrierOf(battle, mount).fall !== null;
    }
    case 'concentration':
      return sustainedBy(battle, creature).length > 0;
    case 'landing':
      return true;
  }
}

/**
 * What is due at the end of a creature's turn. It is asked as the turn begins, so that it can be
 * answered before the next tap brings another drop. Those that do not apply are pruned.
 */
export function raiseTurnPrompts(draft: BattleDraft, creature: Creature): void {
  const falling = carrierOf(draft.battle, creature).fall !== null;
  // No save rights the prone, or wakes one that is at 0 HP.
  const saveable = (condition: Condition): boolean =>
    condition !== 'prone' &&
    !(condition === 'unconscious' && (creature.hp === 0 || creature.down !== null));
  for (const effect of creature.effects) {
    const grounds = conditionsFrom(effect).some(
      (condition) => saveable(condition) && stopsFlight(condition, draft.table.edition),
    );
    // A bare condition may have come from anything, so a faller is asked if it gets a save.
    const bare = !effect.ends && conditionsFrom(effect).some((name) => isPlain(effect, name));
    if (effect.save || (bare && falling && grounds && !gives(effect, 'whileHeld'))) {
      raise(draft, creature, { kind: 'save', effect: effect.name });
    }
  }
  for (const kind of ['right', 'squeeze', 'stall'] as const) raise(draft, creature, { kind });
}

/** Whether it is where it landed, and nobody has joined it since. */
function isAsItLanded(battle: Battle, creature: Creature, { ended }: LandingPrompt): boolean {
  if (!ended) return false;
  const { carrier, members } = groupOf(battle, creature);
  const inPlace = !inTheAir(carrier) && (carrier.on?.id ?? null) === ended.fall.onto;
  return inPlace && members.every(({ id }) => ended.members.includes(id));
}

export function settlePrompts(draft: BattleDraft): void {
  const { battle } = draft;
  const { creatures, prompts } = battle;
  for (const creature of asAdded(creatures)) {
    const now = inGale(draft, creature);
    if (now && !creature.inGale) raise(draft, creature, { kind: 'gale' });
    creature.inGale = now;
  }
  const open = new Set<string>();
  for (const prompt of Object.values(prompts)) {
    const creature = creatures[prompt.creature];
    if (!creature || prompt.kind !== 'landing') continue;
    if (isAsItLanded(battle, creature, prompt)) open.add(creature.id);
    else prompt.ended = null;
  }
  for (const prompt of Object.values(prompts)) {
    const creature = creatures[prompt.creature];
    // Once its fall is over for good, no answer can take a drop back.
    if ('dueAt' in prompt && !creature?.fall && !open.has(prompt.creature)) delete prompt.dueAt;
    if (!creature || !applies(draft, creature, prompt)) delete prompts[prompt.id];
  }
  // One turn's stall check gives way to the next turn's, or the sky would always have two.
  const stalls = asAdded(prompts).filter(({ kind }) => kind === 'stall');
  for (const { id, tick } of stalls) if (tick !== stalls.at(-1)?.tick) delete prompts[id];
}
