/** The prompts that are not about flight, in words: saves, dying, recharges and riders. */
import { capital } from '$lib/core/words';
import { modifier } from '$lib/creatures/stats';
import { ABILITY_NAMES } from '$lib/creatures/ability-names';
import type { Ability } from '$lib/rules/abilities';
import { DEATH_SAVE, describeDown } from '$lib/rules/dying';
import type { Edge } from '$lib/rules/odds';
import type { Battle } from '../battle';
import { counterOf, LEGENDARY_RESISTANCE, usesLeft } from '../combat/counters';
import { saveOfFeature } from '../combat/save';
import { checkTest, savingThrow } from '../combat/saving';
import type { Effect } from '../effects/effect';
import { concentratingOn } from '../effects/lasting';
import { statsOf } from '../lookup';
import { isDead, type Creature } from '../sky/creature';
import { beneath } from '../sky/groups';
import { SEAT_DC } from '../sky/mounts';
import type { Prompt } from '../sky/prompt';
import { readingOf } from '../stat-blocks';
import { rollable, type PromptView } from './prompt-view';

type SavePrompt = Extract<Prompt, { kind: 'save' | 'concentration' | 'seat' }>;

const effectOf = ({ effects }: Creature, name: string): Effect | undefined =>
  effects.find((effect) => effect.name === name);

/** Whether failing this brings the offer of Legendary Resistance. */
export function canResist(battle: Battle, prompt: Prompt): prompt is SavePrompt {
  if (prompt.kind !== 'save' && prompt.kind !== 'concentration' && prompt.kind !== 'seat')
    return false;
  const creature = battle.creatures[prompt.creature]!;
  // A bare condition's save is only "if it gets one", and breaking free is a check.
  if (prompt.kind === 'save' && effectOf(creature, prompt.effect)?.save?.kind !== 'save')
    return false;
  return !prompt.failed && usesLeft(battle, creature, LEGENDARY_RESISTANCE) > 0;
}

interface Against {
  ability: Ability | null;
  dc: number | null;
}

/** ", Wisdom DC 15", or as much of that as is known. */
function naming({ ability, dc }: Against): string {
  const known = [ability && capital(ABILITY_NAMES[ability]), dc !== null && `DC ${dc}`].filter(
    Boolean,
  );
  return known.length > 0 ? `, ${known.join(' ')}` : '';
}

function saveParts(
  battle: Battle,
  creature: Creature,
  against: Against,
  edge?: Edge,
): Pick<PromptView, 'check' | 'odds'> {
  const { fails, test } = savingThrow(battle, creature, against, edge);
  return fails ? { odds: `Fails: ${fails}` } : rollable(test);
}

const SAVED_OR_FAILED = { well: 'Saved', badly: 'Failed' };

function effectSave(battle: Battle, creature: Creature, name: string, hurt = false): PromptView {
  const { save, caster } = effectOf(creature, name) ?? {};
  const what = name.toLowerCase();
  if (save?.kind === 'escape') {
    const bonus = modifier(statsOf(battle, creature), save.ability ?? 'str');
    const known = bonus !== null && save.dc !== null;
    return {
      topic: what,
      text: `break free of ${what}? An action${naming(save)}`,
      replies: { well: 'Breaks free', badly: 'Still held' },
      ...rollable(known ? checkTest(battle, creature, bonus, save.dc!) : null),
    };
  }
  const against = save ?? { ability: null, dc: null };
  const when = hurt ? 'hurt, so a save with advantage' : 'end-of-turn save';
  const resists = caster && readingOf(battle, creature).magicResistance;
  return {
    topic: `save against ${what}`,
    text: `${when}${save ? '' : ' (if it gets one)'}, ${what}${naming(against)}${resists ? ', Magic Resistance' : ''}`,
    replies: SAVED_OR_FAILED,
    ...saveParts(battle, creature, against, hurt || resists ? 'advantage' : 'normal'),
  };
}

function deathSave({ down }: Creature): PromptView {
  const toDeath = DEATH_SAVE.toSettle - (down?.kind === 'dying' ? down.failures : 0);
  const danger = { 1: 'A failure is death', 2: 'A 1 is death' }[toDeath];
  const sofar = down && describeDown(down).split(': ')[1];
  return {
    topic: 'death save',
    text: `death save${sofar ? `, after ${sofar}` : ''}`,
    odds: danger,
    replies: {},
  };
}

function viewOf(battle: Battle, prompt: Prompt, creature: Creature): PromptView {
  const mount = beneath(battle, creature);
  switch (prompt.kind) {
    case 'save':
      return effectSave(battle, creature, prompt.effect, prompt.hurt);
    case 'concentration':
      return {
        topic: 'concentration',
        text: `keep ${concentratingOn(battle, creature)?.toLowerCase()}? Constitution save DC ${prompt.dc}`,
        replies: SAVED_OR_FAILED,
        ...saveParts(battle, creature, { ability: 'con', dc: prompt.dc }),
      };
    case 'seat':
      return {
        topic: 'keeping its seat',
        text: `stay on ${mount?.name}? Dexterity save DC ${SEAT_DC}`,
        replies: SAVED_OR_FAILED,
        ...saveParts(battle, creature, { ability: 'dex', dc: SEAT_DC }),
      };
    case 'letGo':
      return {
        topic: 'its falling mount',
        text: `${mount?.name} is ${mount && isDead(mount) ? 'dead' : 'unconscious'}, and they fall together`,
        replies: { well: 'Stays on', badly: 'Lets go' },
      };
    case 'recharge': {
      const on = counterOf(battle, creature, prompt.counter)?.recharge;
      return {
        topic: prompt.counter,
        text: `${prompt.counter} recharges on ${on === 6 ? 'a 6' : `${on}–6`}`,
        replies: { well: 'Recharged', badly: 'Not yet' },
      };
    }
    case 'hitSave': {
      const save = saveOfFeature(battle, battle.creatures[prompt.attacker]!, prompt.feature);
      const topic = `save against ${save?.name ?? 'the hit'}`;
      return {
        topic,
        text: [topic + (save ? naming(save) : ''), save?.when].filter(Boolean).join(', '),
        replies: {},
      };
    }
    case 'deathSave':
      return deathSave(creature);
    default:
      return {
        topic: 'at 0 HP',
        text: creature.down ? 'that is enough to kill it' : 'at 0 HP',
        replies: { well: creature.down ? 'Lives' : 'Unconscious', badly: 'Dies' },
      };
  }
}

export function fightPromptView(battle: Battle, prompt: Prompt, creature: Creature): PromptView {
  const view = viewOf(battle, prompt, creature);
  if (!('failed' in prompt && prompt.failed)) return view;
  const left = usesLeft(battle, creature, LEGENDARY_RESISTANCE);
  return {
    topic: view.topic,
    text: `failed its ${prompt.kind === 'concentration' ? 'concentration' : 'save'}. Legendary Resistance? ${left} left`,
    replies: { well: 'Resists', badly: 'Fails' },
  };
}
