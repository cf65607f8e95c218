import { expect, test } from 'vitest';
import { SRD_CREATURES } from '$lib/creatures/srd';
import { DEFAULT_TABLE, type TableSettings } from '$lib/rules/settings';
import type { Reply } from './reply';
import { asker } from './ask';
import sheet from './questions.txt?raw';

const SETTINGS: Record<string, Partial<TableSettings>> = {
  metric: { units: 'metric' },
  2024: { edition: '2024' },
  500: { fallRate: '500' },
  true: { diagonals: 'true' },
};

/** A reply as the sheet writes it. */
function summarise(reply: Reply): string {
  if (reply.kind === 'answer') return `${reply.reading.topic}: ${reply.reading.ruling.headline}`;
  if (reply.kind === 'rule') return `rule: ${reply.rules[0].title}`;
  return reply.kind === 'choices' ? 'choices' : 'none';
}

const ask = asker(SRD_CREATURES);
const rows = sheet
  .split('\n')
  .filter((line) => line && !line.startsWith('#'))
  .map((line) => line.split(' | '));

test.each(rows)('“%s” gives %s', (question, expected, setting = '') => {
  expect(summarise(ask(question, { ...DEFAULT_TABLE, ...SETTINGS[setting] }))).toBe(expected);
});
