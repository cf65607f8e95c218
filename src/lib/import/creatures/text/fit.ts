/** A stat block that is past the limit loses its longest parts, and no more of them than it must. */
import { LINES, SECTIONS, type BlockText } from '$lib/creatures/block-text';
import type { Remark } from '$lib/creatures/library-creature';
import { LIMITS } from '$lib/core/limits';
import { formatNumber, list } from '$lib/core/words';
import { quote } from '../remarked';

const MOST_NAMED = 5;

export function fitted(text: BlockText): { text: BlockText; remarks: Remark[] } {
  const parts = [
    ...LINES.map((line) => ({ part: line, name: text[line], length: text[line].length })),
    ...SECTIONS.flatMap((section) => text[section]).map((feature) => ({
      part: feature,
      name: feature.name,
      length: feature.name.length + feature.text.length,
    })),
  ];
  let over = parts.reduce((total, { length }) => total + length, -LIMITS.blockText);
  if (over <= 0) return { text, remarks: [] };

  const cut = new Map<unknown, string>();
  for (const { part, name, length } of parts.sort((a, b) => b.length - a.length)) {
    if (over <= 0) break;
    cut.set(part, name);
    over -= length;
  }
  const kept = { ...text };
  for (const line of LINES) if (cut.has(line)) kept[line] = '';
  for (const section of SECTIONS) kept[section] = text[section].filter((one) => !cut.has(one));

  const names = [...cut.values()].slice(0, MOST_NAMED).map(quote);
  if (cut.size > MOST_NAMED) names.push(`${formatNumber(cut.size - MOST_NAMED)} more`);
  const why = `A stat block can have at most ${formatNumber(LIMITS.blockText)} characters`;
  const sentence = `${why}, so ${list(names)} ${cut.size > 1 ? 'are' : 'is'} left out.`;
  return { text: kept, remarks: [{ kind: 'unread', stat: null, text: sentence }] };
}
