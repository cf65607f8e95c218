/** A stat block's text as a tool's reader finds it, and the one check that makes it fit to keep. */
import { dequal } from 'dequal/lite';
import {
  blankText,
  LINES,
  SECTIONS,
  type BlockText,
  type Feature,
  type Line,
  type Section,
} from '$lib/creatures/block-text';
import type { Remark } from '$lib/creatures/library-creature';
import { ABILITIES, type Ability } from '$lib/rules/abilities';
import { modifier, type Stats } from '$lib/creatures/stats';
import { LIMITS } from '$lib/core/limits';
import { capital } from '$lib/core/words';
import { quote, says } from '../remarked';
import { ABILITY_NAMES } from '$lib/creatures/ability-names';
import { number, rating, text } from '../values';
import { fitted } from './fit';
import { MISSING, tidy } from './prose';

/** Its numbers are still as the file gives them. */
export interface Draft extends Partial<Pick<BlockText, Line | Section>> {
  saves?: Partial<Record<Ability, unknown>>;
  initiative?: unknown;
  challenge?: unknown;
  legendaryUses?: unknown;
}

const BLANK = blankText();

const oneLine = (words: string): string => tidy(words).replaceAll('\n', ' ');

/** One with no name goes on from the one before it, as a table or a further paragraph does. */
function tidyFeatures(features: Feature[]): Feature[] {
  const kept: Feature[] = [];
  for (const feature of features) {
    const name = oneLine(feature.name)
      .replace(/[.:]$/, '')
      .replace(/(?<=recharge \d) ?[-—−] ?6/i, '–6');
    const [words, last] = [tidy(feature.text), kept.at(-1)];
    if (name.length > LIMITS.name) {
      kept.push({ name: `${name.slice(0, LIMITS.name - 1)}…`, text: tidy(`${name}\n${words}`) });
    } else if (name) kept.push({ name, text: words });
    else if (words && last) last.text += `\n${words}`;
    else if (words) kept.push({ name: 'Note', text: words });
  }
  return kept;
}

const LEGENDARY_USES = /can take (\d+) legendary actions?|legendary action uses: (\d+)/i;

export function legendaryUsesIn(words: string): string | undefined {
  const [, older, newer] = LEGENDARY_USES.exec(words) ?? [];
  return older ?? newer;
}

/** Tools with no field for the number of legendary actions list its paragraph as a feature. */
const isPreamble = ({ name, text }: Feature): boolean =>
  /^(legendary actions?( uses)?\W*)?$/i.test(name.trim()) && LEGENDARY_USES.test(text);

function missingIn(text: BlockText): Remark[] {
  const marked = (words: string): boolean => words.includes(MISSING);
  const remark = (where: string): Remark => ({
    kind: 'missing',
    stat: null,
    text: `A number is missing from ${where}: it cannot be worked out from the file.`,
  });
  const features = SECTIONS.flatMap((section) => text[section])
    .filter((feature) => marked(feature.name) || marked(feature.text))
    .map(({ name }) => ({ ...remark(quote(name)), feature: name }));
  return [
    ...LINES.filter((line) => marked(text[line])).map((line) => remark(`its ${line}`)),
    ...features,
  ];
}

/** There is no text for a creature whose file gives nothing but its stats. */
export function toText(draft: Draft, stats: Stats): { text?: BlockText; remarks: Remark[] } {
  const remarks: Remark[] = [];
  function checked(
    what: string,
    given: unknown,
    read: number | null,
    least: number,
  ): number | null {
    if (read !== null && read >= least && read <= LIMITS.number) return read;
    const sentence = `${what} is missing: ${says(text(given))}.`;
    if (text(given)) remarks.push({ kind: 'missing', stat: null, text: sentence });
    return null;
  }
  const whole = (what: string, given: unknown, least = -LIMITS.number): number | null =>
    checked(what, given, number(given, { whole: true }), least);

  const block = blankText();
  for (const line of LINES) block[line] = oneLine(draft[line] ?? '');
  for (const section of SECTIONS) {
    block[section] = tidyFeatures((draft[section] ?? []).filter((one) => !isPreamble(one)));
  }
  for (const ability of ABILITIES) {
    const bonus = whole(`Its ${capital(ABILITY_NAMES[ability])} save`, draft.saves?.[ability]);
    if (bonus !== null) block.saves[ability] = bonus;
  }
  const initiative = whole('Its initiative', draft.initiative);
  block.initiative = initiative === modifier(stats, 'dex') ? null : initiative;
  // "Unknown" and a dash are how blocks say that a creature has no rating.
  if (/[\d½¼⅛]/.test(text(draft.challenge))) {
    block.challenge = checked('Its challenge rating', draft.challenge, rating(draft.challenge), 0);
  }
  if (block.legendaryActions.length > 0) {
    const preamble = SECTIONS.flatMap((section) => draft[section] ?? []).find(isPreamble);
    const uses = draft.legendaryUses ?? legendaryUsesIn(preamble?.text ?? '');
    block.legendaryUses = whole('Its number of legendary actions', uses, 0);
  }

  if (dequal(block, BLANK)) return { remarks };
  const { text: kept, remarks: cuts } = fitted(block);
  return { text: kept, remarks: [...remarks, ...cuts, ...missingIn(kept)] };
}
