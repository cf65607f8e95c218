/** The one reader of a stat block's prose. What it cannot read for certain stays text. */
import { SECTIONS, type BlockText, type Feature, type Section } from '../block-text';
import { readSpells } from '../spells/read-spells';
import { isAttack, readAttack } from './attack';
import { readDefenses } from './defenses';
import { countAttacks } from './multiattack';
import { splitParts } from './parts';
import { tidy } from './prose';
import type { Does, ReadBlock, ReadFeature } from './reading';
import { actionsByName, readCharge, resolve, withCharges } from './references';
import { readForcedSave } from './save';
import { readTitle } from './title';

const TEXT: Does = { kind: 'text' };
/** What an importer writes for a number that it could not work out. */
const MISSING = '[missing]';
const USUAL_LEGENDARY_ACTIONS = 3;

function readDoes({ name, text }: Feature): Does {
  const prose = tidy(text);
  if (/^multiattack/i.test(name)) return { kind: 'multiattack', attacks: countAttacks(prose) };
  if (prose.includes(MISSING)) return TEXT;
  if (isAttack(prose)) {
    const attack = readAttack(prose);
    return attack ? { kind: 'attack', attack } : TEXT;
  }
  // A charge's damage is offered on its attack, and so only its save is read here.
  const save = readForcedSave(readCharge(prose)?.rest ?? prose);
  return save ? { kind: 'save', save } : TEXT;
}

function readFeature(feature: Feature, section: Section, index: number): ReadFeature[] {
  const { name, limit, cost } = readTitle(feature.name);
  const key = `${section}.${index}`;
  const shared = {
    section,
    limit: limit && { ...limit, pool: name },
    cost: section === 'legendaryActions' ? cost : 0,
  };
  const parts = splitParts(feature.text).map((part, at) => ({
    ...shared,
    ...part,
    key: `${key}.${at}`,
    does: readDoes(part),
  }));
  if (parts.some(({ does }) => does.kind !== 'text')) return parts;
  return [{ ...shared, key, name, text: feature.text, does: readDoes(feature) }];
}

export const legendaryActionsOf = (text: BlockText): number =>
  text.legendaryActions.length > 0 ? (text.legendaryUses ?? USUAL_LEGENDARY_ACTIONS) : 0;

export function readBlock(text: BlockText): ReadBlock {
  const own = withCharges(
    SECTIONS.flatMap((section) =>
      text[section].flatMap((feature, index) => readFeature(feature, section, index)),
    ),
  );
  const actions = actionsByName(own);
  const features = own.flatMap((feature) => resolve(feature, actions));
  const trait = (name: RegExp): ReadFeature | undefined =>
    features.find((feature) => feature.section === 'traits' && name.test(feature.name));
  const resists = trait(/^legendary resistance/i)?.limit;
  return {
    features,
    spells: readSpells(features, text.challenge),
    defenses: readDefenses(text),
    magicResistance: trait(/^(?:greater )?magic resistance$/i) !== undefined,
    evasion: trait(/^evasion$/i) !== undefined,
    legendaryResistance: resists && resists.kind !== 'recharge' ? resists.uses : 0,
    legendaryActions: legendaryActionsOf(text),
  };
}

/** Looks up what was read from a block's feature: one thing, or one for each of its choices. */
export function readingsIn(block: ReadBlock): (section: Section, index: number) => ReadFeature[] {
  const byPlace = new Map<string, ReadFeature[]>();
  for (const feature of block.features) {
    const place = feature.key.split('.', 2).join('.');
    if (!byPlace.get(place)?.push(feature)) byPlace.set(place, [feature]);
  }
  return (section, index) => byPlace.get(`${section}.${index}`) ?? [];
}
