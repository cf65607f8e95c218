import { expect, test } from 'vitest';
import { readyMade } from '$lib/battle/effects/ready-made';
import { follow } from '../calculators';
import { table } from '../../../../tests/support/rulings';
import type { Units } from '$lib/core/units';
import { book } from './book';
import type { BookEntry } from './entry';
import { bookSearch } from './search';

const entries = (units: Units = 'imperial'): BookEntry[] =>
  book(units).flatMap(({ entries }) => entries);
const textOf = ({ statements, grid }: BookEntry): string =>
  [...statements.map(({ text }) => text), ...(grid?.rows ?? []).map((row) => row.join(' / '))].join(
    '\n',
  );

test('every entry has an anchor of its own', () => {
  expect(new Set(entries().map(({ id }) => id)).size).toBe(entries().length);
});

test.each<[string, Units, string]>([
  ['falling', 'imperial', 'drops 600 ft'],
  ['falling', 'metric', 'drops 180 m'],
  ['fall-damage', 'imperial', 'up to 20d6 at 200 ft'],
  ['staying-aloft', 'imperial', 'Paralyzed, petrified, prone or restrained:'],
  ['staying-aloft', 'imperial', 'Grappled, stunned or unconscious,'],
  ['wind', 'imperial', 'Huge, Gargantuan / 75 mph / 150 mph'],
  ['wind', 'metric', 'Tiny, Small / 48 km/h / 96 km/h'],
  ['stalling', 'imperial', 'wyrmling 10, young 15, adult 20, ancient 25'],
  ['carrying', 'metric', 'Large / 15 kg'],
  ['feather-fall', 'metric', 'up to 5 creatures within 18 m'],
  ['hover-and-magic', 'imperial', 'Winged boots and wings of flying do not'],
  ['exhaustion', 'metric', 'each level takes off 1.5 m'],
  ['distance', 'metric', 'to the nearest tenth of a metre'],
  ['catching', 'imperial', 'By Dive it reaches 5 ×'],
  ['attacks', 'metric', 'from within 1.5 m on a paralyzed or unconscious creature'],
  ['flying-items', 'imperial', 'walking speed in 2014, and 30 ft in 2024'],
  ['earthbind', 'metric', 'descends 18 m a round'],
  ['roster', 'imperial', '17 / 1,200 / 20 / 72d12'],
  ['subsystem-hp', 'imperial', 'Wright / 88 / 50 / 50 / 37 / 25'],
])('%s, in %s units, says “%s”', (id, units, words) => {
  expect(textOf(entries(units).find((entry) => entry.id === id)!)).toContain(words);
});

test.each(readyMade('2014'))(
  'the book has $name, with each speed that the fight gives it',
  ({ name, does }) => {
    const entry = entries().findLast(({ title }) => RegExp(`\\b${name}\\b`, 'i').test(title));
    const speeds = does.flatMap(({ speed, feet }) => speed ?? feet ?? []);
    expect(entry).toBeDefined();
    for (const feet of speeds) expect(textOf(entry)).toContain(`${feet} ft`);
  },
);

test('the metric book has feet and pounds only where it converts them', () => {
  const imperial = entries('metric').filter((entry) => /\d (ft|lb|mph)/.test(textOf(entry)));
  expect(imperial.map(({ id }) => id)).toEqual(['numbers']);
});

test.each([
  ['feather', 'feather-fall'],
  ['ETERLUMIN leaks', 'hazards'],
  ['how does boarding work?', 'boarding'],
  ['squeez', 'room-to-fly'],
  ['concentraton', 'hover-and-magic'],
  ['cazador', 'roster'],
  ['catch', 'catching'],
  ['catch a falling ally', 'catching'],
  ['death save', 'death-saves'],
  ['temp hp', 'temporary-hp'],
  ['legendary resistance', 'legendary'],
  ['recharge', 'recharge'],
  ['advantage', 'advantage'],
  ['vulnerability', 'damage'],
  ['hold monster', 'hold-spells'],
  ['levitate', 'flying-spells'],
  ['mount', 'mounts'],
  ['rider falls off', 'falling-off'],
  ['fall', 'falling'],
  ['fall damage', 'fall-damage'],
])('a search for “%s” finds %s first', (query, id) => {
  expect(bookSearch(entries())(query)[0]).toMatchObject({ entry: { id }, complete: true });
});

test('a search for what is not in the book finds nothing', () => {
  expect(bookSearch(entries())('zeppelin')).toEqual([]);
});

test.each([
  ['fields', 'Fortera field'],
  ['hazards', 'Éterlumin hazard'],
  ['reserve', 'Depletion'],
  ['feather-fall', '20d6 on turn 11'],
  ['fall-rates', '20d6 on turn 1'],
  ['holding-on', '48% to hold on'],
  ['clinging', 'The flyer is grappled'],
  ['exhaustion', 'Falls'],
  ['catching', 'Can reach, by Dive'],
  ['mounts', 'Can carry, at 80 ft'],
])('the calculator of %s opens on “%s”', (id, headline) => {
  const { calculator, inputs = {} } = entries().find((entry) => entry.id === id)!;
  expect(follow({ id: calculator!, params: inputs }, table())).toMatchObject({
    value: { headline },
  });
});
