import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CALCULATORS, follow, linkFor } from '.';
import { aloft, aloftInput } from '../aloft';
import { carry } from '../carry';
import { carryInput } from '../carry-input';
import { RULING_IDS, type RulingId } from '../catalogue';
import { catching, catchInput } from '../catch';
import { dive, diveInput } from '../dive';
import { fall } from '../fall';
import { fallInput } from '../fall-input';
import { STAGES } from '../grapple-rolls';
import { grapple } from '../grapple';
import { grappleInput } from '../grapple-input';
import { hold, holdInput } from '../hold';
import { statBlocks, subjects, tables } from '../../../../tests/support/random-subjects';
import { room, roomInput } from '../room';
import type { Ruling } from '../ruling';
import { stall, stallInput } from '../stall';
import { has, subjectOf, type Subject } from '../subject';
import type { TableSettings } from '../settings';
import { said, SEEDED, table, working } from '../../../../tests/support/rulings';
import { wind, windInput } from '../wind';
import { BUILDERS } from './builders';
import { CATCH } from './catch';
import { GRAPPLE } from './grapple';
import { linkTo, writeValues, type Link } from './link';

/** Each ruling straight from its builder, as the fight has it; false if a number is missing. */
const DIRECT: Partial<
  Record<RulingId, (subject: Subject, at: TableSettings) => Ruling<unknown> | false>
> = {
  aloft: (subject, at) => aloft(aloftInput(subject, at), at),
  wind: (subject, at) => wind(windInput(subject, at), at),
  stall: (subject, at) => stall(stallInput(subject, at), at),
  room: (subject, at) => room(roomInput(subject), at),
  grapple: (subject, at) => grapple(grappleInput(subject, at), at),
  fall(subject, at) {
    const input = fallInput(subject, at);
    return has(input, 'height') && fall(input, at);
  },
  dive(subject, at) {
    const input = diveInput(subject, at);
    return has(input, 'speed') && dive(input, at);
  },
  carry(subject, at) {
    const input = carryInput(subject, at);
    return has(input, 'strength') && carry(input, at);
  },
  hold(subject, at) {
    const input = holdInput(subject);
    return has(input, 'strength') && hold(input, at);
  },
};

const inFull = (ruling: Ruling<unknown>) => [said(ruling), ruling.tone, working(ruling)];

/** The link is opened at a table with other rules, which must make no difference. */
function expectAnswer(
  link: Link,
  elsewhere: TableSettings,
  expected: Ruling<unknown> | false,
): void {
  const followed = follow(link, elsewhere);
  if (expected) expect(followed.ok ? inFull(followed.value) : followed).toEqual(inFull(expected));
  else expect(followed).toEqual({ ok: false, problem: expect.stringContaining('It is empty') });
}

test.each(Object.entries(DIRECT))('the link to %s gives what its builder gives', (id, direct) => {
  const agrees = fc.property(subjects, tables, tables, (subject, at, other) => {
    const link = linkFor(id as RulingId, subject, at);
    expectAnswer(link, { ...other, units: at.units }, direct(subject, at));
  });
  fc.assert(agrees, SEEDED);
});

test('so does the link to any step of a grapple, against any target', () => {
  const stages = fc.constantFrom(...STAGES);
  const agrees = fc.property(subjects, subjects, stages, tables, (flyer, target, stage, at) => {
    const input = { ...grappleInput(flyer, at, target), stage };
    expectAnswer(linkTo(GRAPPLE, input, at), table({ units: at.units }), grapple(input, at));
  });
  fc.assert(agrees, SEEDED);
});

test('so does the link to a catch, for any catcher and any faller', () => {
  const agrees = fc.property(subjects, subjects, tables, tables, (flyer, faller, at, other) => {
    const input = catchInput(flyer, at, faller);
    const expected = has(input, 'speed') && has(input, 'below') && catching(input, at);
    expectAnswer(linkTo(CATCH, input, at), { ...other, units: at.units }, expected);
  });
  fc.assert(agrees, SEEDED);
});

test.each(RULING_IDS.filter((id) => CALCULATORS[id].fills))(
  'picking a creature fills in all that %s takes from it',
  (id) => {
    const { params, values, fills } = CALCULATORS[id];
    const build = BUILDERS[id];
    const unfilled = (subject: Subject, at: TableSettings) =>
      Object.entries(writeValues(params, values(build!(subject, at)))).filter(
        ([name]) => !fills!.includes(name),
      );
    const same = fc.property(statBlocks, tables, (stats, at) => {
      expect(unfilled(subjectOf(stats), at)).toEqual(unfilled(subjectOf({}), at));
    });
    fc.assert(same, SEEDED);
  },
);

test('a calculator opens under the names of the creature and its passenger', () => {
  const passengers = [{ how: 'held' as const, subject: subjectOf({}, { name: 'Mira' }) }];
  const { params } = linkFor('carry', subjectOf({}, { name: 'Roc', passengers }), table());
  expect(params).toMatchObject({ name: 'Roc', 'target-name': 'Mira' });
});
