import { expect, test } from 'vitest';
import { creatureOf, read, remarksOf, statsOf } from '../../../../../tests/support/creature-files';
import { SRD_CREATURES } from '$lib/creatures/srd';
import * as sample from '../samples';

const copy = (name: string, of: string, own: object = {}, how: object = {}): object => ({
  name,
  source: 'Ours',
  _copy: { name: of, source: 'OURS', ...how },
  ...own,
});

test('a copy has the numbers of its original, even one listed later, except those it gives', () => {
  const own = {
    str: 21,
    hp: { average: 130 },
    speed: { walk: 40 },
    dragonAge: 'adult',
    skill: null,
  };
  const { creatures } = read([copy('Old Gale', sample.NAME, own), sample.fiveETools]);
  expect(creatures.map(({ stats }) => stats)).toEqual([
    {
      ...sample.STATS,
      abilities: { ...sample.STATS.abilities, str: 21 },
      ...{ hp: 130, walk: 40, fly: 0, hover: false, age: 'adult', athletics: null },
    },
    sample.STATS,
  ]);
});

test('a copy whose changes touch only its words and actions comes in', () => {
  const _mod = { '*': { mode: 'replaceTxt', replace: 'it', with: 'Gale' }, action: 'remove' };
  expect(statsOf([sample.fiveETools, copy('Gale', sample.NAME, {}, { _mod })])?.hp).toBe(102);
});

test.each([
  [
    'Cloud Whale',
    {},
    'It is a copy of “Cloud Whale” from OURS, which is not here. Open both files together.',
  ],
  ['Gale', {}, 'It is a copy of a copy of itself.'],
  [
    sample.NAME,
    { _templates: [{ name: 'Ghostly', source: 'Ours' }] },
    'It needs the template “Ghostly” from Ours. Open this file together with 5etools’ template.json.',
  ],
])('a copy of %s with %j is skipped rather than guessed at', (of, how, why) => {
  expect(read([sample.fiveETools, copy('Gale', of, {}, how)]).skipped).toEqual([
    { name: 'Gale', why },
  ]);
});

test('a djinni with a name of its own still ignores wind', () => {
  const djinni = { ...sample.fiveETools, name: 'Djinni' };
  expect(statsOf([djinni, copy('Zephyrine', 'Djinni')]).ignoresWind).toBe(true);
});

const modified = (_mod) => [sample.fiveETools, copy('Gale', sample.NAME, {}, { _mod })];

test.each([
  [
    {
      hp: [
        { mode: 'scalarMultProp', prop: 'average', scalar: 0.25, floor: true },
        { mode: 'prefixSuffixStringProp', prop: 'formula' },
      ],
    },
    { hp: 25 },
  ],
  [{ skill: { mode: 'scalarAddProp', prop: '*', scalar: -2 } }, { athletics: 5, acrobatics: null }],
  [{ _: { mode: 'setProp', prop: 'speed.fly', value: 120 } }, { walk: 30, fly: 120 }],
  [{ speed: { mode: 'setProp', prop: 'swim', value: 40 } }, { walk: 30, fly: 80 }],
  [{ _: { mode: 'setProp', prop: 'str', value: 23 } }, { abilities: { str: 23, dex: 14 } }],
  [
    { _: { mode: 'addSkills', skills: { athletics: 2, acrobatics: 1 } } },
    { athletics: 10, acrobatics: 5 },
  ],
  [{ _: { mode: 'maxSize', max: 'S' } }, { size: 'small' }],
  [{ _: { mode: 'maxSize', max: 'H' } }, { size: 'large' }],
  [
    { conditionImmune: { mode: 'appendIfNotExistsArr', items: ['charmed'] } },
    { immunities: ['charmed', 'paralyzed', 'prone'] },
  ],
  [{ conditionImmune: { mode: 'removeArr', items: 'prone' } }, { immunities: ['paralyzed'] }],
  [{ conditionImmune: 'remove' }, { immunities: [] }],
])('a copy changed by %j has %j', (mod, stats) => {
  expect(statsOf(modified(mod))).toMatchObject(stats);
  expect(remarksOf(modified(mod))).toEqual([]);
});

test('a change that is not known here leaves that one stat missing', () => {
  const json = modified({ ac: { mode: 'replaceArr', items: [19] } });
  expect(statsOf(json)).toEqual({ ...sample.STATS, ac: null });
  expect(remarksOf(json)).toEqual([
    'AC is missing: it is changed in a way that only 5etools can work out.',
  ]);
});

test('a template changes a copy, except in the fields that the copy gives', () => {
  const apply = {
    _root: { size: ['S'], speed: { walk: 20 }, int: 12 },
    _mod: { conditionImmune: { mode: 'appendArr', items: 'charmed' } },
  };
  const faster = { _: { mode: 'setProp', prop: 'apply._root.speed', value: { walk: 45 } } };
  const monsterTemplate = [
    { name: 'Stunted', source: 'Ours', apply },
    { name: 'Darting', source: 'Ours', _copy: { name: 'Stunted', source: 'Ours', _mod: faster } },
  ];
  const runt = (name) =>
    copy('Runt', sample.NAME, { int: 3 }, { _templates: [{ name, source: 'Ours' }] });
  const statsWith = (name) =>
    statsOf({ monsterTemplate, monster: [sample.fiveETools, runt(name)] });
  const both = {
    size: 'small',
    fly: 0,
    abilities: { int: 3 },
    immunities: ['charmed', 'paralyzed', 'prone'],
  };
  expect(statsWith('Stunted')).toMatchObject({ ...both, walk: 20 });
  expect(statsWith('Darting')).toMatchObject({ ...both, walk: 45 });
});

test.each([
  [
    { hp: { special: '20 (Air only) + 5 for each spell level' } },
    { hp: null },
    'HP is missing: the file says “20 (Air only) + 5 for each spell level”.',
  ],
  [
    { ac: [{ special: '11 + the spell’s level' }] },
    { ac: null },
    'AC is missing: the file says “11 + the spell’s level”.',
  ],
  [
    { speed: { walk: 30, alternate: { fly: [{ number: 60 }] } } },
    { fly: 60 },
    'Fly speed is assumed: it flies only at times.',
  ],
  [
    { size: ['S', 'M'] },
    { size: 'small' },
    'Size is assumed to be Small: it is the first of several.',
  ],
  [{ size: ['V'] }, { size: 'medium' }, 'Size is assumed to be Medium: the file says “varies”.'],
  [
    { conditionImmune: ['prone', { conditionImmune: ['charmed', 'stunned'], note: 'in a rage' }] },
    { immunities: ['prone'] },
    'An immunity is left out: the file says “charmed and stunned in a rage”.',
  ],
])('a monster with %j has %j, and says why', (fields, stats, remark) => {
  expect(statsOf({ ...sample.fiveETools, ...fields })).toMatchObject(stats);
  expect(remarksOf({ ...sample.fiveETools, ...fields })).toEqual([remark]);
});

test.each([
  [{ hp: { special: '80' } }, { hp: 80 }],
  [{ ac: [{ ac: 18, condition: 'in cloud' }, 16] }, { ac: 16 }],
  [{ cr: undefined, level: 9 }, { proficiency: 4 }],
])('a monster with %j has %j', (fields, stats) => {
  expect(statsOf({ ...sample.fiveETools, ...fields })).toMatchObject(stats);
});

const shelved = (changes) => ({ id: 'a', ...creatureOf(sample.fiveETools), ...changes });

test('a copy finds its original in the library, by its name and its book', () => {
  const later = shelved({ book: 'Ours Revised', stats: { ...sample.STATS, ac: 20 } });
  const gale = creatureOf(sample.fiveEToolsCopy, [later, shelved({})]);
  expect(gale).toEqual(creatureOf([sample.fiveETools, sample.fiveEToolsCopy]));
  expect(gale.stats).toMatchObject({ ac: 16, hp: 130, fly: 90 });
  expect(read(sample.fiveEToolsCopy, [later]).creatures).toEqual([]);
});

test('the SRD stands for the 2014 Monster Manual, and not for that of 2024', () => {
  const of = (source) => read({ name: 'Beak', _copy: { name: 'Griffon', source } }, SRD_CREATURES);
  expect(of('MM').creatures).toMatchObject([{ stats: { fly: 80, hp: 59 } }]);
  expect(of('XMM').skipped[0].why).toContain('“Griffon” from XMM');
});

test.each([
  ['from another tool', { source: 'Foundry', book: undefined }],
  ['that has been edited', { source: null }],
])('a namesake %s stands in for the original, and the copy says so', (_, changes) => {
  expect(creatureOf(sample.fiveEToolsCopy, [shelved(changes)])).toMatchObject({
    stats: { ac: 16 },
    remarks: [{ kind: 'assumed', stat: null }],
  });
});

test('a doubt about an original holds for its copy, unless the copy replaces that stat', () => {
  const vague = { ...sample.fiveETools, size: ['L', 'H'], hp: { special: 'varies' } };
  const doubts = (creature) => creature.remarks.map(({ kind, stat }) => [kind, stat]);
  expect(doubts(creatureOf([vague, sample.fiveEToolsCopy]))).toEqual([['assumed', 'size']]);
  expect(doubts(creatureOf(sample.fiveEToolsCopy, [creatureOf(vague)]))).toEqual([
    ['assumed', 'size'],
  ]);
});

test('a line of 20,000 copies of copies all come in', () => {
  const line = Array.from({ length: 20_000 }, (_, n) => copy(`Drake ${n}`, `Drake ${n + 1}`));
  const { creatures } = read([...line, { ...sample.fiveETools, name: 'Drake 20000' }]);
  expect(creatures.filter(({ stats }) => stats.fly === 80)).toHaveLength(20_001);
}, 60_000);
