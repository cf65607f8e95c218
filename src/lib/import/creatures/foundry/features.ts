/** An actor's features and weapons, each in the section of a stat block that its use belongs to. */
import type { Feature, Section } from '$lib/creatures/block-text';
import type { Remark } from '$lib/creatures/library-creature';
import { quote } from '../remarked';
import { AFTER_LONG_REST, AFTER_REST, costs, limited, perDay, recharge } from '../text/limits';
import { tidy, withoutHtml } from '../text/prose';
import { at, items, lower, number, text } from '../values';
import { Activity } from './activity';
import type { Actor } from './actor';
import { itemsOf, system } from './documents';
import { isOfType, Item } from './item';
import { withoutPlaceholders } from './placeholders';
import { attackSentences, orMissing, saveSentences } from './wording';

const SECTIONS = new Map<string, Section>([
  ['action', 'actions'],
  ['bonus', 'bonusActions'],
  ['reaction', 'reactions'],
  ['legendary', 'legendaryActions'],
  ['mythic', 'legendaryActions'],
  ['lair', 'lairActions'],
]);

const HAS_ATTACK = /to hit\b|Attack Roll:/;
const HAS_DC = /\bDC (\d|\[)/;

/** Older monsters have their rules in a secret section, and then a line for the players' chat. */
function rulesIn(html: string): string {
  const [, secret = ''] = /^\s*<section[^<>]*secret[^<>]*>(.*?)<\/section>/is.exec(html) ?? [];
  const rules = withoutHtml(secret);
  return HAS_ATTACK.test(rules) || HAS_DC.test(rules) ? rules : withoutHtml(html);
}

/** Its description, after the numbers of its attack or save if the description lacks them. */
function wordsOf(main: Activity, nameOf: (id: string) => string | undefined): string {
  const { actor, item, saved } = main;
  const html = text(system(item.saved, 'description.value'));
  const shown = withoutPlaceholders(tidy(rulesIn(html)), { actor, item, nameOf });
  // Foundry gives each outcome a paragraph, and often leaves out the full stop before it.
  const words = shown.replace(/(?<=[\w)])(?=\n(?:Hit|Failure|Success)\b[ \w]{0,20}:)/g, '.');
  if (isOfType('attack')(saved) && !HAS_ATTACK.test(words))
    return `${attackSentences(main)}\n${words}`;
  return isOfType('save')(saved) && !HAS_DC.test(words)
    ? `${saveSentences(main)}\n${words}`
    : words;
}

/** The uses of the item, or else of its main activity. Each spell that it casts has its own. */
function usesOf({ item, saved }: Activity): { max: unknown; period: string; least: unknown } {
  const old = system(item.saved, 'recharge.value');
  if (number(old)) return { max: 1, period: 'recharge', least: old };
  const own = system(item.saved, 'uses');
  const isShared = text(at(own, 'max')) || item.activities.filter(isOfType('cast')).length > 1;
  const uses = isShared ? own : (at(saved, 'uses') ?? own);
  const [recovery] = items(at(uses, 'recovery'));
  const period = lower(at(recovery, 'period') ?? at(uses, 'per'));
  return { max: at(uses, 'max'), period, least: at(recovery, 'formula') };
}

function limitOf(main: Activity): string {
  const { max, period, least } = usesOf(main);
  if (period === 'recharge') return recharge(text(least) || 6);
  const resistance = number(system(main.actor.saved, 'resources.legres.max'));
  if (resistance && /^legendary resistance/i.test(main.item.name)) return perDay(resistance);
  if (!text(max) || number(max) === 0) return '';
  const uses = orMissing(() => main.amount(max));
  if (/^(day|dawn|dusk)$/.test(period)) return perDay(uses);
  if (period === 'lr') return uses === '1' ? AFTER_LONG_REST : perDay(uses);
  if (period === 'sr') return uses === '1' ? AFTER_REST : `${uses}/Short Rest`;
  return /^turn/.test(period) ? `${uses}/Turn` : '';
}

export function featuresOf(actor: Actor): {
  sections: Record<Section, Feature[]>;
  remarks: Remark[];
} {
  const all = items(at(actor.saved, 'items'));
  const names = new Map(all.map((one) => [text(at(one, '_id')), text(at(one, 'name'))]));
  const place = (one: unknown): number =>
    lower(at(one, 'name')) === 'multiattack' ? -Number.MAX_VALUE : (number(at(one, 'sort')) ?? 0);
  const sections: Record<Section, Feature[]> = {
    traits: [],
    actions: [],
    bonusActions: [],
    reactions: [],
    legendaryActions: [],
    lairActions: [],
  };
  const remarks: Remark[] = [];

  for (const saved of itemsOf(actor.saved, 'feat', 'weapon').sort((a, b) => place(a) - place(b))) {
    const item = new Item(saved);
    if (!item.name) continue;
    const attack = item.isWeapon ? item.activities.find(isOfType('attack')) : undefined;
    const main = new Activity(actor, item, attack ?? item.activities[0]);
    const when = item.has('trait') ? '' : lower(main.get('activation.type'));
    const section = SECTIONS.get(when) ?? 'traits';
    const cost = section === 'legendaryActions' ? costs(main.get('activation.value')) : '';
    const name = limited(item.name, limitOf(main), cost, when === 'mythic' ? 'Mythic' : '');
    sections[section].push({ name, text: wordsOf(main, (id) => names.get(id)) });

    const { period, least } = usesOf(main);
    if (period === 'recharge' && !text(least) && !/recharge/i.test(item.name)) {
      const sentence = `${quote(item.name)} is assumed to recharge on a 6, as it does in Foundry: the file gives no number.`;
      remarks.push({ kind: 'assumed', stat: null, text: sentence });
    }
  }
  return { sections, remarks };
}
