import { expect, test } from 'vitest';
import { BITE, SQUALL, STORM_DRAKE, text, WHEEL } from '../../../../tests/support/blocks';
import { DRAGON, Play, stats } from '../../../../tests/support/play';
import { planAttack } from '../combat/attack';
import { featureOf } from '../combat/counters';
import { saveOfFeature, saveOutcome } from '../combat/save';
import { findReadyMade } from '../effects/ready-made';
import { cardActions } from './card';
import { likelyCaster } from './choices';
import { hpChange } from './previews';
import { describeAttackRoll, describeEdge, describeSave, saveNotes, targetsOf } from './targets';

const ROGUE = text({
  saves: { dex: 8 },
  resistances: 'lightning, fire',
  traits: { Evasion: 'It dodges.' },
});
const fight = () =>
  new Play()
    .add('drake', { stats: DRAGON, text: STORM_DRAKE, side: 'enemy' }, 800)
    .add('imp', { stats: stats(), side: 'enemy' }, 800)
    .add('hero', { stats: stats({ ac: 17, hp: 20 }), text: ROGUE, side: 'party' }, 700);
const afflict = (creature, condition) => ({ type: 'addCondition', creature, condition });
const names = (buttons) =>
  buttons.map(({ feature, spent }) => feature.name + (spent ? ' (spent)' : ''));

test('a card has the main actions on its turn, and the legendary ones off it', () => {
  const play = fight().next();
  const card = () => cardActions(play.battle, play.creatures.drake);
  expect([names(card().main), card().offTurn]).toEqual([
    ['Bite', 'Talons', 'Barb', 'Squall', 'Shriek'],
    [],
  ]);
  expect(card().counters.map(({ name }) => name)).toEqual([
    'Legendary actions',
    'Legendary Resistance',
  ]);
  play.next().do({ type: 'useFeature', creature: 'drake', feature: WHEEL });
  expect(names(card().offTurn)).toEqual(['Snap', 'Wheel (spent)']);
});

test('a character is offered spells only where someone’s HP are kept', () => {
  const offers = (hp) => {
    const play = new Play()
      .add('hero', { stats: stats(), side: 'party' })
      .creature('imp', stats({ hp }));
    return cardActions(play.battle, play.creatures.hero).offersSpell;
  };
  expect([offers(10), offers(null)]).toEqual([true, false]);
});

test('foes come first among the targets, and the dead not at all', () => {
  const play = fight();
  const targets = () => targetsOf(play.battle, play.creatures.drake).map(({ id }) => id);
  expect(targets()).toEqual(['hero', 'imp']);
  play.do({ type: 'setLife', creature: 'imp', to: 'dead' });
  expect(targets()).toEqual(['hero']);
});

test.each([
  [[], {}, '', '+9 against AC 17, 65%'],
  [[], { faces: [7, 20] }, '', '7 + 9 = 16 against AC 17: a miss'],
  [
    [afflict('hero', 'paralyzed')],
    { faces: [3, 8] },
    'Advantage: hero is paralyzed',
    '8 (of 3 and 8) + 9 = 17 against AC 17: a critical hit',
  ],
  [
    [afflict('hero', 'blinded'), afflict('drake', 'poisoned')],
    { hit: true },
    'They cancel: hero is blinded; drake is poisoned',
    '+9 against AC 17: a hit',
  ],
  [[], { edge: 'advantage' }, 'Advantage, at your word', '+9 against AC 17, 88%'],
])('an attack after %j, with %j, says why', (actions, choices, edge, roll) => {
  const { battle, creatures } = fight().do(...actions);
  const { attack } = featureOf(battle, creatures.drake, BITE).does;
  const plan = planAttack(battle, creatures.drake, attack, creatures.hero, choices);
  expect([describeEdge(plan, creatures.drake, creatures.hero), describeAttackRoll(plan)]).toEqual([
    edge,
    roll,
  ]);
});

test('beside a save stands only what bears on it', () => {
  const { battle, creatures } = fight();
  const save = saveOfFeature(battle, creatures.drake, SQUALL);
  expect(describeSave(save, 'metric')).toBe('DC 17 Dexterity · half on a save · 18 m line');
  expect(
    saveNotes(battle, save, creatures.hero, saveOutcome(battle, save, { id: 'hero' })),
  ).toEqual(['Dex +8', 'Evasion', 'resists lightning']);
});

test.each([
  [{ type: 'hurt', amount: 5 }, 'HP 20 → 15'],
  [{ type: 'hurt', amount: 39 }, 'HP 20 → 0, dying, falls'],
  [{ type: 'hurt', amount: 40 }, 'HP 20 → 0, dies, falls'],
  [{ type: 'hurt', amount: 39, defense: 'resistance' }, 'HP 20 → 1'],
  [{ type: 'giveTemp', amount: 7 }, 'Temp 0 → 7'],
])('%j is previewed as “%s”', (action, words) => {
  const play = fight();
  expect(hpChange(play.battle, play.do({ ...action, creature: 'hero' }).battle, 'hero')).toBe(
    words,
  );
});

test.each([
  ['Hold monster', 'imp', 'drake'],
  ['Hold monster', 'drake', null],
  ['Fly', 'drake', 'drake'],
])('on the drake’s turn, %s on the %s is taken to be cast by %s', (name, target, caster) => {
  const { battle, creatures } = fight().next();
  expect(likelyCaster(battle, creatures[target], findReadyMade(name, '2014'))).toBe(caster);
});
