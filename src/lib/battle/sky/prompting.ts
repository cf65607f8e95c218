/** When a prompt is raised, and how long it stays. */
import { stopsFlight } from '$lib/rules/aloft';
import { fitsGap } from '$lib/rules/room';
import type { Fight } from '../fight';
import { inOrder, nextOrder } from '../lookup';
import { conditionsOf, grounding, heldUpBy, stallCheck, windOn } from './flight';
import type { Flyer } from './flyer';
import { carrierOf, groupOf, inTheAir } from './groups';
import type { Prompt, Question } from './prompt';

/** Each hit and each landing needs its own answer. Any other question replaces its like. */
export function raise(fight: Fight, flyer: Flyer, question: Question): void {
  const { prompts, scene } = fight.battle;
  const order = nextOrder(Object.values(prompts));
  const repeats = question.kind === 'concentration' || question.kind === 'landing';
  const detail = repeats ? order : question.kind === 'save' ? question.condition : 'due';
  const id = `${flyer.id}:${question.kind}:${detail}`;
  prompts[id] = { ...question, id, order, flyer: flyer.id, tick: scene.tick };
}

const flying = (flyer: Flyer): boolean =>
  inTheAir(flyer) && !flyer.on && !flyer.fall && !flyer.keptAloft;

const inGale = ({ battle }: Fight, flyer: Flyer): boolean =>
  inTheAir(flyer) && !flyer.on && windOn(battle.scene, flyer) === 'stopped';

/** Whether righting itself would be enough to fly on. */
function onlyProne({ battle, table }: Fight, flyer: Flyer): boolean {
  const conditions = flyer.conditions.filter(({ name }) => name !== 'prone');
  if (conditions.length === flyer.conditions.length) return false;
  return !grounding(battle.scene, { ...flyer, conditions }, table);
}

function applies(fight: Fight, flyer: Flyer, prompt: Prompt): boolean {
  const { battle, table } = fight;
  switch (prompt.kind) {
    case 'save':
      return conditionsOf(flyer).includes(prompt.condition);
    case 'stall':
      // It comes up every turn, so one that was passed over lapses after the next turn.
      if (!table.minimumSpeed || battle.scene.tick > prompt.tick + 1) return false;
      if (!flying(flyer) || inGale(fight, flyer)) return false;
      return stallCheck(battle.scene, groupOf(battle, flyer), table).value.check !== null;
    case 'squeeze':
      return flying(flyer) && !fitsGap(flyer.stats.size, flyer.gap ?? Infinity);
    case 'right':
      return flyer.fall !== null && onlyProne(fight, flyer);
    case 'gale':
      return flying(flyer) && inGale(fight, flyer);
    case 'holdOn':
      return flyer.on?.kind === 'slipping';
    case 'cling':
      return flyer.on?.kind === 'clinging';
    case 'down':
      return flyer.hp === 0 && !conditionsOf(flyer).includes('unconscious');
    case 'concentration':
      return heldUpBy(battle, flyer).length > 0;
    case 'landing':
      return true;
  }
}

/**
 * What is due at the end of a creature's turn. It is asked as the turn begins, so that it can be
 * answered before the next tap brings another drop. Those that do not apply are pruned.
 */
export function raiseTurnPrompts(fight: Fight, flyer: Flyer): void {
  const falling = carrierOf(fight.battle, flyer).fall !== null;
  for (const { name, ends } of flyer.conditions) {
    // No save rights the prone, or wakes one that is at 0 HP.
    const saveless = name === 'prone' || (name === 'unconscious' && flyer.hp === 0);
    const causesFall = falling && !ends && !saveless && stopsFlight(name, fight.table.edition);
    if (ends?.kind === 'save' || causesFall) raise(fight, flyer, { kind: 'save', condition: name });
  }
  for (const kind of ['right', 'squeeze', 'stall'] as const) raise(fight, flyer, { kind });
}

export function settlePrompts(fight: Fight): void {
  const { flyers, prompts } = fight.battle;
  for (const flyer of Object.values(flyers)) {
    const now = inGale(fight, flyer);
    if (now && !flyer.inGale) raise(fight, flyer, { kind: 'gale' });
    flyer.inGale = now;
  }
  for (const prompt of Object.values(prompts)) {
    const flyer = flyers[prompt.flyer];
    if (!flyer || !applies(fight, flyer, prompt)) delete prompts[prompt.id];
  }
  // One stall check gives way to the next, or the sky would always have two.
  const stalls = inOrder(prompts).filter(({ kind }) => kind === 'stall');
  for (const { id } of stalls.slice(0, -1)) delete prompts[id];
}
