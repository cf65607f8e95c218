import { expect, test } from 'vitest';
import { SRD_CREATURES } from '$lib/creatures/srd';
import { DIVE } from '$lib/rules/calculators/dive';
import { FALL } from '$lib/rules/calculators/fall';
import { GRAPPLE } from '$lib/rules/calculators/grapple';
import released from '../../../tests/fixtures/format-1/local-storage.json';
import { readPick, readRemembered } from './remembered';

const PICK = JSON.parse(released['aloft:creature']);
const withStats = (changes: object) => ({
  ...PICK,
  creature: { ...PICK.creature, stats: { ...PICK.creature.stats, ...changes } },
});

test('a pick and the inputs that format 1 saved are still good', () => {
  expect(readPick(PICK)?.creature).toMatchObject({ name: 'Skylark', stats: { size: 'large' } });
  const last = readRemembered(DIVE.params, JSON.parse(released['aloft:inputs:dive']));
  expect(last).toMatchObject({ texts: { height: '1500' }, stamp: PICK.stamp });
});

test('any flyer of the SRD can be picked', () => {
  expect(SRD_CREATURES.filter((creature) => !readPick({ creature, stamp: 1 }))).toEqual([]);
});

test.each([
  ['nothing', null],
  ['a word', 'roc'],
  ['no creature', { stamp: 1 }],
  ['no stamp', { creature: PICK.creature }],
  ['no name', { ...PICK, creature: { ...PICK.creature, name: ' ' } }],
  ['an unknown size', withStats({ size: 'colossal' })],
  ['a speed in words', withStats({ fly: '60' })],
  ['a negative weight', withStats({ weight: -1 })],
  ['no abilities', withStats({ abilities: null })],
  ['immunities that are no list', withStats({ immunities: 'prone' })],
  ['a stat left out', withStats({ ignoresWind: undefined })],
])('a pick with %s is dropped', (_, stored) => {
  expect(readPick(stored)).toBeNull();
});

test.each([[null], [7], ['texts'], [{ texts: 'height', stamp: '1' }], [{ texts: [1] }]])(
  'inputs remembered as %j are none',
  (stored) => expect(readRemembered(FALL.params, stored)).toEqual({ texts: {}, stamp: null }),
);

test('a damaged input is dropped, and the good ones beside it are kept', () => {
  const texts = { height: 650, reaction: 'parachute', feather: 'true', gone: '1' };
  expect(readRemembered(FALL.params, { texts }).texts).toEqual({ feather: 'true' });
});

test('the guide remembers neither its step nor an escape DC', () => {
  const texts = { stage: 'plunge', dc: '19', onHit: 'true', height: '650' };
  expect(readRemembered(GRAPPLE.params, { texts }).texts).toEqual({ height: '650' });
});
