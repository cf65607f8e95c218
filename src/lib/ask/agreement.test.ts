import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { LibraryCreature } from '$lib/creatures/library-creature';
import { blankStats } from '$lib/creatures/stats';
import { SRD_CREATURES } from '$lib/creatures/srd';
import { CALCULATORS, follow, linkFor } from '$lib/rules/calculators';
import { fillFor } from '$lib/rules/calculators/fill';
import { fallFromGrapple } from '$lib/rules/calculators/grapple-fall';
import { GRAPPLE } from '$lib/rules/calculators/grapple';
import { linkParams, linkTo, makeQuery, readQuery, type Link } from '$lib/rules/calculators/link';
import type { RulingId } from '$lib/rules/catalogue';
import { CONDITIONS } from '$lib/rules/conditions';
import { grappleInput } from '$lib/rules/grapple-input';
import { statBlocks, tables } from '../../../tests/support/random-subjects';
import type { SubjectStats } from '$lib/rules/stats';
import { subjectOf, type Subject } from '$lib/rules/subject';
import type { TableSettings } from '$lib/rules/settings';
import { outcome, said, SEEDED, table } from '../../../tests/support/rulings';
import { asker } from './ask';
import sheet from './questions.txt?raw';

const creature = (name: string, stats: SubjectStats): LibraryCreature => ({
  id: name,
  name,
  source: null,
  party: false,
  stats: {
    ...blankStats(),
    ...stats,
    abilities: { ...blankStats().abilities, ...stats.abilities },
    immunities: [...stats.immunities],
  },
});

function answerAt(link: Link, at: TableSettings): string {
  const answer = outcome(follow(link, at));
  return typeof answer === 'string' ? answer : said(answer);
}

const situations = fc.record({
  height: fc.integer({ min: 1, max: 1900 }),
  short: fc.integer({ min: 1, max: 60 }),
  wind: fc.record({ speed: fc.nat(170), unit: fc.constantFrom('mph' as const, 'kph' as const) }),
  condition: fc.constantFrom(...CONDITIONS),
  level: fc.integer({ min: 1, max: 6 }),
});
type Situation = typeof situations extends fc.Arbitrary<infer T> ? T : never;

/** A question about Zork, and the same said of a subject. Plugh is the other creature. */
const WAYS: [RulingId, (s: Situation, other: Subject) => [string, Partial<Subject>]][] = [
  ['fall', ({ height }) => [`zork falls ${height} ft`, { altitude: height }]],
  ['fall', ({ height }) => [`zork feather fall ${height} ft`, { altitude: height, feather: 10 }]],
  ['aloft', ({ condition }) => [`${condition} zork`, { proposed: [condition] }]],
  [
    'aloft',
    ({ condition }) => [
      `${condition} zork in winged boots`,
      { proposed: [condition], magic: { own: false, speed: 30, hovers: false } },
    ],
  ],
  [
    'aloft',
    ({ level }) => [`zork exhaustion ${level}`, { proposed: ['exhaustion'], exhaustion: level }],
  ],
  ['wind', ({ wind }) => [`zork wind ${wind.speed} ${wind.unit}`, { wind }]],
  ['stall', ({ short }) => [`zork stall moved ${short} ft`, { moved: short }]],
  [
    'dive',
    ({ wind, height }) => [
      `zork dive from ${height} ft in ${wind.speed} ${wind.unit} wind`,
      { wind, altitude: height },
    ],
  ],
  ['room', ({ short }) => [`zork in a ${short} ft gap`, { gap: short }]],
  ['hold', () => ['how much can zork hold', {}]],
  ['carry', (_, subject) => ['can zork carry plugh', { passengers: [{ how: 'held', subject }] }]],
  ['grapple', () => ['zork grapples plugh', {}]],
];

test.each(
  WAYS.map(
    ([id, way]) => [id, way(fc.sample(situations, SEEDED)[0]!, subjectOf({}))[0], way] as const,
  ),
)('the bar, its link and the builder of %s agree on the likes of “%s”', (id, _, way) => {
  const agrees = fc.property(statBlocks, statBlocks, situations, tables, (own, theirs, s, at) => {
    const other = subjectOf(theirs);
    const [question, known] = way(s, other);
    const reply = asker([creature('Zork', own), creature('Plugh', theirs)])(question, at);
    // The bar asks for a missing number, and says what it takes an unknown fly speed to be.
    fc.pre(reply.kind !== 'incomplete' && !(id === 'carry' && own.fly === null));
    if (reply.kind !== 'answer') throw new Error(`“${question}” gave ${reply.kind}`);

    const subject = subjectOf(own, known);
    const built =
      id === 'grapple'
        ? linkTo(GRAPPLE, grappleInput(subject, at, other), at)
        : linkFor(id, subject, at);
    // The bar is asked before the passenger is taken up.
    delete built.params.held;
    const { ruling, links } = reply.reading;
    expect([answerAt(links[0]!, at), answerAt(built, at)]).toEqual([said(ruling), said(ruling)]);
  });
  fc.assert(agrees, { ...SEEDED, numRuns: 150 });
});

test.each(['aloft', 'stall', 'dive', 'carry', 'grapple', 'hold'] as const)(
  'picking a creature for %s gives what its builder gives',
  (id) => {
    const agrees = fc.property(statBlocks, tables, (stats, at) => {
      const built = linkFor(id, subjectOf(stats), at);
      const filled = linkParams(
        CALCULATORS[id].params,
        fillFor(CALCULATORS[id], { name: 'Zork', stats }, at),
      );
      // Nothing is known of a grapple's target, whereas its calculator starts with a bonus of 0.
      const params = { ...filled, 'target-bonus': '' };
      expect(answerAt({ id, params }, at)).toBe(answerAt(built, at));
    });
    fc.assert(agrees, SEEDED);
  },
);

const srd = asker(SRD_CREATURES);

test('the link of every answer on the sheet opens on that answer', () => {
  const questions = sheet
    .split('\n')
    .flatMap((line) => (/^[^#]/.test(line) ? line.split(' | ')[0]! : []));
  const differing = questions.filter((question) => {
    const reply = srd(question, table());
    if (reply.kind !== 'answer') return false;
    const { topic, links, ruling } = reply.reading;
    return links[0]?.id === topic && answerAt(links[0], table()) !== said(ruling);
  });
  // A rate of fall has no calculator of its own, and only the bar knows how far the prone drop.
  expect(differing.filter((question) => !/round|how fast|^prone griffon/.test(question))).toEqual(
    [],
  );
});

test('a griffon that lets go of a halfling could carry it, and it is the halfling that falls', () => {
  const reply = srd('griffon lets go of halfling', table());
  const link = reply.kind === 'answer' ? reply.reading.links[0]! : expect.unreachable();
  const carrying = { ...link, params: { ...link.params, stage: 'carry' } };
  expect(answerAt(carrying, table())).toBe('Can carry, at 80 ft: 35 lb of its 540 lb');

  const given = readQuery(GRAPPLE.params, makeQuery(link.params), table());
  const fall = given.ok ? fallFromGrapple(given.value, 'alone', table()) : expect.unreachable();
  expect(fall.params).toMatchObject({ name: 'Halfling', size: 'small' });
});
