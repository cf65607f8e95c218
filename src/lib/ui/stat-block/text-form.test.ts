import { expect, test } from 'vitest';
import { blankText } from '$lib/creatures/block-text';
import { SRD_CREATURES } from '$lib/creatures/srd';
import { withText } from '$lib/creatures/with-text';
import { Form } from '../fields/field.svelte';
import { STATS_PARAMS, toFields, toStats } from '../fields/stats-form';
import { evasionIn } from './evasion';
import { TEXT_PARAMS, textFields, toText } from './text-form';

test('every SRD creature comes through the form unchanged, as a draft too', async () => {
  for (const { stats, text } of await Promise.all(SRD_CREATURES.map(withText))) {
    const form = new Form(
      { ...STATS_PARAMS, ...TEXT_PARAMS },
      { ...toFields(stats), ...textFields(text) },
    );
    for (const field of Object.values(form.fields)) field.type(field.text('imperial'), 'imperial');
    expect([form.problem, toStats(form.values), toText(form.values)]).toEqual([null, stats, text]);
  }
});

test('a form that is left alone gives a blank stat block', () => {
  const form = new Form(TEXT_PARAMS);
  expect([form.check('imperial'), toText(form.values)]).toEqual([true, blankText()]);
});

test.each([
  ['1/4', 0.25],
  ['½', 0.5],
  ['0.125', 0.125],
  ['17', 17],
])('a challenge of “%s” is %s', (typed, value) => {
  expect(TEXT_PARAMS.challenge.read(typed, 'imperial')).toEqual({ ok: true, value });
});

test('an action that is left empty is dropped, and one with no name is refused', () => {
  const read = (...all: object[]) => TEXT_PARAMS.actions.read(JSON.stringify(all), 'imperial');
  expect(read({ name: ' Peck ', text: '' }, { name: '', text: ' ' })).toEqual({
    ok: true,
    value: [{ name: 'Peck', text: '' }],
  });
  expect(read({ name: '', text: 'It pecks.' })).toEqual({ ok: false, problem: 'One has no name.' });
});

test('Evasion is ticked on and off, and the other traits stay', () => {
  const { traits } = new Form(TEXT_PARAMS, { traits: [{ name: 'Lucky', text: '' }] }).fields;
  const names = () => traits.value.map(({ name }) => name);
  evasionIn(traits, 'imperial').set(true);
  expect([evasionIn(traits, 'imperial').value, names()]).toEqual([true, ['Lucky', 'Evasion']]);
  evasionIn(traits, 'imperial').set(false);
  expect(names()).toEqual(['Lucky']);
});
