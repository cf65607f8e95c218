import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dice } from '$lib/rules/dice';
import { SIZES } from '$lib/rules/sizes';
import { diceParam } from '../fields/dice';
import { bonus, choice, flag, length, optional, several, type Param } from '../fields/params';
import { makeQuery, parseQuery } from './query';

const PARAMS: Record<string, Param<unknown>> = {
  featherAt: optional(length('Cast at')),
  bonus: optional(bonus('Athletics'), 0),
  object: diceParam('Dice', dice(1, 4)),
  sizes: several(choice('Sizes', SIZES, 'medium')),
  hover: flag('Hovers'),
};

const link = (texts: Record<string, string>): string =>
  makeQuery(Object.entries(texts).map(([name, text]) => [name, PARAMS[name]!, text]));

test('a link names its first input, and any other that is not off or blank by default', () => {
  expect(
    link({ featherAt: '', bonus: '', object: '2d6 + 1', sizes: 'tiny,huge', hover: 'false' }),
  ).toBe('feather-at=&bonus=&object=2d6%20%2B%201&sizes=tiny,huge');
});

test.each([
  ['?Feather-At=60', ['60']],
  ['?feather-at=60&feather-at=60', ['60']],
  ['?feather-at=60&feather-at=90', ['60', '90']],
  ['?feather-at', ['']],
  ['?height=60', []],
])('the link %s casts feather fall at %j', (search, texts) => {
  expect(parseQuery(search)('featherAt')).toEqual(texts);
});

test('whatever a link holds is refused in a sentence, or comes back the same from our own link', () => {
  const pieces = fc.constantFrom(...'0159.,-+dm%&=', '%2B', '%E0', 'tiny', 'TRUE');
  const junk = fc.oneof(fc.string({ unit: pieces, maxLength: 6 }), fc.string({ unit: 'binary' }));
  fc.assert(
    fc.property(fc.constantFrom(...Object.keys(PARAMS)), junk, (name, tail) => {
      const param = PARAMS[name]!;
      const read = (search: string) => param.read(parseQuery(search)(name)[0]!, 'imperial');
      const first = read(link({ [name]: '' }) + tail);
      if (!first.ok) return void expect(first.problem).toMatch(/\.$/);
      expect(read(link({ [name]: param.write(first.value) }))).toEqual(first);
    }),
    { seed: 5, numRuns: 3000 },
  );
});
