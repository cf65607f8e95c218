/** A prompt in words: one line, and its answers. */
import { holdOn } from '$lib/rules/contests';
import { grappleInput } from '$lib/rules/grapple-input';
import { contestOf } from '$lib/rules/grapple-rolls';
import type { Basis } from '$lib/rules/ruling';
import { differGreatly } from '$lib/rules/sizes';
import { athletics } from '$lib/rules/stats';
import { flySpeed } from '$lib/rules/subject';
import { formatLength, roundLength, type Units } from '$lib/core/units';
import { percent } from '$lib/core/words';
import type { Battle } from '../battle';
import { checkTest } from '../combat/saving';
import { statsOf } from '../lookup';
import { costOfFlight, stallCheck } from '../sky/flight';
import { beneath, groupOf } from '../sky/groups';
import { landingDamage } from '../sky/landing-damage';
import type { Prompt } from '../sky/prompt';
import { alone } from '../sky/subject';
import { fightPromptView } from './fight-prompts';
import { rollable, type PromptView } from './prompt-view';

/** Whose rule it is that asks. */
const PROMPT_BASES: Record<Prompt['kind'], Basis> = {
  save: 'aerial',
  stall: 'aerial',
  squeeze: 'aerial',
  right: 'ours',
  gale: 'gm',
  concentration: 'srd',
  holdOn: 'flying',
  cling: 'flying',
  letGo: 'ours',
  seat: 'srd',
  down: 'gm',
  deathSave: 'srd',
  recharge: 'srd',
  hitSave: 'srd',
  landing: 'srd',
};

/** Only the save that a faller may get against a bare condition is a house rule. */
export function promptBasis({ creatures }: Battle, prompt: Prompt): Basis {
  const { effects = [] } = creatures[prompt.creature] ?? {};
  const ownSave =
    prompt.kind === 'save' && effects.some(({ name, save }) => name === prompt.effect && save);
  return ownSave ? 'srd' : PROMPT_BASES[prompt.kind];
}

export function promptView(battle: Battle, prompt: Prompt, units: Units): PromptView {
  const creature = battle.creatures[prompt.creature]!;
  const table = { ...battle.scene.rules, units };
  const length = (feet: number): string => formatLength(feet, units);
  const other = beneath(battle, creature);
  switch (prompt.kind) {
    case 'stall': {
      const { needed, check } = stallCheck(battle, groupOf(battle, creature), table).value;
      const bonus = athletics(statsOf(battle, creature));
      const enough =
        needed === null
          ? 'half its speed'
          : length(roundLength(needed / costOfFlight(battle, creature), units, Math.ceil));
      return {
        topic: 'stall check',
        text: `Athletics DC ${check?.dc}, unless it flew ${enough}`,
        replies: { well: 'Flies on', badly: 'Stalls' },
        ...rollable(check && bonus !== null ? checkTest(battle, creature, bonus, check.dc) : null),
      };
    }
    case 'squeeze':
      return {
        topic: 'narrow gap',
        text: `ends its turn in a gap of ${length(creature.gap ?? 0)}`,
        replies: { well: 'Holds on', badly: 'Falls' },
      };
    case 'right': {
      const speed = flySpeed(alone(battle, creature), table);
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
    case 'holdOn': {
      const dc = creature.on && 'dc' in creature.on ? creature.on.dc : null;
      const pair = grappleInput(alone(battle, other!), table, alone(battle, creature));
      const rolls = contestOf({ ...pair, stage: 'hold-on' }, table.edition);
      const chance = holdOn({ ...rolls, dc }, table).value;
      const contest = `Athletics or Acrobatics${dc === null ? '' : `, must beat ${dc}`}`;
      return {
        topic: 'holding on',
        text: `hold on? ${contest}`,
        odds: chance === null ? undefined : percent(chance),
        replies: { well: 'Holds on', badly: 'Slips' },
      };
    }
    case 'cling': {
      const great =
        other && differGreatly(statsOf(battle, other).size, statsOf(battle, creature).size);
      return {
        topic: 'its choice',
        text: `clings to ${other?.name}${great ? ', despite their sizes' : ''}, and chooses`,
        replies: { well: 'Half speed', badly: 'Both fall' },
      };
    }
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
    default:
      return fightPromptView(battle, prompt, creature);
  }
}
