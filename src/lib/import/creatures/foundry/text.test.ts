import { expect, test } from 'vitest';
import { readBlock } from '$lib/creatures/features/read-block';
import { creatureOf } from '../../../../../tests/support/creature-files';
import { foundryCharacter } from '../samples';
import { foundry, foundryItem } from '../text/samples';

/** The drake has Strength +4, Dexterity +2, Constitution +3, Charisma −1 and a proficiency of +3. */
const drake = (items, system = {}) =>
  creatureOf({ ...foundry, system: { ...foundry.system, ...system }, items });
const MODERN = { source: { rules: '2024' } };
const wordsOf = (item, system = {}) => drake([item], system).text.actions[0].text;

const weapon = (own, attack = {}, words = '') => ({
  ...foundryItem(
    'Hook',
    words,
    { type: 'attack', attack },
    {
      type: { value: 'martialM' },
      damage: { base: { number: 1, denomination: 8, types: ['piercing'] } },
      ...own,
    },
  ),
  type: 'weapon',
});
const base = (fields) => ({ damage: { base: { types: ['piercing'], ...fields } } });

test.each([
  [
    'a plain weapon',
    {},
    {},
    'Melee Attack Roll: +7, reach 5 ft. Hit: 8 (1d8 + 4) Piercing damage.',
  ],
  [
    'a bow',
    { type: { value: 'martialR' }, range: { value: 80, long: 320 } },
    {},
    'Ranged Attack Roll: +5, range 80/320 ft. Hit: 6 (1d8 + 2) Piercing damage.',
  ],
  [
    'a magic spear, in metres',
    {
      properties: ['thr', 'ver', 'mgc'],
      magicalBonus: 1,
      range: { value: 6, long: 18, units: 'm' },
    },
    {},
    'Melee or Ranged Attack Roll: +8, reach 5 ft. or range 20/60 ft. Hit: 9 (1d8 + 5) Piercing damage, or 10 (1d10 + 5) Piercing damage if used with two hands.',
  ],
  [
    'a pike that it is not trained with',
    { properties: ['rch'], proficient: 0 },
    { ability: 'cha' },
    'Melee Attack Roll: -1, reach 10 ft. Hit: 3 (1d8 - 1) Piercing damage.',
  ],
  [
    'flat numbers',
    base({ bonus: '1' }),
    { flat: true, bonus: '2' },
    'Melee Attack Roll: +2, reach 5 ft. Hit: 1 Piercing damage.',
  ],
  [
    'a formula',
    base({ custom: { enabled: true, formula: '(@prof)d4[hook] + @mod * 2' } }),
    {},
    'Melee Attack Roll: +7, reach 5 ft. Hit: 15 (3d4 + 8) Piercing damage.',
  ],
])('an attack with %s is worked out', (_, own, attack, words) => {
  expect(wordsOf(weapon(own, attack), MODERN)).toBe(words);
});

test.each([
  ['a rolled bonus', weapon({}, { bonus: '1d4' }), '+[missing] to hit'],
  [
    'dice that explode',
    weapon(base({ custom: { enabled: true, formula: '2d6x' } })),
    'Hit: [missing] damage',
  ],
  [
    'a blank DC',
    foundryItem('Hook', '[[/save]]', { type: 'save', save: { ability: ['dex'] } }),
    'DC [missing] Dexterity',
  ],
  [
    'a look-up of nothing',
    foundryItem('Hook', '[[lookup @flags.pull]] feet', {}),
    '[missing] feet',
  ],
])('%s is marked missing, and nothing is tapped that would be wrong', (_, item, words) => {
  const { text, remarks } = drake([item]);
  expect(text.actions[0].text).toContain(words);
  expect(remarks).toMatchObject([{ kind: 'missing', feature: 'Hook' }]);
  expect(readBlock(text).features[0].does.kind).toBe('text');
});

test.each([
  ['The [[lookup @name lowercase]]{monster}', 'The young squall drake'],
  ['[[lookup @flags.title]]{monster}', 'monster'],
  ['DC [[lookup @abilities.con.dc]]', 'DC 14'],
  ['[[/save ability=str dc=@abilities.str.dc format=long]]', 'DC 15 Strength saving throw'],
  ['[[/check ath acrobatics 12]]', 'DC 12 Strength (Athletics) or Dexterity (Acrobatics)'],
  [
    '[[/damage 2d6 + @prof fire & 1d4 type=cold]] damage',
    '10 (2d6 + 3) fire damage plus 2 (1d4) cold damage',
  ],
  ['7 ([[/r 2d6 # wind]]) or [[/r 1d4]]{a die}', '7 (2d6) or a die'],
  ['&amp;Reference[Prone apply=false], &Reference[condition=stunned]', 'Prone, stunned'],
  ['@UUID[Compendium.ours.Item.x]{Gust} and [[/item .hook]]', 'Gust and Hook'],
  [
    '[[lookup @labels.description.affects capitalize activity=a]] in a [[lookup @labels.description.template activity=a]]',
    'Each creature in a 20-foot-radius Sphere',
  ],
  ['DC 9, a Cone</p><p>Failure: Wet.', 'DC 9, a Cone.\nFailure: Wet.'],
])('%s reads “%s”', (description, words) => {
  const target = { affects: { type: 'creature' }, template: { type: 'sphere', size: '20' } };
  expect(wordsOf(foundryItem('Hook', description, { target }))).toBe(words);
});

test('a description that has its own numbers stands, without its line for the chat', () => {
  const rules = 'Melee Weapon Attack: +9 to hit, reach 5 ft., one target.';
  const description = {
    value: `<section class="secret"><p>${rules}</p></section><p>It hooks.</p>`,
  };
  expect(wordsOf(weapon({ description }))).toBe(rules);
});

test('items from before activities have their attacks, saves and limits', () => {
  const activation = { type: 'action', cost: 1 };
  const bite = {
    activation,
    actionType: 'mwak',
    attackBonus: '1',
    proficient: true,
    range: { value: 10 },
    damage: { parts: [['2d6 + @mod', 'piercing']] },
  };
  const breath = {
    activation,
    description: { value: 'A success takes half.' },
    actionType: 'save',
    save: { ability: 'dex', dc: null, scaling: 'con' },
    target: { type: 'cone', value: 15, units: 'ft' },
    damage: { parts: [['4d6', 'cold']] },
    recharge: { value: 5 },
  };
  const items = [
    { name: 'Bite', type: 'weapon', data: bite },
    { name: 'Frost', type: 'feat', data: breath },
  ];
  expect(drake(items).text.actions).toEqual([
    {
      name: 'Bite',
      text: 'Melee Weapon Attack: +8 to hit, reach 10 ft., one target. Hit: 11 (2d6 + 4) piercing damage.',
    },
    {
      name: 'Frost (Recharge 5–6)',
      text: 'Dexterity Saving Throw: DC 14, each creature in a 15-foot Cone. Failure: 14 (4d6) cold damage. Success: Half damage.\nA success takes half.',
    },
  ]);
});

test('a recharge with no number is on a 6, as in Foundry, and says so', () => {
  const roar = foundryItem(
    'Roar',
    'Loud.',
    {},
    { uses: { max: '1', recovery: [{ period: 'recharge' }] } },
  );
  expect(drake([roar])).toMatchObject({
    text: { actions: [{ name: 'Roar (Recharge 6)' }] },
    remarks: [{ kind: 'assumed' }],
  });
});

test('a lair action is listed as one', () => {
  const fog = foundryItem('Fog', 'It rolls in.', { activation: { type: 'lair' } });
  expect(drake([fog]).text.lairActions).toEqual([{ name: 'Fog', text: 'It rolls in.' }]);
});

const effect = (changes, rest = {}) => ({
  name: 'Boon',
  changes: Object.entries(changes).map(([key, value]) => ({ key, mode: 2, value })),
  ...rest,
});
/** Wren has Dexterity +3, Constitution +1, Wisdom +2, Charisma −1 and a proficiency of +3. */
const wren = (effects, system = {}, items = []) =>
  creatureOf({
    ...foundryCharacter,
    system: { ...foundryCharacter.system, ...system },
    items: [...foundryCharacter.items, ...items],
    effects,
  });

test('a character has the saves and resistances of its effects, but not those of a passing spell', () => {
  const { text, remarks } = wren([
    effect({
      'system.abilities.dex.proficient': '1',
      'system.bonuses.abilities.save': '+1',
      'system.traits.dr.value': 'fire',
    }),
    effect(
      { 'system.bonuses.abilities.save': '1d4', 'system.traits.dr.value': 'cold' },
      { duration: { rounds: 10 } },
    ),
  ]);
  expect(text.saves).toEqual({ str: 1, dex: 7, con: 2, int: 1, wis: 3, cha: 0 });
  expect([text.resistances, text.challenge, remarks]).toEqual(['fire', null, undefined]);
});

test.each([
  ['initiativeAlert', {}, 8],
  ['initiativeAlert', MODERN, 6],
  ['jackOfAllTrades', {}, 4],
  ['jackOfAllTrades', MODERN, null],
])('a character with %s and %j has initiative %s', (trait, rules, initiative) => {
  const changes = [{ key: `flags.dnd5e.${trait}`, mode: 5, value: 'true' }];
  expect(wren([{ changes }], rules).text.initiative).toBe(initiative);
});

test('a character’s weapon has its enchantments, and its spells are listed by level', () => {
  const enchantment = effect(
    { 'system.properties': 'fin' },
    { type: 'enchantment', origin: 'Item.other' },
  );
  const spell = (name, level) => ({ name, type: 'spell', system: { level } });
  const items = [{ ...weapon({}), effects: [enchantment] }, spell('Fog', 1), spell('Gust', 0)];
  const { text } = wren([], { traits: { weaponProf: { value: ['mar'] } } }, items);
  expect(text.actions[0].text).toContain('+6 to hit, reach 5 ft., one target. Hit: 7 (1d8 + 3)');
  expect(text.traits).toEqual([{ name: 'Spells', text: 'Cantrips: Gust\nLevel 1: Fog' }]);
});
