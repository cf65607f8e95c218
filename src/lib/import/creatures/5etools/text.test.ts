import { describe, expect, test } from 'vitest';
import { creatureOf, remarksOf } from '../../../../../tests/support/creature-files';
import { fiveETools as drake, TEXT } from '../text/samples';
import { withoutTags } from './tags';

test.each([
  ['{@atk mw,rw} {@hit -1} to hit', 'Melee or Ranged Weapon Attack: -1 to hit'],
  ['{@atk rs} {@hitYourSpellAttack}', 'Ranged Spell Attack: your spell attack modifier'],
  ['{@actSave con} {@dc 9}. {@actSaveFail 2}', 'Constitution Saving Throw: DC 9. Second Failure:'],
  ['{@recharge} {@recharge 4}', '(Recharge 6) (Recharge 4–6)'],
  ['{@i {@spell gust|Ours}} or {@creature imp||imps}', 'gust or imps'],
  ['a {@variantrule Cone [Area of Effect]|Ours}', 'a Cone'],
  [
    '{@dice 1d6|a die}, {@chance 25}, {@quickref Cover||3||half cover}',
    'a die, 25 percent, half cover',
  ],
])('%s reads “%s”', (tagged, words) => expect(withoutTags(tagged)).toBe(words));

test('each item of a list, and each row of a table, has a line', () => {
  const entries = [
    'Choose one.',
    { type: 'list', items: [{ type: 'item', name: 'Hail', entry: 'It hurts.' }, 'Or none.'] },
    { type: 'table', colLabels: ['d4', 'Wind'], rows: [[{ roll: { min: 1, max: 3 } }, 'Calm']] },
  ];
  expect(
    creatureOf({ ...drake, action: [{ name: 'Weather', entries }] }).text.actions[0].text,
  ).toBe('Choose one.\nHail. It hurts.\nOr none.\nd4 | Wind\n1–3 | Calm');
});

const spellcasting = [
  {
    name: 'Spellcasting',
    headerEntries: ['The drake casts ({@dc 13}):'],
    will: ['{@spell gust}', { entry: '{@spell secret}', hidden: true }],
    daily: { '1e': ['{@spell fog}', '{@spell hail}'], 3: ['{@spell rain}'] },
    spells: { 0: { spells: ['{@spell spark}'] }, 2: { slots: 1, spells: ['{@spell the drake}'] } },
  },
];
const caster = { ...drake, spellcasting };
const SPELLS =
  'The drake casts (DC 13):\nAt will: gust\n3/day: rain\n1/day each: fog, hail\nCantrips (at will): spark\n2nd level (1 slot): the drake';

test('spellcasting is a trait, or whatever it is to be shown as', () => {
  const feature = { name: 'Spellcasting', text: SPELLS };
  expect(creatureOf(caster).text.traits.at(-1)).toEqual(feature);
  const asAction = { ...drake, spellcasting: [{ ...spellcasting[0], displayAs: 'action' }] };
  expect(creatureOf(asAction).text.actions.at(-1)).toEqual(feature);
});

const copy = (_mod = {}, own = {}, how = {}) => ({
  name: 'Old Gale',
  source: 'Ours',
  _copy: { name: drake.name, source: 'Ours', _mod, ...how },
  ...own,
});
const [BITE, BREATH] = TEXT.actions;
const tail = { name: 'Tail', entries: ['It lashes.'] };
const TAIL = { name: 'Tail', text: 'It lashes.' };

describe.each([
  ['in the same file', (json) => creatureOf([drake, json])],
  ['in the library', (json) => creatureOf(json, [{ id: 'a', ...creatureOf(drake) }])],
])('a copy of a drake that is %s', (_, opened) => {
  test.each([
    [{}, {}],
    [{ action: { mode: 'appendArr', items: tail } }, { actions: [BITE, BREATH, TAIL] }],
    [{ action: { mode: 'insertArr', index: 1, items: [tail] } }, { actions: [BITE, TAIL, BREATH] }],
    [
      { action: { mode: 'replaceArr', replace: 'Squall Breath {@recharge 5}', items: tail } },
      { actions: [BITE, TAIL] },
    ],
    [{ action: { mode: 'removeArr', names: 'Bite' } }, { actions: [BREATH] }],
    [{ legendary: 'remove' }, { legendaryActions: [], legendaryUses: null }],
    [
      { '*': { mode: 'replaceTxt', replace: 'THE DRAKE', with: 'Gale', flags: 'i' } },
      {
        traits: [
          {
            ...TEXT.traits[0],
            text: 'If Gale fails a saving throw, it can choose to succeed instead.',
          },
        ],
      },
    ],
    [
      {
        action: [
          { mode: 'scalarAddHit', scalar: -2 },
          { mode: 'scalarAddDc', scalar: 1 },
        ],
      },
      {
        actions: [
          { ...BITE, text: BITE.text.replace('+7', '+5') },
          { ...BREATH, text: BREATH.text.replace('14', '15') },
        ],
      },
    ],
    [{ immune: { mode: 'removeArr', items: 'thunder' } }, { damageImmunities: 'lightning' }],
    [
      { languages: { mode: 'appendIfNotExistsArr', items: ['Auran', 'Giant'] } },
      { languages: 'Auran, Draconic, Giant' },
    ],
    [{ save: { mode: 'scalarAddProp', prop: '*', scalar: -2 } }, { saves: { dex: 3, con: 4 } }],
    [{ _: { mode: 'addSaves', saves: { wis: 2 } } }, { saves: { dex: 5, con: 6, wis: 6 } }],
    [
      { _: { mode: 'addSkills', skills: { stealth: 1 } } },
      { skills: `${TEXT.skills}, Stealth +5` },
    ],
    [
      {
        _: {
          mode: 'addSenses',
          senses: [
            { type: 'darkvision', range: 120 },
            { type: 'blindsight', range: 10 },
          ],
        },
      },
      { senses: 'darkvision 120 ft., blindsight 10 ft., passive Perception 13' },
    ],
    [
      { speed: { mode: 'setProp', prop: 'climb', value: 20 } },
      { speeds: 'climb 20 ft., swim 40 ft.' },
    ],
  ])('and is changed by %j has the text that follows', (mod, changes) => {
    const { text, remarks } = opened(copy(mod));
    expect({ text, remarks }).toEqual({ text: { ...TEXT, ...changes } });
  });

  test('has its own fields in place of the original’s', () => {
    const { text } = opened(copy({}, { action: [tail], resist: null, alignment: ['C', 'G'] }));
    expect(text).toEqual({
      ...TEXT,
      actions: [TAIL],
      resistances: '',
      type: 'dragon (storm), chaotic good',
    });
  });

  test('works out the blanks in a template’s words from its own numbers', () => {
    const words =
      '<$title_short_name$>: {@hit <$to_hit__str$>}, {@dc <$dc__con$>}, <$damage_avg__(size_mult*3.5)+str$> (<$size_mult__1$>d6<$damage_mod__str$>), <$luck$>';
    const { text, remarks } = opened(
      copy(
        { bonus: { mode: 'prependArr', items: { name: 'Ram', entries: [words] } } },
        { str: 20 },
      ),
    );
    expect(text.bonusActions[0].text).toBe('The old gale: +8, DC 14, 12 (2d6 + 5), [missing]');
    expect(remarks).toMatchObject([{ kind: 'missing', feature: 'Ram' }]);
  });

  test.each([
    { mode: 'removeArr', names: 'Claw' },
    { mode: 'shuffle' },
    { mode: 'replaceTxt', replace: '(a+)+b', with: '' },
    { mode: 'replaceTxt', replace: '(', with: '' },
    { mode: 'replaceTxt', replace: '.', with: 'x'.repeat(1000) },
  ])('says so if it cannot run a step: %#', (step) => {
    const { text, remarks } = opened(copy({ action: step }));
    expect(text).toEqual(TEXT);
    expect(remarks).toMatchObject([{ kind: 'unread', text: expect.stringContaining('“action”') }]);
  });
});

test('a copy’s spells are added, replaced and taken out, and its renaming leaves their names alone', () => {
  const _mod = {
    '*': { mode: 'replaceTxt', replace: 'the drake', with: 'Gale', flags: 'i' },
    _: [
      {
        mode: 'addSpells',
        will: ['{@spell mist}'],
        spells: { 2: { slots: 3, spells: ['{@spell calm}'] } },
      },
      {
        mode: 'replaceSpells',
        daily: { '1e': [{ replace: '{@spell fog}', with: '{@spell sleet}' }] },
      },
      { mode: 'removeSpells', spells: { 0: ['{@spell spark}'] } },
    ],
  };
  expect(creatureOf([caster, copy(_mod)]).text.traits.at(-1).text).toBe(
    'Gale casts (DC 13):\nAt will: gust, mist\n3/day: rain\n1/day each: sleet, hail\n2nd level (3 slots): the drake, calm',
  );
});

test('a copy of a creature that was saved without a stat block says that it has little of one', () => {
  const { text: _, ...bare } = creatureOf(drake);
  expect(creatureOf(copy(), [bare]).remarks[0].text).toContain('has none in your library');
});

test('lair actions come from a legendary group, which a copy has only if it asks', () => {
  const lair = { name: 'Squall Drake', source: 'Ours' };
  const lairActions = [
    'On 20:',
    { type: 'list', items: ['Fog rolls in.', { name: 'Hail', entries: ['It hails.'] }] },
  ];
  const file = (...more) => ({
    legendaryGroup: [{ ...lair, lairActions }],
    monster: [{ ...drake, legendaryGroup: lair }, ...more],
  });
  const LAIR = [
    { name: 'Lair Actions', text: 'On 20:' },
    { name: 'Lair Action 1', text: 'Fog rolls in.' },
    { name: 'Hail', text: 'It hails.' },
  ];
  expect(creatureOf(file()).text.lairActions).toEqual(LAIR);
  expect(remarksOf(file())).toEqual([]);
  expect(creatureOf(file(copy())).text.lairActions).toEqual([]);
  expect(
    creatureOf(file(copy({}, {}, { _preserve: { legendaryGroup: true } }))).text.lairActions,
  ).toEqual(LAIR);
});
