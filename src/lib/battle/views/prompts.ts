/** A prompt in words: one line, and its answers. */
import { holdOn } from '$lib/rules/contests';
import type { D20Test } from '$lib/rules/d20';
import { grappleInput } from '$lib/rules/grapple-input';
import { contestOf } from '$lib/rules/grapple-rolls';
import type { Landing } from '$lib/rules/landing';
import type { Basis } from '$lib/rules/ruling';
import { differGreatly } from '$lib/rules/sizes';
import { athletics } from '$lib/rules/stats';
import { flySpeed } from '$lib/rules/subject';
import { formatLength, roundLength, type Units } from '$lib/core/units';
import { percent, signed } from '$lib/core/words';
import type { Battle } from '../battle';
import { costOfFlight, stallCheck } from '../sky/flight';
import { beneath, groupOf } from '../sky/groups';
import { landingDamage } from '../sky/landing-damage';
import type { Prompt } from '../sky/prompt';
import { alone } from '../sky/subject';

export interface PromptView {
  /** A few words, for the log. */
  topic: string;
  text: string;
  /** Its bonus and its chance, where they are known. */
  odds?: string;
  /** The answers that go the creature's way and against it. */
  replies: { well?: string; badly?: string };
  /** A d20 check that the app can roll. */
  check?: D20Test;
  /** Damage that the app can roll or average. */
  damage?: Landing;
}

/** Whose rule it is that asks. */
export const PROMPT_BASES: Record<Prompt['kind'], Basis> = {
  save: 'aerial',
  stall: 'aerial',
  squeeze: 'aerial',
  right: 'ours',
  gale: 'gm',
  concentration: 'srd',
  holdOn: 'flying',
  cling: 'flying',
  down: 'gm',
  landing: 'srd',
};

export function promptView(battle: Battle, prompt: Prompt, units: Units): PromptView {
  const creature = battle.creatures[prompt.creature]!;
  const table = { ...battle.scene.rules, units };
  const length = (feet: number): string => formatLength(feet, units);
  const other = beneath(battle, creature);
  switch (prompt.kind) {
    case 'save':
      return {
        topic: `save against ${prompt.effect.toLowerCase()}`,
        text: `end-of-turn save${creature.effects.find(({ name }) => name === prompt.effect)?.ends ? '' : ' (if it gets one)'}, ${prompt.effect.toLowerCase()}`,
        replies: { well: 'Saved', badly: 'Failed' },
      };
    case 'stall': {
      const { needed, check } = stallCheck(battle.scene, groupOf(battle, creature), table).value;
      const bonus = athletics(creature.stats);
      const enough =
        needed === null
          ? 'half its speed'
          : length(roundLength(needed / costOfFlight(battle.scene, creature), units, Math.ceil));
      return {
        topic: 'stall check',
        text: `Athletics DC ${check?.dc}, unless it flew ${enough}`,
        replies: { well: 'Flies on', badly: 'Stalls' },
        ...(check &&
          bonus !== null && {
            odds: `${signed(bonus)}, ${percent(check.chance ?? 0)}`,
            check: { kind: 'check', dc: check.dc, bonus },
          }),
      };
    }
    case 'squeeze':
      return {
        topic: 'narrow gap',
        text: `ends its turn in a gap of ${length(creature.gap ?? 0)}`,
        replies: { well: 'Holds on', badly: 'Falls' },
      };
    case 'right': {
      const speed = flySpeed(alone(battle.scene, creature), table);
      const cost = speed ? length(roundLength(speed / 2, units)) : 'half its speed';
      return {
        topic: 'prone',
        text: `prone, can right itself for ${cost}`,
        replies: { well: 'Rights itself' },
      };
    }
    case 'gale':
      return {
        topic: 'gale',
        text: 'the gale has it. Free fall?',
        replies: { well: 'Flies on', badly: 'Falls' },
      };
    case 'concentration':
      return {
        topic: 'concentration',
        text: `concentration, Constitution save DC ${prompt.dc}`,
        replies: { well: 'Saved', badly: 'Failed' },
      };
    case 'holdOn': {
      const dc = creature.on && 'dc' in creature.on ? creature.on.dc : null;
      const pair = grappleInput(alone(battle.scene, other!), table, alone(battle.scene, creature));
      const rolls = contestOf({ ...pair, stage: 'hold-on' }, table.edition);
      const chance = holdOn({ ...rolls, dc }, table).value;
      const contest = dc === null ? 'Athletics or Acrobatics' : `must beat ${dc}`;
      return {
        topic: 'holding on',
        text: `hold on? ${contest}`,
        odds: chance === null ? undefined : percent(chance),
        replies: { well: 'Holds on', badly: 'Slips' },
      };
    }
    case 'cling': {
      const great = other && differGreatly(other.stats.size, creature.stats.size);
      return {
        topic: 'its choice',
        text: `clings to ${other?.name}${great ? ', despite their sizes' : ''}, and chooses`,
        replies: { well: 'Half speed', badly: 'Both fall' },
      };
    }
    case 'down':
      return { topic: 'at 0 HP', text: 'at 0 HP', replies: { badly: 'Unconscious' } };
    case 'landing': {
      const { headline, value } = landingDamage(battle, prompt, table);
      const deck = battle.ships[prompt.ended?.fall.onto ?? ''];
      return {
        topic: 'landing',
        text: `lands ${deck ? `on ${deck.name} ` : ''}from ${length(prompt.height)} for ${headline}${value.softened ? ', halved' : ''}`,
        replies: {},
        damage: value,
      };
    }
  }
}
