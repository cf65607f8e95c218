/** A question's link carries the settings that it was asked under, as its answer depends on them. */
import { SETTING_PARAMS } from '$lib/rules/calculators/calculator';
import { linkParams, makeQuery, readQuery, writeValues } from '$lib/rules/calculators/link';
import { choice } from '$lib/core/params';
import { ok, type Result } from '$lib/core/result';
import { describeRules, type TableSettings } from '$lib/rules/settings';
import { UNITS } from '$lib/core/units';
import { list } from '$lib/core/words';

/** Well past what the bar reads, and short enough for any server. */
const LONGEST_LINKED = 500;

const settingsOf = ({ units }: TableSettings) => ({
  units: choice('Units', UNITS, units),
  ...SETTING_PARAMS,
});

export function questionQuery(question: string, table: TableSettings): string {
  const params = settingsOf(table);
  const settings = linkParams(params, writeValues(params, table));
  return makeQuery({ q: question.slice(0, LONGEST_LINKED), ...settings });
}

/** The table, with whatever settings the link names. */
export function linkedTable(search: string, table: TableSettings): Result<TableSettings> {
  const read = readQuery(settingsOf(table), search, table);
  return read.ok ? ok({ ...table, ...read.value }) : read;
}

/** How a link's settings differ from the table's, in words; empty if they agree. */
export function describeLinked(linked: TableSettings, table: TableSettings): string {
  const units = linked.units === 'metric' ? 'metres' : 'feet';
  const parts = [linked.units !== table.units && units, describeRules(linked, table, linked.units)];
  return list(parts.filter((part): part is string => !!part));
}
