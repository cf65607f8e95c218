import { describeRules } from '$lib/settings/describe';
import { readSettings, type Settings } from '$lib/settings/settings';
import { currentRow, readRow } from './current';
import { getMeta, putMeta } from './database';
import { explain } from './failures';
import { commit } from './history';
import { write } from './write';

/** A change of rule is also an action on the current battle. Gives why it failed, if it did. */
export const saveSettings = (change: Partial<Settings>): Promise<string | null> =>
  write(async () => {
    const settings = readSettings({ ...(await getMeta('settings')), ...change });
    await putMeta('settings', settings);
    const row = readRow(await currentRow());
    if (!row.ok) return;
    const was = row.value.battle.scene.rules;
    const rules = { ...was, ...change };
    if (describeRules(rules, was, settings.units)) {
      await commit(row.value, { action: { type: 'setRules', rules }, units: settings.units });
    }
  }).then(() => null, explain);
