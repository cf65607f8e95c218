import { describe, expect, test } from 'vitest';
import { readBlock } from '$lib/creatures/features/read-block';
import { creatureOf, remarksOf } from '../../../../../tests/support/creature-files';
import { plain, STATS } from '../samples';
import { prose } from './prose';
import * as sample from './samples';

const { TEXT } = sample;

describe.each([
  ['5etools', sample.fiveETools, {}],
  ['Foundry', sample.foundry, {}],
  ['Improved Initiative', sample.improvedInitiative, {}],
  ['Open5e v1', sample.open5eV1, { initiative: null }],
  ['Open5e v2', sample.open5eV2, { legendaryUses: null }],
  ['5e-database', sample.fiveEDatabase, { initiative: null, legendaryUses: null }],
])('a drake from %s', (_, json, noFieldFor) => {
  test('has its whole stat block as it is printed, and needs no remark', () => {
    const { stats, text, remarks } = creatureOf(json);
    expect({ stats, text, remarks }).toEqual({ stats: STATS, text: { ...TEXT, ...noFieldFor } });
  });

  test('can bite and breathe', () => {
    expect(readBlock(creatureOf(json).text).features.slice(1, 3)).toMatchObject([
      { does: { attack: { bonus: 7, reach: 10, damage: [{ average: 15 }, { average: 3 }] } } },
      { does: { save: { dc: 14, half: true } }, limit: { kind: 'recharge', on: 5 } },
    ]);
  });
});

test('a creature that has only numbers has no stat block', () => {
  expect(creatureOf(plain)).not.toHaveProperty('text');
});

test.each([
  ['<p><em>Hit:</em>&nbsp;5 (1d6&#43;2)</p><p>It&rsquo;s so.</p>', 'Hit: 5 (1d6+2)\nIt’s so.'],
  ['Spells:\r\n\r\n- **At Will:** _Gust_, ***Fog***', 'Spells:\nAt Will: Gust, Fog'],
  ['[Gust](https://example.com/gust) only', 'Gust only'],
  [
    '<table><tr><td>1</td><td>Rain</td></tr><tr><td>2</td><td>Hail</td></tr></table>',
    '1 | Rain\n2 | Hail',
  ],
  ['fog*, gust*, 2 * 3 * 4, a_b_c', 'fog*, gust*, 2 * 3 * 4, a_b_c'],
  [
    'if HP < 5 and > 0, <its name> R&D; &#9999999;',
    'if HP < 5 and > 0, <its name> R&D; &#9999999;',
  ],
])('%j is %j in plain text', (marked, words) => expect(prose(marked)).toBe(words));

const withActions = (...actions) => ({ ...sample.open5eV1, actions });

test('a paragraph with no name goes on from the last, and a name that is too long loses no word', () => {
  const long = 'Wing '.repeat(30).trim();
  const json = withActions(
    { name: 'Dive', desc: 'One.' },
    { desc: 'Two.' },
    { name: long, desc: 'Three.' },
  );
  expect(creatureOf(json).text.actions).toEqual([
    { name: 'Dive', text: 'One.\nTwo.' },
    { name: `${long.slice(0, 119)}…`, text: `${long}\nThree.` },
  ]);
});

test('a stat block of over 50,000 characters loses its longest feature, says so, and keeps the rest', () => {
  const saga = { name: 'Saga', desc: 'x'.repeat(30_000) };
  const json = withActions(saga, { name: 'Epic', desc: 'x'.repeat(30_001) });
  const { stats, text } = creatureOf(json);
  expect(stats).toEqual(STATS);
  expect(text).toEqual({ ...TEXT, initiative: null, actions: [{ name: 'Saga', text: saga.desc }] });
  expect(remarksOf(json)).toEqual([
    'A stat block can have at most 50,000 characters, so “Epic” is left out.',
  ]);
});

test('a save that is not a number is missing, and the creature still comes in', () => {
  const json = { ...sample.fiveETools, save: { dex: '+2 plus PB', con: '+6', wis: 1e9 } };
  expect(creatureOf(json).text.saves).toEqual({ con: 6 });
  expect(remarksOf(json)).toEqual([
    'Its Dexterity save is missing: the file says “+2 plus PB”.',
    'Its Wisdom save is missing: the file says “1000000000”.',
  ]);
});

test.each([
  ['1/8', 0.125],
  [0.125, 0.125],
  ['0.500', 0.5],
  ['6.000', 6],
  ['Unknown', null],
])('a challenge rating of %j is %s', (challenge_rating, challenge) => {
  const { text, remarks } = creatureOf({ ...sample.open5eV2, challenge_rating });
  expect([text.challenge, remarks]).toEqual([challenge, undefined]);
});

test('a recharge with no number is marked missing, in its name and in a remark', () => {
  const actions = [
    { name: 'Roar', desc: 'Loud.', usage_limits: { type: 'RECHARGE', param: null } },
  ];
  expect(creatureOf({ ...sample.open5eV2, actions })).toMatchObject({
    text: { actions: [{ name: 'Roar (Recharge [missing]–6)' }] },
    remarks: [{ kind: 'missing', feature: 'Roar (Recharge [missing]–6)' }],
  });
});

test('5e-database’s list of spells follows a description that only leads up to it', () => {
  const spell = (name, usage) => ({ name, usage });
  const spells = [spell('Gust', { type: 'at will' }), spell('Fog', { type: 'per day', times: 2 })];
  const actions = [{ name: 'Spellcasting', desc: 'It casts:', spellcasting: { spells } }];
  expect(creatureOf({ ...sample.fiveEDatabase, actions }).text.actions[0].text).toBe(
    'It casts:\nAt Will: Gust\n2/Day Each: Fog',
  );
});

test('5e-database’s fireball says when it is cast above its own level', () => {
  const spells = [3, 4].map((level) => ({ name: 'Fireball', level, usage: { type: 'at will' } }));
  const actions = [{ name: 'Spellcasting', desc: 'It casts:', spellcasting: { spells } }];
  expect(creatureOf({ ...sample.fiveEDatabase, actions }).text.actions[0].text).toBe(
    'It casts:\nAt Will: Fireball, Fireball (level 4 version)',
  );
});

test('an Improved Initiative character has its saves, resistances and initiative, and no rating', () => {
  expect(creatureOf({ ...sample.improvedInitiative, Player: 'player' }).text).toEqual({
    ...TEXT,
    challenge: null,
  });
});

test('an Open5e action of a kind that is not known is still an action', () => {
  const actions = [{ name: 'Roar', desc: 'Loud.', action_type: 'EPIC_ACTION' }];
  expect(creatureOf({ ...sample.open5eV2, actions }).text.actions).toEqual([
    { name: 'Roar', text: 'Loud.' },
  ]);
});
