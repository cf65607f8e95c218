import { expect, test } from 'vitest';
import { DamageInput } from './damage-input.svelte';

const part = (count, type, average) => ({
  dice: { terms: [{ count, sides: 6 }], bonus: 1 },
  average,
  type,
});

function entry() {
  const now = { parts: [part(2, 'piercing', 8), part(1, 'fire', 4)], together: true };
  return [
    new DamageInput(
      () => now.parts,
      () => now.together,
    ),
    now,
  ];
}
const texts = (input) => input.boxes.map(({ text }) => text);

test('the average is the printed figure of each part, shown as one total', () => {
  const [input] = entry();
  input.average();
  expect([texts(input), input.rolled]).toEqual([['12'], [{ total: 8 }, { total: 4 }]]);
});

test('a typed total is not taken for one type’s damage, once the types must be told apart', () => {
  const [input, now] = entry();
  input.type(0, '15');
  expect(input.rolled).toEqual([{ total: 15 }]);
  now.together = false;
  expect([texts(input), input.rolled]).toEqual([['', ''], null]);
});

test('what is no number says why, and gives no damage', () => {
  const [input] = entry();
  input.type(0, '1d');
  expect([input.boxes[0].problem, input.rolled]).toEqual([expect.any(String), null]);
});

test('a roll keeps its faces while a critical is turned on and off again', () => {
  const [input, now] = entry();
  input.roll();
  const [first, parts] = [input.rolled, now.parts];
  now.parts = [part(4, 'piercing', 15), part(2, 'fire', 8)];
  expect(input.rolled.map(({ faces }) => faces.length)).toEqual([4, 2]);
  now.parts = parts;
  expect(input.rolled).toEqual(first);
});
