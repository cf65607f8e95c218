/** The catches that are open to a faller or a flyer, best first. */
import { WAYS } from '$lib/rules/catch-reach';
import type { Step, Tone } from '$lib/rules/ruling';
import type { TableSettings } from '$lib/rules/settings';
import { capital, list } from '$lib/core/words';
import type { Battle } from '../battle';
import type { Action } from '../decide';
import { incapacitated } from '../effects/lasting';
import { areFoes, catchPairs, isFalling, type Pair } from '../sky/catchers';
import { beforeNextDrop, catchRulings, type CatchRulings } from '../sky/catching';
import type { Creature } from '../sky/creature';
import { carrierOf, chain, groupOf, heldBy } from '../sky/groups';
import { heightBetween } from '../space';
import { describeHeight } from './targets';

interface Line {
  text: string;
  tone: Tone;
}

export interface CatchChoice {
  /** The other one of the two. */
  who: Creature;
  /** Where that one is: "280 ft below". */
  where: string;
  /** How the catcher gets there, if it can. */
  how: Line;
  /** How far across, the weight, and whatever else might stand in the way. */
  lines: Line[];
  working: Step[];
  action: Action;
}

export interface CatchView {
  title: string;
  choices: CatchChoice[];
}

interface Option extends Pair, CatchRulings {
  /** The faller drops again before the catcher's turn. */
  late: boolean;
}

/** What counts against an option, the weightiest first. */
function drawbacks(option: Option): number[] {
  const way = option.reach?.value.way;
  return [
    +areFoes(option),
    +(way === null),
    +(option.load?.value.can === false),
    +option.late,
    way ? WAYS[way].times : Number.MAX_SAFE_INTEGER,
    heightBetween(option.catcher, option.faller),
  ];
}

function bestFirst(a: Option, b: Option): number {
  const others = drawbacks(b);
  return (
    drawbacks(a)
      .map((drawback, at) => drawback - others[at]!)
      .find(Boolean) ?? 0
  );
}

function warnings(battle: Battle, option: Option): string[] {
  const { catcher, faller, late } = option;
  const held = heldBy(battle, catcher);
  const borne = groupOf(battle, faller).members.filter(
    (one) => one.id !== faller.id && chain(battle, one).some(({ id }) => id === faller.id),
  );
  const drags = borne.find(({ on }) => on?.kind === 'clinging' && on.choice === 'fall');
  return [
    late && `${faller.name} drops again before ${catcher.name}’s turn`,
    held && `Already carrying ${held.name}`,
    borne.length > 0 && `With ${list(borne.map(({ name }) => name))}`,
    drags && !catcher.keptAloft && `All fall, unless ${drags.name} lets them fly`,
    areFoes(option) && !incapacitated(faller) && 'If unwilling, it takes a grapple',
  ].filter((warning) => typeof warning === 'string');
}

function how({ reach }: Option): Line {
  if (!reach) return { text: 'Fly speed not given', tone: 'plain' };
  const { way } = reach.value;
  return { text: way ? capital(WAYS[way].name) : reach.headline, tone: reach.tone };
}

function lines(battle: Battle, option: Option): Line[] {
  const { reach, load } = option;
  const found: Line[] = [];
  if (reach) found.push({ text: reach.detail, tone: 'plain' });
  if (load) found.push({ text: load.detail, tone: load.value.can ? 'plain' : 'bad' });
  return [...found, ...warnings(battle, option).map((text): Line => ({ text, tone: 'warn' }))];
}

export function catchView(battle: Battle, creature: Creature, table: TableSettings): CatchView {
  const falls = isFalling(battle, creature);
  const inTime = falls && beforeNextDrop(battle, creature);
  const options = catchPairs(battle, creature, table).map((pair): Option => {
    const acting = inTime === false ? beforeNextDrop(battle, pair.faller) : inTime;
    const late = acting !== null && !acting.includes(pair.catcher.id);
    return { ...pair, ...catchRulings(battle, pair, table), late };
  });
  const choices = options.sort(bestFirst).map((option): CatchChoice => {
    const { catcher, faller, reach, load } = option;
    const who = falls ? catcher : faller;
    return {
      who,
      where: describeHeight(creature, who, table.units) || 'level',
      how: how(option),
      lines: lines(battle, option),
      working: [reach, load].flatMap((ruling) => ruling?.working ?? []),
      action: { type: 'catchFaller', creature: catcher.id, faller: faller.id },
    };
  });
  const title = falls
    ? `Who catches ${creature.name}?`
    : `Whom does ${carrierOf(battle, creature).name} catch?`;
  return { title, choices };
}
