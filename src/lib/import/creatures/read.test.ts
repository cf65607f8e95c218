import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { LibraryCreature } from '$lib/creatures/library-creature';
import { blankStats } from '$lib/creatures/stats';
import {
  creatureOf,
  read,
  readCreatures,
  remarksOf,
  statsOf,
} from '../../../../tests/support/creature-files';
import * as sample from './samples';
import * as whole from './text/samples';
import { isRecord } from './values';

/** The same JSON with each key and each plain value passed through a change. */
function rewrite(
  json: unknown,
  key: (key: string) => string,
  leaf: (leaf: unknown) => unknown,
): unknown {
  if (Array.isArray(json)) return json.map((item) => rewrite(item, key, leaf));
  if (!isRecord(json)) return leaf(json);
  return Object.fromEntries(
    Object.entries(json).map(([k, item]) => [key(k), rewrite(item, key, leaf)]),
  );
}
const same = <T>(value: T): T => value;
const upper = (value: unknown): unknown =>
  typeof value === 'string' && value !== sample.NAME ? value.toUpperCase() : value;

const wide = (value: unknown): unknown =>
  typeof value === 'string' ? value.replace(/^l/i, 'Ｌ') : value;

const SAMPLES: [title: string, source: string, json: object][] = [
  ['5etools', '5etools', whole.fiveETools],
  ['Foundry', 'Foundry', whole.foundry],
  ['Improved Initiative', 'Improved Initiative', whole.improvedInitiative],
  ['Open5e v1', 'Open5e', whole.open5eV1],
  ['Open5e v2', 'Open5e', whole.open5eV2],
  ['5e-database', '5e-database', whole.fiveEDatabase],
  ['a plain file', 'Plain JSON', sample.plain],
];

describe.each(SAMPLES)('a drake from %s', (_, source, json) => {
  const drake = { name: sample.NAME, source, party: false, stats: sample.STATS };

  test.each([
    ['as the tool wrote it', json],
    ['in a list', [json]],
    ['in a page of results', { count: 1, results: [json] }],
    ['in a bestiary', { _meta: {}, monster: [json] }],
    ['with extra fields', { notes: 'Hates geese', monster: true, ...json }],
    ['with keys in capitals', rewrite(json, (key) => key.toUpperCase(), same)],
    ['with a full-width L', rewrite(json, same, wide)],
    ['with values in capitals', rewrite(json, same, upper)],
    ['with all its values as padded text', rewrite(json, same, (leaf) => ` ${leaf ?? ''} `)],
  ])('has all its numbers %s', (_, file) => {
    expect(read(file)).toMatchObject({ creatures: [drake], skipped: [] });
  });

  test('needs no remark', () => expect(creatureOf(json)).not.toHaveProperty('remarks'));
});

test.each([
  { name: 'Mote', size: ['T'], cr: 'Unknown' },
  { name: 'Mote', system: { attributes: { ac: { calc: 'default' } }, traits: { size: 'tiny' } } },
  { Name: 'Mote', Type: 'Tiny fey', InitiativeModifier: 0, Speed: [] },
  { name: 'Mote', size: 'Tiny', hit_points: null, armor_class: 'varies' },
])('a number that a block does not give stays missing: %j', (json) => {
  expect(statsOf(json)).toEqual({ ...blankStats('tiny'), proficiency: null });
});

test.each([
  ['0', 2],
  ['1/8', 2],
  ['½', 2],
  [0.125, 2],
  ['4', 2],
  ['5 (1,800 XP)', 3],
  [{ cr: '16', lair: '17' }, 5],
  [30, 9],
])('challenge rating %j gives a proficiency bonus of %i', (cr, proficiency) => {
  expect(statsOf({ ...sample.fiveETools, cr })).toMatchObject({ proficiency });
});

test.each([
  ['Ancient Tin Dragon', 'undead', { age: 'ancient' }],
  ['Tin Wyrmling', '', { age: 'wyrmling' }],
  ['Young Kraken', 'monstrosity', { age: null }],
  ['Ancient Dragonborn Sage', 'humanoid', { age: null }],
  ['Greater Air Elemental', 'elemental', { ignoresWind: true }],
  ['Noble Djinni', 'elemental', { ignoresWind: true }],
  ['Lair Elemental', 'elemental', { ignoresWind: false }],
])('%s, of type “%s”, has %j', (name, type, stats) => {
  expect(statsOf({ ...sample.open5eV1, name, type })).toMatchObject(stats);
});

test('each creature that cannot come in is named with its reason, and the rest come in', () => {
  const like = (changes: object): object => ({ ...sample.open5eV1, ...changes });
  const { creatures, skipped } = read([
    like({ name: 'Moon', size: 'Titanic' }),
    like({ name: 'Glutton', hit_points: '1,000,000' }),
    like({ name: 'Crab', speed: { fly: -10 } }),
    like({ name: 'x'.repeat(121) }),
    like({ name: ' ' }),
    null,
    { ...sample.foundry, name: 'Cart', type: 'vehicle' },
    sample.fiveETools,
  ]);
  expect(creatures).toHaveLength(1);
  expect(skipped.map(({ name, why }) => `${name}: ${why}`)).toEqual([
    'Moon: Its size, “titanic”, is not one from Tiny to Gargantuan.',
    'Glutton: Check its HP. Numbers go up to 999,999.',
    'Crab: Check its fly speed. That number cannot be negative.',
    `${'x'.repeat(120)}: A name can have at most 120 characters.`,
    'Entry 5: It has no name.',
    'Entry 6: It is not a stat block.',
    'Cart: It is not a creature: Foundry has it as “vehicle”.',
  ]);
});

test.each([
  ['an empty list', { results: [] }, 'There are no creatures in it.'],
  [
    'a spell',
    { index: 'gust', name: 'Gust', level: 0 },
    'It holds no creature that Aloft can read.',
  ],
  ['a word', 'griffon', 'It holds no creature that Aloft can read.'],
  ['50,001 creatures', Array(50_001).fill(sample.foundry), 'the most in one file is 50,000.'],
])('%s is refused whole', (_, json, why) => {
  expect(readCreatures(json)).toEqual({ ok: false, problem: expect.stringContaining(why) });
});

test.each(['Wood Elf Ranger', '', 'T-Rex', 'Swarm of Tiny beasts'])(
  'an Improved Initiative character whose type is “%s” is assumed to be Medium',
  (Type) => {
    expect(creatureOf({ ...sample.improvedInitiative, Type, Player: 'player' })).toMatchObject({
      party: true,
      stats: { size: 'medium', hp: 102 },
      remarks: [
        {
          kind: 'assumed',
          stat: 'size',
          text: 'Size is assumed to be Medium.',
        },
      ],
    });
  },
);

test.each([
  ['Halfling Rogue (Small)', 'small', []],
  ['Medium-sized fey', 'medium', []],
  [
    'Small or Medium humanoid',
    'small',
    ['Size is assumed to be Small: it is the first of several.'],
  ],
])('the type “%s” is %s', (Type, size, remarks) => {
  const json = { ...sample.improvedInitiative, Type };
  expect([statsOf(json).size, remarksOf(json)]).toEqual([size, remarks]);
});

test.each([
  ['Prone and PARALYSED; diseased', ['paralyzed', 'prone'], null],
  ['prone, magical sleep, charmed', ['charmed', 'prone'], null],
  ['Advantage against being paralyzed', [], 'Advantage against being paralyzed'],
  ['prone; saves against sleep, paralyzed', ['prone'], 'saves against sleep, paralyzed'],
  ['prone, stunned (while raging, or hasted)', ['prone'], 'stunned (while raging, or hasted)'],
])('the immunities “%s” are %j', (condition_immunities, immunities, leftOut) => {
  const json = { ...sample.open5eV1, condition_immunities };
  expect(statsOf(json).immunities).toEqual(immunities);
  expect(remarksOf(json)).toEqual(
    leftOut ? [`An immunity is left out: the file says “${leftOut}”.`] : [],
  );
});

test.each([
  ['45 (6d8 + 18)', 45, undefined],
  ['20 (Air only) + 5 for each spell level', null, 'missing'],
  ['20 (plus 5 per level)', null, 'missing'],
  ['20 (Air) or 30 (Land)', null, 'missing'],
  ['45 (in its lair), 30 elsewhere', 45, 'assumed'],
])('HP of “%s” is %s', (hit_points, hp, kind) => {
  const { stats, remarks } = creatureOf({ ...sample.open5eV1, hit_points });
  expect([stats.hp, remarks?.[0].kind]).toEqual([hp, kind]);
});

test.each([
  [{ type: 'armor', value: 18 }, 18],
  [{ type: 'spell', value: 19 }, 16],
  [{ type: 'condition', value: 11 }, 16],
])('5e-database’s natural armor of 16, followed by %j, is AC %i', (other, ac) => {
  const armor_class = [{ type: 'natural', value: 16 }, other];
  expect(statsOf({ ...sample.fiveEDatabase, armor_class }).ac).toBe(ac);
});

test('an Improved Initiative export gives its creatures and characters, and not its spells', () => {
  const block = sample.improvedInitiative;
  const { creatures, skipped } = read({
    Creatures: ['a'],
    'Creatures.a': block,
    'ImprovedInitiative.Creatures.b': JSON.stringify({ ...block, Name: 'Old Gale' }),
    'ImprovedInitiative.Creatures.c': '{"Name": "Cut sho',
    'PersistentCharacters.d': { Name: 'Wren', StatBlock: { ...block, Player: 'player' } },
    'Spells.e': { Name: 'Gust' },
  });
  expect(creatures.map(({ name, party }) => [name, party])).toEqual([
    [sample.NAME, false],
    ['Old Gale', false],
    ['Wren', true],
  ]);
  expect(skipped.map(({ name }) => name)).toEqual(['ImprovedInitiative.Creatures.c']);
});

test('an old copy of 5e-database has the same numbers', () => {
  const proficiencies = [{ name: 'Skill: Athletics', value: 7 }];
  const old = { index: 7, armor_class: 16, speed: '30 ft., fly 80 ft. (hover)', proficiencies };
  expect(statsOf({ ...sample.fiveEDatabase, ...old })).toEqual(sample.STATS);
});

test('whatever is done to a file, it is refused in words or every entry is accounted for', () => {
  const junk = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.double(), fc.constant('fly 1.200 m'));
  const damaged = (json: unknown): fc.Arbitrary<unknown> => {
    let whole: fc.Arbitrary<unknown> = fc.constant(json);
    if (Array.isArray(json)) whole = fc.tuple(...json.map(damaged));
    if (isRecord(json)) {
      whole = fc.record(Object.fromEntries(Object.entries(json).map(([k, x]) => [k, damaged(x)])));
    }
    return fc.oneof({ arbitrary: whole, weight: 12 }, { arbitrary: junk, weight: 1 });
  };
  const entries = fc.array(
    fc.oneof(
      ...[...SAMPLES.map(([, , json]) => json), sample.foundryCharacter, sample.fiveEToolsCopy].map(
        damaged,
      ),
    ),
    {
      maxLength: 4,
    },
  );
  fc.assert(
    fc.property(entries, (json) => {
      const file = readCreatures(json);
      if (!file.ok) return void expect(file.problem).toMatch(/^[A-Z].*\.$/);
      const { creatures, skipped } = file.value;
      expect(creatures.length + skipped.length).toBe(json.length);
      for (const creature of creatures)
        expect(v.is(LibraryCreature, { id: 'a', ...creature })).toBe(true);
    }),
    { seed: 6, numRuns: 400 },
  );
}, 60_000);
