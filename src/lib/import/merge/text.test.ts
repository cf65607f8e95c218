import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { blankText } from '$lib/creatures/block-text';
import { blankStats } from '$lib/creatures/stats';
import { compare } from './compare';
import { CREATURES } from './creatures';
import { editCreature } from './edit';

const feature = (name, text = `${name}!`) => ({ name, text });
const [BITE, CLAW, TAIL] = ['Bite', 'Claw', 'Tail'].map((name) => feature(name));
const block = (parts = {}) => ({ ...blankText(), senses: 'keen', actions: [BITE, CLAW], ...parts });
const stats = (hp = 20) => ({ ...blankStats(), hp });
const filed = (text, hp = 20) => ({
  name: 'Roc',
  source: 'Foundry',
  party: false,
  stats: stats(hp),
  ...(text && { text }),
});
const shelved = (...given) => ({ id: 'a', ...filed(...given) });
const edited = (was, changes) =>
  editCreature(was, { name: was.name, party: was.party, stats: was.stats, ...changes });

const open = (library, file) => compare(CREATURES, library, file, () => 'new');
const updated = (mine, theirs) => open([mine], [theirs]).differences[0]?.updated ?? mine;
const NOTHING = { added: [], filled: [], differences: [] };

describe('a creature that was saved without a stat block', () => {
  test('takes that of a file with the same numbers, unasked and once', () => {
    const opened = open([shelved()], [filed(block())]);
    expect(opened).toMatchObject({ filled: [shelved(block())], same: 0, differences: [] });
    expect(open(opened.filled, [filed(block())])).toMatchObject({ ...NOTHING, same: 1 });
  });

  test('keeps the name and numbers that the user gave it, and is still asked about those', () => {
    const mine = edited(shelved(), { name: 'Nib', stats: stats(99) });
    const { filled, differences } = open([mine], [filed(block())]);
    expect(filled).toEqual([
      { ...mine, text: block(), original: { ...mine.original, text: block() } },
    ]);
    expect(differences).toMatchObject([{ mine: filled[0], updated: { stats: { hp: 20 } } }]);
  });

  test('stays the user’s own if they typed it', () => {
    expect(open([{ ...shelved(), source: null }], [filed(block())]).filled).toMatchObject([
      { source: null },
    ]);
  });

  test('takes none from a namesake with other numbers until the user says so', () => {
    expect(open([shelved()], [filed(block(), 30)])).toMatchObject({
      filled: [],
      differences: [{ updated: { text: block() } }],
    });
  });

  test('takes its own, of several of one name', () => {
    const library = [shelved(null, 1), { ...shelved(null, 2), id: 'b', name: 'Roc (from file)' }];
    const file = [filed(block({ senses: 'two' }), 2), filed(block({ senses: 'one' }), 1)];
    expect(open(library, file)).toMatchObject({
      filled: [{ text: { senses: 'one' } }, { text: { senses: 'two' } }],
      differences: [],
    });
  });

  test('takes none from its twin in the user’s own backup', () => {
    const library = [shelved(), { ...shelved(block()), id: 'b' }];
    expect(open(library, library)).toMatchObject({ ...NOTHING, same: 2 });
  });
});

describe('a stat block that the user has edited', () => {
  const ours = block({
    senses: 'dim',
    saves: { dex: 4 },
    actions: [feature('Bite', 'Mine.'), TAIL],
  });
  const mine = edited(shelved(block()), { text: ours });

  test('makes the creature theirs, and outlives an edit of its numbers', () => {
    expect(edited(mine, { stats: stats(9) })).toMatchObject({
      source: null,
      text: ours,
      original: { text: block() },
    });
  });

  test('has nothing to ask of the same file, and nor has one that was taken out', () => {
    for (const one of [mine, edited(mine, { text: blankText() })]) {
      expect(open([one], [filed(block())])).toMatchObject(NOTHING);
    }
  });

  test('keeps every edit, and takes what is new in the file', () => {
    const next = block({ languages: 'Auran', actions: [BITE, CLAW, feature('Wing')] });
    expect(updated(mine, filed(next)).text).toEqual({
      ...ours,
      languages: 'Auran',
      actions: [ours.actions[0], feature('Wing'), TAIL],
    });
  });

  test('has both versions of an action that the file has changed too', () => {
    const next = block({ actions: [feature('Bite', 'Theirs.'), CLAW] });
    expect(updated(mine, filed(next)).text.actions).toEqual([
      ours.actions[0],
      feature('Bite (from file)', 'Theirs.'),
      TAIL,
    ]);
  });

  test('goes back to a backup, but for what was added since', () => {
    expect(updated(mine, shelved(block())).text).toEqual(
      block({ saves: { dex: 4 }, actions: [BITE, CLAW, TAIL] }),
    );
  });

  test('stays, with a remark, if it would be too long with the file’s', () => {
    const long = (name) => block({ traits: [feature(name, 'x'.repeat(30_000))] });
    const own = edited(mine, { text: long('Mine') });
    expect(updated(own, filed(long('Theirs')))).toMatchObject({
      text: own.text,
      remarks: [{ text: expect.stringContaining('50,000') }],
    });
  });
});

test('a file with only numbers leaves the stat block, which is still not the user’s edit', () => {
  expect(open([shelved(block())], [filed()])).toMatchObject(NOTHING);
  expect(updated(shelved(block()), filed(null, 30))).toEqual(shelved(block(), 30));
});

test('a file that changes only the words is asked about, and an untouched creature becomes just that', () => {
  const next = block({ senses: '', actions: [TAIL, BITE] });
  expect(updated(shelved(block()), filed(next))).toEqual(shelved(next));
});

test('editing an action clears its remark, and no other', () => {
  const remarks = ['Bite', 'Claw'].map((name) => ({
    kind: 'missing',
    stat: null,
    feature: name,
    text: name,
  }));
  const text = block({ actions: [feature('Bite', 'Mine.'), CLAW] });
  expect(edited({ ...shelved(block()), remarks }, { text }).remarks).toEqual([remarks[1]]);
});

test('whatever the edits and the file, no action that the user wrote is lost, and nothing is asked twice', () => {
  const one = fc.record({
    name: fc.constantFrom('Bite', 'Claw', 'Tail'),
    text: fc.constantFrom('a', 'b', 'c'),
  });
  const text = fc
    .record({
      senses: fc.constantFrom('', 'dim', 'keen'),
      actions: fc.uniqueArray(one, { selector: ({ name }) => name }),
    })
    .map((parts) => block({ type: 'beast', ...parts }));
  const check = fc.property(text, text, text, (first, ours, second) => {
    const now = updated(edited(shelved(first), { text: ours }), filed(second));
    const written = ours.actions.filter(
      (a) => !first.actions.some((b) => a.name === b.name && a.text === b.text),
    );
    expect(now.text.actions).toEqual(expect.arrayContaining(written));
    expect(open([now], [filed(second)])).toMatchObject(NOTHING);
  });
  fc.assert(check, { seed: 13, numRuns: 500 });
});
