import { expect, test } from 'vitest';
import { TEXT } from '$lib/import/creatures/text/samples';
import { changedText } from './changed-text';

const [BITE, BREATH] = TEXT.actions;
const rows = (before, after) =>
  changedText(before, after).map((row) => `${row.label}: ${row.before} → ${row.after}`);

test.each([
  [{}, []],
  [{ challenge: 7, saves: { dex: 5 } }, ['Challenge: 6 → 7', 'Saves: Dex +5, Con +6 → Dex +5']],
  [{ armor: '' }, ['Armor: natural armor → Blank']],
  [{ actions: [BITE] }, ['Actions: Squall Breath (Recharge 5–6) → Taken out']],
  [{ actions: [BITE, BREATH, { name: 'Tail', text: '' }] }, ['Actions: New → Tail']],
  [
    { actions: [{ ...BITE, text: BITE.text.replace('+7', '+9') }, BREATH] },
    ['Bite: …Weapon Attack: +7 to hit,… → …Weapon Attack: +9 to hit,…'],
  ],
])('a stat block changed to %j differs by %j', (changes, said) => {
  expect(rows(TEXT, { ...TEXT, ...changes })).toEqual(said);
});

test('a whole new stat block is one line', () => {
  expect(rows(undefined, TEXT)).toEqual(['Stat block: None → 6 traits and actions']);
});
