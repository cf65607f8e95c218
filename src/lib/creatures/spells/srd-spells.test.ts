import { gzipSync } from 'node:zlib';
import texts from 'virtual:srd-spells';
import { expect, test } from 'vitest';
import { formatDice } from '$lib/core/dice';
import { readBlock } from '../features/read-block';
import { SRD_CREATURES } from '../srd';
import { withText } from '../with-text';
import { spellDoes } from './plain-spells';
import { loadSpellTexts, roundsOf } from './spell-text';

const textOf = await loadSpellTexts();
const blocks = (await Promise.all(SRD_CREATURES.map(withText))).map(({ name, text }) => ({
  name,
  text,
  spells: readBlock(text).spells,
}));

test('every caster of the SRD has spells, and they are just those that have text', () => {
  const casters = blocks.filter(({ text }) => text.traits.some(({ name }) => /Spellc/.test(name)));
  expect(casters).toHaveLength(36);
  expect(blocks.filter(({ spells }) => spells.length > 0)).toEqual(casters);
  const cast = casters.flatMap(({ spells }) => spells.map(({ name }) => name.toLowerCase()));
  expect(new Set(cast)).toEqual(new Set(texts.map(([name]) => name)));
});

test('each spell that can be rolled says what its text does', () => {
  const caster = { dc: 10, bonus: 0, level: 1, revised: false };
  const plain = texts
    .map(([name, text]) => ({ ...text, does: spellDoes(name, caster, null) }))
    .filter(({ does }) => does.kind !== 'text');
  expect(plain).toHaveLength(15);
  for (const { text, range, concentration, does } of plain) {
    const { attack, save } = does;
    const damage = (attack ?? save).damage.map(({ dice, type }) => `${formatDice(dice)} ${type}`);
    expect(text).toContain(` ${damage.join(' damage and ')} damage`);
    expect(concentration).toBe(false);
    if (attack) {
      expect(text).toContain(`${attack.reach ? 'melee' : 'ranged'} spell attack`);
      expect(range + text).toContain(attack.reach ? 'Touch' : `${attack.range.normal} feet`);
    } else {
      expect(text).toMatch(RegExp(` ${save.ability}\\w+ saving throw`));
      expect(text.includes('half as much')).toBe(save.half);
      const { shape, length } = save.area ?? {};
      if (shape)
        expect(text).toMatch(RegExp(`${length}-foot[^.]*${shape}|${shape} ${length} feet`));
    }
  }
});

test('a spell is found under its wizard’s name, and lasts as its text says', () => {
  expect(textOf("Melf's Acid Arrow").range).toBe('90 feet');
  const rounds = ['blur', 'fly', 'suggestion', 'fireball'].map((name) => roundsOf(textOf(name)));
  expect(rounds).toEqual([10, 100, 4800, null]);
});

test('the spells’ text is within 35 kB', () => {
  expect(gzipSync(JSON.stringify(texts)).length).toBeLessThan(35_000);
});
