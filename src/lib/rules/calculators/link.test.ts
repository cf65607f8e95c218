import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bonus, choice, flag, length, optional, several, type Params } from '$lib/core/params';
import { SIZES } from '../sizes';
import { outcome, table } from '../../../../tests/support/rulings';
import { CALCULATORS } from '.';
import { DROPPED } from './drop';
import { answerQuery, linkParams, makeQuery, parseQuery } from './link';

const PARAMS: Params = {
  featherAt: optional(length('Cast at')),
  bonus: optional(bonus('Athletics'), 0),
  object: DROPPED.params.object,
  sizes: several(choice('Sizes', SIZES, 'medium')),
  hover: flag('Hovers'),
};

const link = (texts: Record<string, string>): string => makeQuery(linkParams(PARAMS, texts));

test('a link names its first input, and any other that is not off or blank by default', () => {
  expect(
    link({ featherAt: '', bonus: '', object: '2d6 + 1', sizes: 'tiny,huge', hover: 'false' }),
  ).toBe('feather-at=&bonus=&object=2d6+%2B+1&sizes=tiny,huge');
});

test.each([
  ['?Feather-At=60', ['60']],
  ['?feather-at=60&feather-at=60', ['60']],
  ['?feather-at=60&feather-at=90', ['60', '90']],
  ['?feather-at', ['']],
  ['?height=60', []],
])('the link %s casts feather fall at %j', (search, texts) => {
  expect(parseQuery(PARAMS, search).featherAt).toEqual(texts);
});

test('whatever a link holds is refused in a sentence, or comes back the same from our own link', () => {
  const pieces = fc.constantFrom(...'0159.,-+dm%&=', '%2B', '%E0', 'tiny', 'TRUE');
  const junk = fc.oneof(fc.string({ unit: pieces, maxLength: 6 }), fc.string({ unit: 'binary' }));
  fc.assert(
    fc.property(fc.constantFrom(...Object.keys(PARAMS)), junk, (name, tail) => {
      const param = PARAMS[name]!;
      const only = (text: string) => makeQuery(linkParams({ [name]: param }, { [name]: text }));
      const read = (search: string) =>
        param.read(parseQuery(PARAMS, search)[name]![0]!, 'imperial');
      const first = read(only('') + tail);
      if (!first.ok) return void expect(first.problem).toMatch(/\.$/);
      expect(read(only(param.write(first.value)))).toEqual(first);
    }),
    { seed: 5, numRuns: 3000 },
  );
});

test.each<[keyof typeof CALCULATORS, string, string]>([
  ['fall', 'height=50&fallen=600', '20d6 on turn 1'],
  ['fall', 'height=470&fallen=0&feather=true&feather-left=7', '5d6 on turn 8'],
  ['fall', 'height=40&HEIGHT=400', 'Height: The link gives it twice.'],
  ['dive', 'speed=80&spent=50', '350 ft'],
  ['dive', 'speed=90&wind=stopped&ignores-wind=true', '450 ft'],
  ['catch', 'speed=60&across=20&below=280', 'Can reach, by Dive'],
  ['catch', 'speed=60&across=0&below=130&above=true', 'Cannot reach'],
  ['catch', 'speed=60&across=50', 'Can reach, within its speed'],
  ['wind', 'size=small&wind=45kph&unit=mph', 'Clear'],
  ['aloft', 'condition=stunned&magic=other&edition=2024', 'Stays aloft'],
  ['aloft', 'condition=stunned&magic=winged&edition=2024', 'Falls'],
  ['aloft', 'condition=petrified&immune=petrified', 'Stays aloft'],
  ['carry', 'speed=65&wind=difficult', 'Can carry, at 16 ft'],
  ['carry', 'size=large&speed=80&rider=true', 'Can carry, at 80 ft'],
  ['grapple', 'willing=true', 'Grappled, with no roll'],
])('%s, with %s, gives “%s”', (id, query, answer) => {
  const answered = outcome(answerQuery(CALCULATORS[id], query, table()));
  expect(typeof answered === 'string' ? answered : answered.headline).toBe(answer);
});
