/** A block's spells. Each is a feature, so that it is used and paid for as any other is. */
import { find, sentences, tidy } from '../features/prose';
import type { ReadFeature, ReadSpell } from '../features/reading';
import { spellDoes, type Caster } from './plain-spells';
import { readAtWill, readCasts, readLists, type Listed } from './spell-list';

const CASTER = /spell ?casting|psionics|spell save DC/i;
const DC = /\bspell save DC (\d{1,2})(?!\d| ?\+)/i;
const BONUS = /([+-]\d{1,2}) to hit with spell attacks/i;
const LEVEL = /\b(\d{1,2})(?:st|nd|rd|th)[- ]level spellcaster/i;
const VERSION = /^level ([1-9]) version$/i;

const numberIn = (words: RegExp, text: string): number | null => {
  const found = find(words, text);
  return found && Number(found.groups[0]);
};

function readCaster(prose: string, challenge: number | null): Caster {
  const revised = /\bas (?:the|its) spellcasting ability|same spellcasting ability/i.test(prose);
  return {
    dc: numberIn(DC, prose),
    bonus: numberIn(BONUS, prose),
    // By the SRD 5.1, the cantrips of an innate caster with no level go by its challenge rating.
    level: numberIn(LEVEL, prose) ?? (/\binnate/i.test(prose) && !revised ? challenge : null),
    revised,
  };
}

function listedIn({ text, limit, section }: ReadFeature, prose: string): Listed[] {
  const lists = [...readAtWill(prose), ...readLists(text)];
  // A second sentence may set a limit that is not read.
  const isPlain = limit || sentences(prose).filter(Boolean).length === 1;
  return lists.length === 0 && isPlain && !/^l/.test(section) ? readCasts(prose) : lists;
}

const nth = (level: number): string => level + (['st', 'nd', 'rd'][level - 1] ?? 'th');

function priceOf({ name, cost }: Listed, from: ReadFeature): Pick<ReadSpell, 'limit' | 'heading'> {
  if (cost.kind === 'free') return { limit: from.limit, heading: from.limit?.pool ?? 'At will' };
  if (cost.kind === 'slot') {
    const heading = `${nth(cost.level)} level`;
    return { limit: { kind: 'day', uses: cost.uses, pool: `${heading} slots` }, heading };
  }
  const { kind, uses, each } = cost;
  const heading = `${uses} a ${kind}${each ? ' each' : ''}`;
  const pool = `${each ? name : from.name.slice(0, 80)}, ${uses} a ${kind}`;
  return { limit: { kind, uses, pool }, heading };
}

function spellsOf(from: ReadFeature, listed: Listed[], caster: Caster): ReadSpell[] {
  const slots = listed.flatMap(({ cost }) => (cost.kind === 'slot' ? cost : []));
  const levels = [...new Map(slots.map((slot) => [slot.level, slot])).values()];
  return listed.flatMap(({ name, note, cost: least }, at) => {
    const key = `${from.key}.spell.${at}`;
    const higher = least.kind === 'slot' ? levels.filter(({ level }) => level > least.level) : [];
    const version = numberIn(VERSION, note);
    return [least, ...higher].map((cost, step): ReadSpell => {
      const level = cost.kind === 'slot' ? cost.level : version;
      return {
        ...from,
        ...priceOf({ name, note, cost }, from),
        ...{ name, note, text: '', dc: caster.dc, bonus: caster.bonus, listed: key },
        key: step ? `${key}.${level}` : key,
        // Any other note may change what the spell does.
        does: note && !version ? { kind: 'text' } : spellDoes(name, caster, level),
      };
    });
  });
}

export function readSpells(features: ReadFeature[], challenge: number | null): ReadSpell[] {
  const found = features
    .filter(({ name, text, does }) => does.kind === 'text' && CASTER.test(`${name} ${text}`))
    .map((feature) => {
      const prose = tidy(feature.text);
      return { feature, prose, caster: readCaster(prose, challenge) };
    });
  const main = found.find(({ feature }) => feature.name === 'Spellcasting')?.caster;
  return found.flatMap(({ feature, prose, caster }) => {
    const borrows = caster.dc === null && /same spellcasting ability as Spellcasting/.test(prose);
    return spellsOf(feature, listedIn(feature, prose), (borrows && main) || caster);
  });
}
