import type { Feature } from '$lib/creatures/block-text';
import { ok } from '$lib/core/result';
import type { Block, Tool } from './block';
import { immunities } from './immunities';
import { speeds } from './speeds';
import { legendaryUsesIn, type Draft } from './text/draft';
import { AFTER_REST, costs, limited, perDay, recharge } from './text/limits';
import {
  damageLine,
  entriesOf,
  savesOf,
  SENSES,
  sensesLine,
  skillsLine,
  unbracketed,
} from './text/lines';
import { prose } from './text/prose';
import { savesInFields, sections, sharedText } from './text/shared-fields';
import {
  abilities,
  at,
  code,
  hasAny,
  items,
  number,
  proficiency,
  skills,
  stated,
  text,
  unwrap,
} from './values';

function limitOf(usage: unknown): string {
  const [kind, amount] = [code(at(usage, 'type')), at(usage, 'param')];
  if (kind === 'perday') return perDay(amount);
  if (kind === 'rechargeafterrest') return AFTER_REST;
  return kind.startsWith('recharge') ? recharge(amount) : '';
}

const kindOf = (action: unknown): string =>
  /^(bonus|reaction|legendary|lair)/.exec(code(at(action, 'action_type')))?.[0] ?? 'action';

/** Version 2 gives a legendary cost to actions of every kind. */
function feature(entry: unknown): Feature {
  const isLegendary = kindOf(entry) === 'legendary';
  const name = limited(
    prose(at(entry, 'name')),
    prose(at(entry, 'limited_to_form')),
    limitOf(at(entry, 'usage_limits')),
    isLegendary ? costs(at(entry, 'legendary_action_cost')) : '',
  );
  return { name, text: prose(at(entry, 'desc')) };
}

const firstVersion = (monster: unknown): Draft => ({
  ...sharedText(monster),
  ...sections((key) => items(at(monster, key)).map(feature)),
  armor: unbracketed(at(monster, 'armor_desc')),
  saves: savesInFields(monster),
  skills: skillsLine(entriesOf(at(monster, 'skills'))),
  senses: prose(at(monster, 'senses')),
  legendaryUses: legendaryUsesIn(text(at(monster, 'legendary_desc'))),
});

/** It lists actions of all kinds together, by name, each with its place in the printed block. */
function secondVersion(monster: unknown): Draft {
  const place = (action: unknown): number => number(at(action, 'order_in_statblock')) ?? 0;
  const all = items(at(monster, 'actions')).sort((a, b) => place(a) - place(b));
  const ofKind = (kind: string): Feature[] =>
    all.filter((one) => kindOf(one) === kind).map(feature);
  const defenses = (key: string): string => {
    const all = at(monster, 'resistances_and_immunities') ?? monster;
    return damageLine(text(at(all, `${key}_display`)) || at(all, key));
  };
  const senses = SENSES.map((sense) => {
    const range = number(at(monster, `${sense}_range`));
    return range ? `${sense} ${range} ft.` : '';
  });
  return {
    ...sharedText(monster),
    armor: unbracketed(at(monster, 'armor_detail')),
    saves: savesOf(entriesOf(at(monster, 'saving_throws'))),
    skills: skillsLine(entriesOf(at(monster, 'skill_bonuses'))),
    vulnerabilities: defenses('damage_vulnerabilities'),
    resistances: defenses('damage_resistances'),
    damageImmunities: defenses('damage_immunities'),
    senses: sensesLine(senses, at(monster, 'passive_perception')),
    initiative: at(monster, 'initiative_bonus'),
    traits: items(at(monster, 'traits')).map(feature),
    actions: ofKind('action'),
    bonusActions: ofKind('bonus'),
    reactions: ofKind('reaction'),
    legendaryActions: ofKind('legendary'),
    lairActions: ofKind('lair'),
  };
}

/** Version 2 gathers into records much that version 1 has at the top. */
const read = (monster: unknown): Block => ({
  size: text(unwrap(at(monster, 'size'), 'key', 'name')),
  type: text(unwrap(at(monster, 'type'), 'key', 'name')),
  ...speeds(unwrap(monster, 'speed_all', 'speed')),
  abilities: abilities(at(monster, 'ability_scores') ?? monster),
  ac: stated(at(monster, 'armor_class')),
  hp: stated(at(monster, 'hit_points')),
  immunities: immunities(
    at(at(monster, 'resistances_and_immunities') ?? monster, 'condition_immunities'),
  ),
  proficiency: proficiency(unwrap(monster, 'challenge_rating', 'challenge_rating_decimal')),
  ...skills((skill) => at(unwrap(monster, 'skill_bonuses', 'skill_bonuses_all', 'skills'), skill)),
  text: hasAny(monster, 'ability_scores') ? secondVersion(monster) : firstVersion(monster),
});

export const open5e: Tool = {
  name: 'Open5e',
  recognises: (entry) =>
    hasAny(entry, 'slug', 'key', 'document', 'document__slug') &&
    hasAny(entry, 'hit_points', 'armor_class', 'ability_scores', 'challenge_rating'),
  reader: () => (entry) => ok(read(entry)),
};
