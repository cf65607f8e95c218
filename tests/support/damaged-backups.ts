import assert from 'node:assert';
import { decide } from '../../src/lib/battle/decide';
import { promptView } from '../../src/lib/battle/views/prompts';
import { creatureRows } from '../../src/lib/battle/views/creature-rows';
import { rewind } from '../../src/lib/format/check-log';
import { readText } from '../../src/lib/import/read-file';
import { DEFAULT_TABLE } from '../../src/lib/rules/settings';
import { damaged } from './damage';
import { fixture } from './fixtures';

/**
 * Fails unless each damaged backup is refused in a sentence, or can be shown and played at every
 * step of its log. Gives the number that were accepted.
 */
export async function playDamagedBackups(count: number) {
  let accepted = 0;
  for (const text of damaged(fixture('backup'), 1, count)) {
    const read = await readText(text, () => {});
    if (!read.ok) {
      assert.match(read.problem, /^[A-Z].*\.$/s);
      continue;
    }
    accepted++;
    for (const { row, log } of read.value.battles) {
      log.reduceRight((battle, entry) => {
        creatureRows(battle, DEFAULT_TABLE);
        for (const prompt of Object.values(battle.prompts)) promptView(battle, prompt, 'imperial');
        if (entry.seq % 10 === accepted % 10) decide(battle, { type: 'nextTurn' });
        return rewind(battle, entry).value;
      }, row.battle);
    }
  }
  return accepted;
}
