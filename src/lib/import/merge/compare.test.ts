import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { blankStats } from '$lib/creatures/stats';
import { planMoves } from './choices';
import { compare } from './compare';
import { CREATURES } from './creatures';
import { editCreature, untouchedBySource } from './edit';
import { VESSELS } from './vessels';

let ids = 0;
const stats = (given = {}) => ({ ...blankStats(), walk: 30, fly: 30, hp: 20, ...given });
/** As another tool's file gives it. */
const filed = (name, given = {}, rest = {}) => ({
  name,
  source: 'Foundry',
  party: false,
  stats: stats(given),
  ...rest,
});
const imported = (...given) => ({ id: `id${++ids}`, ...filed(...given) });
const typed = (name, given = {}, rest = {}) => imported(name, given, { source: null, ...rest });
const edited = (was, given, rest = {}) =>
  editCreature(was, {
    name: was.name,
    party: was.party,
    stats: { ...was.stats, ...given },
    ...rest,
  });

function open(library, file, kind = CREATURES) {
  const taken = new Set(library.map(({ id }) => id));
  return compare(kind, library, file, (id) => (id && !taken.has(id) ? id : `id${++ids}`));
}

function choose(library, differences, to, from = 'keep') {
  const rows = new Map(library.map((row) => [row.id, row]));
  const moves = differences.map((difference) => ({ difference, from, to }));
  const { writes, stale } = planMoves(moves, rows);
  return { library: [...new Map([...rows, ...writes]).values()].filter(Boolean), stale };
}

const updated = (mine, theirs) => open([mine], [theirs]).differences[0].updated;
const NOTHING = { added: [], filled: [], differences: [] };

describe('a backup made with fly 30, opened after an edit to 60', () => {
  const backup = typed('Aria', { fly: 30 }, { party: true });
  const mine = edited(backup, { fly: 60, weight: 95 });
  const { added, differences } = open([mine], [backup]);

  test('adds nothing until the user chooses, and keeping mine changes nothing', () => {
    expect(added).toEqual([]);
    expect(choose([mine], differences, 'keep').library).toEqual([mine]);
  });

  test('updates to fly 30, and keeps the weight', () => {
    expect(choose([mine], differences, 'update').library).toEqual([
      { ...backup, stats: stats({ fly: 30, weight: 95 }) },
    ]);
  });

  test('keeps both, with the file’s marked and out of the party, once', () => {
    const { library } = choose([mine], differences, 'both');
    expect(library).toEqual([
      mine,
      {
        ...backup,
        id: expect.not.stringMatching(`^${mine.id}$`),
        name: 'Aria (from file)',
        party: false,
      },
    ]);
    expect(open(library, [backup])).toMatchObject({ ...NOTHING, same: 1 });
    const third = open(library, [edited(backup, { fly: 40 })]).differences;
    expect(third).toMatchObject([{ mine, copy: { name: 'Aria (from file 2)' } }]);
  });

  test.each(['update', 'both'])('takes back “%s” when mine is kept after all', (choice) => {
    const { library } = choose([mine], differences, choice);
    expect(choose(library, differences, 'keep', choice).library).toEqual([mine]);
  });

  test('writes over no edit, and undoes no deletion, made since the file was opened', () => {
    for (const library of [[edited(mine, { hp: 21 })], []]) {
      expect(choose(library, differences, 'update')).toEqual({
        library,
        stale: new Set(differences),
      });
    }
    const library = [mine, edited(differences[0].copy, { hp: 1 })];
    expect(choose(library, differences, 'keep', 'both').library).toEqual(library);
  });
});

describe('another tool’s file, opened again', () => {
  const aria = imported('Aria', { athletics: 5, immunities: ['charmed'] }, { party: true });
  const again = (given = {}, rest = {}) =>
    filed('Aria', { ...aria.stats, ...given }, { party: true, ...rest });
  const ADDED = { weight: 95, gear: 40, hover: true, ignoresWind: true, age: 'young' };

  test.each([
    ['a weight and the like', edited(aria, ADDED)],
    ['an immunity', edited(aria, { immunities: ['paralyzed', 'charmed'] })],
    ['leaving the party', edited(aria, {}, { party: false })],
    ['a change of letter case', edited(aria, {}, { name: 'ARÍA' })],
  ])('has nothing to ask after %s', (_, mine) => {
    expect(open([mine], [again()])).toEqual({ ...NOTHING, same: 1, renamed: [] });
  });

  test('finds a renamed character, whose level-up keeps the name and all that was added', () => {
    const added = { ...ADDED, immunities: ['charmed', 'paralyzed'] };
    const mine = edited(edited(aria, added), {}, { name: 'Captain' });
    expect(open([mine], [again()]).renamed).toEqual([{ mine: 'Captain', theirs: 'Aria' }]);

    const fourth = updated(mine, again({ hp: 27 }));
    const fifth = updated(fourth, again({ hp: 34 }));
    expect(fifth).toMatchObject({ id: aria.id, name: 'Captain', party: true, source: null });
    expect(fifth.stats).toEqual(stats({ ...added, athletics: 5, hp: 34 }));
  });

  test('takes away what only the earlier file gave', () => {
    const mine = edited(aria, { weight: 95 });
    expect(updated(mine, again({ athletics: null, immunities: [] })).stats).toEqual(
      stats({ weight: 95 }),
    );
  });

  test('makes an untouched creature just what the file has, remarks and all', () => {
    const theirs = again(
      { ac: null, hp: 27 },
      { remarks: [{ kind: 'missing', stat: 'ac', text: 'No AC.' }] },
    );
    expect(updated(aria, theirs)).toEqual({ ...theirs, id: aria.id });
  });

  test('puts no assumed size, and no blank, in place of what the user typed', () => {
    const remarks = [
      { kind: 'assumed', stat: 'size', text: 'Medium is assumed.' },
      { kind: 'missing', stat: 'ac', text: 'No AC.' },
    ];
    const abilities = { ...blankStats().abilities, str: 8 };
    const mine = typed('Aria', { size: 'small', ac: 15, abilities });
    const now = updated(mine, filed('Aria', { hp: 27 }, { remarks }));
    expect(now.stats).toEqual({ ...mine.stats, hp: 27 });
    expect(now.remarks).toBeUndefined();
  });
});

describe('namesakes', () => {
  test('in a backup are all restored as they were', () => {
    const backup = [typed('Guard'), typed('Guard'), typed('Guard', { hp: 9 })];
    expect(open([], backup)).toMatchObject({ added: backup, differences: [] });
  });

  test('typed on two phones are one creature', () => {
    const opened = open([typed('Aria')], [typed('aria', { hp: 9 })]);
    expect(opened).toMatchObject({ added: [], differences: { length: 1 } });
  });

  test('in other tools’ files are asked about, once each', () => {
    const file = [filed('Roc'), filed('Roc', { hp: 9 }), filed('Roc', { hp: 9 }), filed('Roc')];
    const { added, differences, same } = open([], file);
    expect({ added, same }).toMatchObject({ added: [file[0]], same: 2 });
    expect(differences).toMatchObject([{ mine: added[0], updated: { stats: { hp: 9 } } }]);
  });

  test('are each compared with their own', () => {
    const library = [imported('Roc', { hp: 1 }), imported('Roc', { hp: 2 })];
    const { differences } = open(library, [filed('Roc', { hp: 3 }), filed('Roc', { hp: 2 })]);
    expect(differences).toMatchObject([{ mine: library[0] }]);
  });

  test('of the longest name are marked within its limit, and known again', () => {
    const name = 'Aria '.repeat(24).trim();
    const [mine, theirs] = [imported(name), filed(name, { hp: 9 })];
    const [{ copy }] = open([mine], [theirs]).differences;
    expect(copy.name).toMatch(/^Aria .{90,103}\(from file\)$/);
    expect(open([mine, copy], [theirs])).toMatchObject(NOTHING);
  });
});

test('the party and the user’s own work are listed before the rest', () => {
  const library = [
    imported('Bat'),
    typed('Hawk'),
    imported('Imp'),
    imported('Jo', {}, { party: true }),
  ];
  const { differences } = open(
    library,
    library.map(({ name }) => filed(name, { hp: 9 })),
  );
  expect(differences.map(({ mine }) => mine.name)).toEqual(['Hawk', 'Jo', 'Bat', 'Imp']);
});

test('a vessel is kept, updated or doubled as a creature is', () => {
  const backup = {
    id: 'gull',
    name: 'Gull',
    role: '',
    ac: 15,
    hp: 250,
    topSpeed: 40,
    broadside: '4d10',
    surface: true,
    tender: false,
  };
  const mine = { ...backup, role: 'Lugger', hp: 300 };
  const { added, differences } = open([mine], [backup], VESSELS);
  expect(added).toEqual([]);
  expect(differences).toMatchObject([
    { updated: { ...backup, role: 'Lugger' }, copy: { name: 'Gull (from file)', hp: 250 } },
  ]);
  expect(open([mine, differences[0].copy], [backup], VESSELS)).toMatchObject(NOTHING);
});

test('deleting many takes no creature that was renamed, changed or put in the party', () => {
  const [bat, roc] = [imported('Bat'), imported('Roc', {}, { source: '5etools' })];
  const touched = [
    edited(bat, {}, { name: 'Nib' }),
    edited(bat, { hp: 2 }),
    edited(bat, {}, { party: true }),
  ];
  expect(untouchedBySource([...touched, edited(bat, {}), roc, typed('Jo')])).toEqual([
    ['Foundry', [bat]],
    ['5etools', [roc]],
  ]);
});

test('editing a number clears its remark, and no other', () => {
  const remarks = [
    { kind: 'missing', stat: 'ac', text: 'No AC.' },
    { kind: 'assumed', stat: 'hp', text: 'HP is assumed.' },
    { kind: 'unread', stat: null, text: 'Its hat was not read.' },
  ];
  const was = imported('Aria', {}, { remarks });
  expect(edited(was, { ac: 15 }).remarks).toEqual(remarks.slice(1));
  expect(edited(was, {}, { name: 'Jo', party: true }).remarks).toEqual(remarks);
});

test('whatever the files, keeping both makes no unmarked twin and leaves nothing to ask', () => {
  const creature = fc
    .tuple(fc.constantFrom('Bat', 'bat', 'Roc', 'Imp'), fc.nat(3), fc.boolean())
    .map(([name, hp, party]) => filed(name, { hp }, { party }));
  const check = fc.property(fc.array(fc.array(creature)), (files) => {
    let library = [];
    for (const file of files) {
      const { added, differences } = open(library, file);
      const next = choose([...library, ...added], differences, 'both').library;
      expect(next).toEqual(expect.arrayContaining(library));
      library = next;
      expect(new Set(library.map(({ name }) => name.toLowerCase())).size).toBe(library.length);
      expect(library.filter(({ name, party }) => party && name.includes('('))).toEqual([]);
      expect(open(library, file)).toMatchObject(NOTHING);
    }
  });
  fc.assert(check, { seed: 11 });
});

test.each([
  ['their own names', (n) => `Drake ${n}`],
  ['one name', () => 'Drake'],
])('each of 5,000 creatures with %s is compared a few times, not with every other', (_, name) => {
  let looks = 0;
  const counting = {
    ...CREATURES,
    numbers: (item) => (looks++, CREATURES.numbers(item)),
    update: (mine, theirs) => (looks++, CREATURES.update(mine, theirs)),
  };
  const library = Array.from({ length: 5000 }, (_, n) => imported(name(n), { hp: n }));
  const file = library.map((_, n) => filed(name(n), { hp: n, ac: n % 2 ? 12 : null }));
  expect(open(library, file, counting)).toMatchObject({
    same: 2500,
    differences: { length: 2500 },
  });
  expect(looks).toBeLessThan(10 * 5000);
});
