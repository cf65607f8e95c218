import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '$lib/format/settings';
import { describeRemarks, summarise } from './summary';

function opened({ settings = null, tookSettings = false, ...kinds }) {
  const tallies = ['battles', 'ships', 'creatures', 'vessels'].map((kind) => [
    kind,
    { added: [], filled: [], same: 0, renamed: [], differences: [], ...kinds[kind] },
  ]);
  return { name: 'a.json', settings, restored: { ...Object.fromEntries(tallies), tookSettings } };
}

const renamed = [...'ABCDE'].map((theirs) => ({ theirs, mine: `My ${theirs}` }));

test.each([
  ['nothing', {}, ['Nothing new in a.json.']],
  [
    'some things new and some not',
    { battles: { added: [{}] }, creatures: { added: [{}, {}] }, vessels: { same: 3 } },
    ['Added 1 battle and 2 creatures from a.json.', 'Already here, and skipped: 3 vessels.'],
  ],
  [
    'only other versions',
    { creatures: { differences: [{}] }, vessels: { differences: [{}] } },
    ['Opened a.json.', 'Choose below for 2 that differ from yours.'],
  ],
  [
    'a stat block for a creature that had none',
    { creatures: { filled: [{ name: 'Roc' }] } },
    ['Opened a.json.', 'Filled in the stat block of Roc.'],
  ],
  [
    'five creatures that the user has renamed',
    { creatures: { renamed } },
    [
      'Nothing new in a.json.',
      'Here under another name: A as My A, B as My B, C as My C and 2 more.',
    ],
  ],
  [
    'a ship',
    { ships: { added: ['Wright'] } },
    ['Added 1 ship from a.json.', 'Wright has joined the current battle.'],
  ],
  [
    'settings that were taken',
    { settings: { ...DEFAULT_SETTINGS, edition: '2024' }, tookSettings: true },
    ['Nothing new in a.json.', 'Its settings are in use: the 2024 rules.'],
  ],
])('a file with %s says what came of it', (_, contents, sentences) => {
  expect(summarise(opened(contents))).toEqual(sentences);
});

test('only a creature whose file left a doubt is listed to be checked', () => {
  const remarks = [{ text: 'No HP.' }, { text: 'No AC.' }];
  const added = [{ name: 'Bat' }, { name: 'Imp', remarks }, { name: 'Owl', remarks: [] }];
  expect(describeRemarks(added)).toEqual(['Imp: No HP. No AC.']);
});
