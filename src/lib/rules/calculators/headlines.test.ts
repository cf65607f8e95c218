import { describe, expect, test } from 'vitest';
import { HEADLINES } from '../../../../tests/support/headlines';
import { outcome, table } from '../../../../tests/support/rulings';
import { CALCULATORS } from '.';
import { answerQuery } from './link';

describe.each(Object.keys(CALCULATORS))('%s', (id) => {
  test.each(Object.entries(HEADLINES[id]))('with %s, gives “%s”', (query, headline) => {
    expect(outcome(answerQuery(CALCULATORS[id], query, table()))).toMatchObject({ headline });
  });
});
