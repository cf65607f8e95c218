import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { LibraryCreature } from '$lib/creatures/library-creature';
import { blankStats, type Stats } from '$lib/creatures/stats';
import { SRD_CREATURES } from '$lib/creatures/srd';
import { DEFAULT_TABLE } from '$lib/rules/settings';
import { SEEDED, working } from '../../../tests/support/rulings';
import { asker, type Ask } from './ask';
import sheet from './questions.txt?raw';
import type { Reading } from './reading';
import { verdict } from './verdict';
import { DRAGONS } from './who';

const srd = asker(SRD_CREATURES);

function read(question: string, ask: Ask = srd): Reading {
  const reply = ask(question, DEFAULT_TABLE);
  if (reply.kind !== 'answer') throw new Error(`“${question}” gave ${reply.kind}`);
  return reply.reading;
}

const own = (name: string, stats: Partial<Stats> = {}, party = false): LibraryCreature => ({
  id: name.replace(/\W/g, '-'),
  name,
  source: null,
  party,
  stats: { ...blankStats(), ...stats },
});

test.each([
  ['adult red dragon wind 80', 'Adult Red Dragon · Huge · 80 mph', ''],
  ['wind 80', 'Medium · 80 mph', 'a Medium flyer'],
  ['wnid 80 large 2024', 'Large · 80 mph · 2024 rules', '“wnid” is “wind”'],
  ['wind 40 knots medium', 'Medium · 46 mph', '40 knots is 46 mph'],
  ['young dive', 'Young dragon · Dive · Fly 80 ft', 'fly 80 ft'],
  ['dive 90', 'Dive · Fly 90 ft', '90 ft is its fly speed'],
  ['griffon lets go of the dwarf', 'Grapple: hold on · Grappler: Griffon +4 · Target: Dwarf', ''],
  [
    'grapple a dwarf with +5 athletics',
    'Grapple: attempt · Target: Dwarf +5',
    'a Medium grappler; a Medium dwarf; one of them is flying',
  ],
])('“%s” is read as %s', (question, understood, assumed) => {
  const reading = read(question);
  expect([reading.understood.join(' · '), reading.assumed.join('; ')]).toEqual([
    understood,
    assumed,
  ]);
});

test.each([
  ['fall 80 into water', 'Takes 4 to 24, average 14, if the check passes'],
  ['level 12 monk with resistance falls 200', 'Takes 0 to 30, average 5'],
  ['petrified at 200 ft', 'Takes 10 to 60, average 35'],
  ['stunned monk 12 falls 200', '20 to 120, average 70'],
  ['prone dragon at 1,000 ft', 'Drops to 400 ft, and can then right itself'],
  ['petrified gargoyle', 'Immune to petrified'],
  ['manticore loaded wind 60', 'Covers 12 ft of its 50 ft'],
  ['roc grapples an ogre 2024', 'Strength or Dexterity save, DC 21'],
  ['knight on a griffon falls 100 ft', '10 to 60, average 35'],
  ['falls 100 ft knight on top of a griffon', '10 to 60, average 35'],
  ['knight falls on a griffon from 100 ft', 'Takes 5 to 30, average 17, if the save fails'],
  ['drop a knight on a griffon from 100 ft', 'Takes 5 to 30, average 17, if the save fails'],
  ['28d10', '28 to 280, average 154'],
])('under “%s” it says: %s', (question, detail) => {
  expect(read(question).ruling.detail).toBe(detail);
});

test.each([
  ['fall 100 into lava', 'Not sure', 'Could not place “lava”'],
  ['griffon not prone', 'Not sure', 'Could not place “not prone”'],
  ['dragon wind 80', 'Give the dragon’s age or size', undefined],
  ['ice fall 30', 'Do you mean this?', undefined],
  ['dive 80 250', 'Which do you mean?', undefined],
])('“%s” gets “%s”', (question, headline, detail) => {
  expect(verdict(srd(question, DEFAULT_TABLE), null)).toEqual({ headline, detail });
});

test('a question that is not understood is offered the nearest rules', () => {
  expect(srd('can a griffon squeeze under a portcullis', DEFAULT_TABLE)).toMatchObject({
    kind: 'unsure',
    rules: expect.arrayContaining([expect.objectContaining({ id: 'room-to-fly' })]),
  });
});

test('a creature that it does not know is named, and the reading without it is offered', () => {
  const reply = srd('does a beholder fall when prone', DEFAULT_TABLE);
  expect(verdict(reply, null).headline).toBe('Does not know “beholder”');
  expect(reply).toMatchObject({ kind: 'choices', readings: [{ ruling: { headline: 'Falls' } }] });
});

test('a halfling that clings to a roc has their sizes pointed out', () => {
  expect(working(read('halfling clinging to a roc').ruling)).toContain('differ greatly');
});

test('a damaged Lift is not taken for a load', () => {
  expect(srd('lift at 30', DEFAULT_TABLE)).not.toMatchObject({ topic: 'carry' });
});

test('the dragons that it assumes are the SRD’s', () => {
  const dragons = SRD_CREATURES.flatMap(({ stats: { age, size, fly } }) =>
    age ? [[age, { size, fly }] as const] : [],
  );
  expect(dragons.map(([, numbers]) => numbers)).toEqual(dragons.map(([age]) => DRAGONS[age]));
});

test('every SRD flyer answers to its name', () => {
  const flyers = SRD_CREATURES.filter(({ stats }) => stats.fly);
  expect(flyers.map(({ name }) => read(name).creature)).toEqual(flyers);
});

test.each(['Hill Giant', 'Ogre', 'Wolf', 'Giant Spider', 'Tarrasque', 'Bandit Captain'])(
  'a walker answers to its whole name: %s',
  (name) => expect(read(`${name} falls 30`).creature?.name).toBe(name),
);

test.each(['guard', 'scout', 'cat', 'goblin', 'shadow', 'hill', 'boat', 'stone', 'captain'])(
  '“%s” is not taken for one of the SRD’s walkers',
  (word) => expect(JSON.stringify(srd(`${word} falls 30`, DEFAULT_TABLE))).not.toContain('srd:'),
);

describe('with a library of one’s own', () => {
  const mira = own('Mira Thörnwood', { size: 'small', weight: 40, gear: 25, fly: 0 }, true);
  const library = [
    mira,
    own('Griffon', { fly: 100 }),
    own('Wind'),
    own('Wind Drake 2', { fly: 70 }),
    own('Banshee'),
    own('Goblin'),
  ];
  const ask = asker([...library, ...SRD_CREATURES]);

  test('one of the party answers to a first name, and brings her own weight', () => {
    expect(read('can a pegasus carry mira', ask).ruling.detail).toBe('65 lb of its 540 lb');
    expect(read('thornwood', ask).creature).toBe(mira);
  });

  test('one’s own creature comes before the SRD’s, and before a common noun', () => {
    expect(read('griffon dive', ask).ruling.headline).toBe('500 ft');
    expect(read('goblin fall 30', ask).creature?.name).toBe('Goblin');
  });

  test('a name can hold a rule’s word or a number, and hides no rule', () => {
    expect(read('wind drake 2 dive', ask).ruling.headline).toBe('350 ft');
    expect(read('small wind 40', ask).creature).toBeUndefined();
  });

  test('a creature with a vessel’s name gives both readings', () => {
    expect(ask('banshee', DEFAULT_TABLE)).toMatchObject({
      readings: [{ topic: 'vessel' }, { topic: 'creature' }],
    });
  });

  test('a 2024 grapple takes its DC from the grappler, and so does the link', () => {
    const abilities = { ...blankStats().abilities, str: 20 };
    const { ruling, links } = read(
      'brute grapples 2024',
      asker([own('Brute', { abilities, proficiency: 3 })]),
    );
    expect(ruling.detail).toBe('Strength or Dexterity save, DC 16');
    expect(links[0]?.params).toMatchObject({ strength: '20', proficiency: '3' });
  });

  test('a number that a creature lacks is asked for', () => {
    expect(ask('goblin dive', DEFAULT_TABLE)).toMatchObject({ kind: 'incomplete' });
  });
});

describe('under fuzzing', () => {
  const questions = sheet
    .split('\n')
    .filter((line) => line && !line.startsWith('#'))
    .map((line) => line.split(' | ')[0]!);
  const answered = questions.filter((question) => srd(question, DEFAULT_TABLE).kind === 'answer');
  const odd = [
    '0',
    '999999',
    '1e9',
    '-',
    '+',
    '0d0',
    "'",
    '__proto__',
    'constructor',
    '٣',
    '\ud800',
  ];
  const word = fc.constantFrom(...questions.flatMap((question) => question.split(' ')), ...odd);

  test('no text makes it throw, or say NaN', () => {
    const text = fc.oneof(
      fc.string({ unit: 'binary', maxLength: 300, size: 'max' }),
      fc.string({ unit: fc.constantFrom(..."0123456789d+-., 'm"), maxLength: 200, size: 'max' }),
      fc.array(word, { maxLength: 40, size: 'max' }).map((words) => words.join(' ')),
      fc.array(word, { maxLength: 4 }).map((words) => words.join(' ')),
      fc.tuple(fc.constantFrom(...questions), word).map((parts) => parts.join(' ')),
    );
    const units = fc.constantFrom('imperial' as const, 'metric' as const);
    const says = fc.property(text, units, (question, units) => {
      const reply = srd(question, { ...DEFAULT_TABLE, units });
      const said = JSON.stringify([verdict(reply, null), reply]);
      expect(said).not.toMatch(/NaN|undefined|Infinity/);
    });
    fc.assert(says, { ...SEEDED, numRuns: 3000 });
  }, 120_000);

  test('a word that it does not know, anywhere in a question, stops the answer', () => {
    const stranger = fc.constantFrom('lava', 'twice', 'unless', 'except', 'half', 'or', '×', '🐉');
    const stops = fc.property(
      fc.constantFrom(...answered),
      stranger,
      fc.nat(),
      (question, extra, at) => {
        const words = question.split(' ');
        words.splice(at % (words.length + 1), 0, extra);
        expect(srd(words.join(' '), DEFAULT_TABLE).kind).not.toBe('answer');
      },
    );
    fc.assert(stops, SEEDED);
  });

  test('letter case, accents and spacing change nothing', () => {
    for (const question of answered) {
      const shouted = `  ${question.toUpperCase().replaceAll('E', 'É')} ?`;
      expect(read(shouted).ruling.headline).toBe(read(question).ruling.headline);
    }
  });

  test('a million characters are refused, with the limit', () => {
    expect(verdict(srd('fall '.repeat(200_000), DEFAULT_TABLE), null)).toEqual({
      problem: 'Too long: the most is 200 characters.',
    });
  });
});

test('the working of a prone fighter’s fall does not have it right itself in the air', () => {
  expect(working(read('prone fighter falls 1000 ft').ruling)).not.toContain('right itself');
});
