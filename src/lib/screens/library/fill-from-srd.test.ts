import { expect, test } from 'vitest';
import { blankText } from '$lib/creatures/block-text';
import { SRD_CREATURES } from '$lib/creatures/srd';
import { blankStats } from '$lib/creatures/stats';
import { forBlanks, namesakes } from './fill-from-srd';

const offered = (name: string, rest = {}) =>
  namesakes(SRD_CREATURES)({
    id: 'a',
    name,
    source: null,
    party: false,
    stats: blankStats(),
    ...rest,
  })?.name;

test('a creature with no actions is offered the block of its name, or of the name that it had', () => {
  expect(offered('will o’ wisp')).toBe("Will-o'-Wisp");
  expect(offered('Goldwing', { original: { name: 'Griffon', stats: blankStats() } })).toBe(
    'Griffon',
  );
  expect(offered('Goldwing')).toBeUndefined();
  expect(
    offered('Roc', { text: { ...blankText(), actions: [{ name: 'Peck', text: '' }] } }),
  ).toBeUndefined();
});

test('filling in leaves the user’s own numbers alone, a 0 too', () => {
  const theirs = { fly: 40, hover: true, hp: 45, ac: 11, senses: 'darkvision' };
  const blank = { fly: null, hover: false, hp: 99, ac: null, senses: '' };
  const filled = (mine: object) => ({ ...mine, ...forBlanks(mine as typeof theirs, theirs) });
  expect(filled(blank)).toEqual({ ...theirs, hp: 99 });
  expect(filled({ ...blank, fly: 0 })).toEqual({ ...theirs, hp: 99, fly: 0, hover: false });
});
