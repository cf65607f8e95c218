/** For tests: the drake's whole stat block, as it is printed and as each tool would write it. */
import type { BlockText } from '$lib/creatures/block-text';
import * as numbers from '../samples';

const RESISTANCE = 'If the drake fails a saving throw, it can choose to succeed instead.';
const BITE =
  'Melee Weapon Attack: +7 to hit, reach 10 ft., one target. Hit: 15 (2d10 + 4) piercing damage plus 3 (1d6) thunder damage.';
const BREATH =
  'Each creature in a 30-foot cone must make a DC 14 Dexterity saving throw, taking 28 (8d6) lightning damage on a failed save, or half as much damage on a successful one.';
const [VEER, FURL, GUST] = ['It turns about.', 'It folds its wings.', 'It makes a bite attack.'];
const PHYSICAL = 'bludgeoning, piercing, and slashing from nonmagical attacks';

export const TEXT: BlockText = {
  type: 'dragon (storm), unaligned',
  armor: 'natural armor',
  hitDice: '12d10 + 36',
  speeds: 'swim 40 ft.',
  skills: 'Athletics +7, Perception +3',
  vulnerabilities: 'acid',
  resistances: `cold; ${PHYSICAL}`,
  damageImmunities: 'lightning, thunder',
  senses: 'darkvision 60 ft., passive Perception 13',
  languages: 'Auran, Draconic',
  traits: [{ name: 'Legendary Resistance (2/Day)', text: RESISTANCE }],
  actions: [
    { name: 'Bite', text: BITE },
    { name: 'Squall Breath (Recharge 5–6)', text: BREATH },
  ],
  bonusActions: [{ name: 'Veer (3/Day)', text: VEER }],
  reactions: [{ name: 'Furl (Recharges after a Short or Long Rest)', text: FURL }],
  legendaryActions: [{ name: 'Snap (Costs 2 Actions)', text: GUST }],
  lairActions: [],
  saves: { dex: 5, con: 6 },
  initiative: 5,
  challenge: 6,
  legendaryUses: 2,
};

const entries = (name: string, ...entries: string[]): object => ({ name, entries });

export const fiveETools = {
  ...numbers.fiveETools,
  alignment: ['U'],
  ac: [{ ac: 16, from: ['natural armor'] }],
  speed: { ...numbers.fiveETools.speed, swim: 40 },
  save: { dex: '+5', con: '+6' },
  skill: { perception: '+3', athletics: '+7' },
  vulnerable: ['acid'],
  resist: [
    'cold',
    { resist: ['bludgeoning', 'piercing', 'slashing'], note: 'from nonmagical attacks' },
  ],
  immune: ['lightning', 'thunder'],
  senses: ['{@sense darkvision} 60 ft.'],
  passive: 13,
  languages: ['Auran', 'Draconic'],
  initiative: { proficiency: 1 },
  trait: [entries('Legendary Resistance (2/Day)', RESISTANCE)],
  action: [
    entries(
      'Bite',
      '{@atk mw} {@hit 7} to hit, reach 10 ft., one target. {@h}15 ({@damage 2d10 + 4}) piercing damage plus 3 ({@damage 1d6}) thunder damage.',
    ),
    entries('Squall Breath {@recharge 5}', BREATH.replace('DC 14', '{@dc 14}')),
  ],
  bonus: [entries('Veer (3/Day)', VEER)],
  reaction: [entries('Furl (Recharges after a Short or Long Rest)', FURL)],
  legendaryActions: 2,
  legendary: [entries('Snap (Costs 2 Actions)', GUST)],
};

const content = (Name: string, Content: string, Usage = ''): object => ({ Name, Content, Usage });

export const improvedInitiative = {
  ...numbers.improvedInitiative,
  Type: 'Large dragon (storm), unaligned',
  AC: { Value: 16, Notes: '(natural armor)' },
  Speed: ['30 ft.', 'fly 80 ft. (hover)', 'swim 40 ft.'],
  InitiativeModifier: 3,
  Saves: [
    { Name: 'Dex', Modifier: 5 },
    { Name: 'Constitution', Modifier: 6 },
  ],
  Skills: [
    { Name: 'Athletics', Modifier: 7 },
    { Name: 'Perception', Modifier: 3 },
  ],
  DamageVulnerabilities: ['Acid'],
  DamageResistances: ['cold', 'bludgeoning', 'piercing', 'and slashing from nonmagical attacks'],
  DamageImmunities: ['lightning', 'thunder'],
  Senses: ['darkvision 60 ft.', 'passive Perception 13'],
  Languages: ['Auran', 'Draconic'],
  Traits: [content('Legendary Resistance', RESISTANCE, '2/Day')],
  Actions: [
    content('Bite.', BITE.replace(/Melee Weapon Attack:|Hit:/g, '*$&*')),
    content('Squall Breath (Recharge 5-6)', BREATH),
  ],
  BonusActions: [content('Veer', VEER, '(3/Day)')],
  Reactions: [content('Furl (Recharges after a Short or Long Rest)', FURL)],
  LegendaryActions: [
    content('', 'The drake can take 2 legendary actions.'),
    content('Snap (Costs 2 Actions)', GUST),
  ],
};

const desc = (name: string, desc: string, rest = {}): object => ({ name, desc, ...rest });
const head = { subtype: 'storm', alignment: 'unaligned', hit_dice: '12d10+36' };

export const open5eV1 = {
  ...numbers.open5eV1,
  ...head,
  armor_desc: 'natural armor',
  speed: { ...numbers.open5eV1.speed, swim: 40 },
  ...{ strength_save: null, dexterity_save: 5, constitution_save: 6 },
  skills: { athletics: 7, perception: 3 },
  damage_vulnerabilities: 'acid',
  damage_resistances: `cold, ${PHYSICAL}`,
  damage_immunities: 'lightning, thunder',
  senses: TEXT.senses,
  languages: TEXT.languages,
  special_abilities: [desc('Legendary Resistance (2/Day)', RESISTANCE)],
  actions: [
    desc('Bite', BITE.replace('Hit:', '_Hit:_')),
    desc('Squall Breath (Recharge 5-6)', BREATH),
  ],
  bonus_actions: [desc('Veer (3/Day)', VEER)],
  reactions: [desc('Furl (Recharges after a Short or Long Rest)', FURL)],
  legendary_desc: 'The drake can take 2 legendary actions.',
  legendary_actions: [desc('Snap (Costs 2 Actions)', GUST)],
};

const kind = (action_type: string, type = '', param?: number): object => ({
  action_type,
  usage_limits: type ? { type, param } : null,
  legendary_action_cost: 2,
});

export const open5eV2 = {
  ...numbers.open5eV2,
  ...head,
  armor_detail: 'natural armor',
  speed: { ...numbers.open5eV2.speed, swim: 40 },
  saving_throws: { dexterity: 5, constitution: 6 },
  skill_bonuses: { athletics: 7, perception: 3 },
  resistances_and_immunities: {
    ...numbers.open5eV2.resistances_and_immunities,
    damage_vulnerabilities: [{ name: 'Acid' }],
    damage_resistances: [{ name: 'Cold' }, { name: 'Piercing' }],
    damage_resistances_display: TEXT.resistances,
    damage_immunities_display: 'lightning, thunder',
  },
  ...{ darkvision_range: 60, truesight_range: null, passive_perception: 13, initiative_bonus: 5 },
  languages: { as_string: TEXT.languages },
  traits: open5eV1.special_abilities,
  actions: [
    desc('Squall Breath', BREATH, {
      ...kind('ACTION', 'RECHARGE_ON_ROLL', 5),
      order_in_statblock: 1,
    }),
    desc('Bite', BITE, { ...kind('ACTION'), order_in_statblock: 0 }),
    desc('Furl', FURL, kind('REACTION', 'RECHARGE_AFTER_REST')),
    desc('Snap', GUST, kind('LEGENDARY_ACTION')),
    desc('Veer', VEER, kind('BONUS_ACTION', 'PER_DAY', 3)),
  ],
};

export const fiveEDatabase = {
  ...numbers.fiveEDatabase,
  ...{ ...head, hit_dice: '12d10', hit_points_roll: '12d10+36' },
  speed: { ...numbers.fiveEDatabase.speed, swim: '40 ft.' },
  proficiencies: Object.entries({
    ...{ 'Saving Throw: DEX': 5, 'Saving Throw: CON': 6 },
    ...{ 'Skill: Athletics': 7, 'Skill: Perception': 3 },
  }).map(([name, value]) => ({ value, proficiency: { name } })),
  damage_vulnerabilities: ['acid'],
  damage_resistances: ['cold', PHYSICAL],
  damage_immunities: ['lightning', 'thunder'],
  senses: { darkvision: '60 ft.', passive_perception: 13 },
  languages: TEXT.languages,
  special_abilities: [
    desc('Legendary Resistance', RESISTANCE, { usage: { type: 'per day', times: 2 } }),
  ],
  actions: [
    desc('Bite', BITE),
    desc('Squall Breath', BREATH, { usage: { type: 'recharge on roll', min_value: 5 } }),
  ],
  bonus_actions: [desc('Veer', VEER, { usage: { type: 'per day', times: 3 } })],
  reactions: [
    desc('Furl', FURL, { usage: { type: 'recharge after rest', rest_types: ['short', 'long'] } }),
  ],
  legendary_actions: open5eV1.legendary_actions,
};

export const foundryItem = (name: string, words: string, activity?: object, own = {}): object => ({
  _id: name.toLowerCase(),
  name,
  type: 'feat',
  system: {
    description: { value: `<p>${words}</p>` },
    activities: activity ? { a: { _id: 'a', activation: { type: 'action' }, ...activity } } : {},
    ...own,
  },
});
const uses = (max: string, period: string, formula = ''): object => ({
  uses: { max, recovery: [{ period, formula }] },
});
const die = (number: number, denomination: number, type: string): object => ({
  number,
  denomination,
  types: [type],
});
const { system } = numbers.foundry;

export const foundry = {
  ...numbers.foundry,
  system: {
    abilities: {
      ...system.abilities,
      dex: { value: 14, proficient: 1 },
      con: { value: 17, proficient: 1 },
    },
    attributes: {
      ...system.attributes,
      hp: { max: 102, formula: '12d10 + 36' },
      movement: { ...system.attributes.movement, swim: 40 },
      senses: { ranges: { darkvision: 60 } },
      init: { bonus: '@prof' },
    },
    details: { cr: 6, type: { value: 'dragon', subtype: 'Storm' }, alignment: 'Unaligned' },
    skills: { ath: { value: 1 }, prc: { value: 1 } },
    traits: {
      ...system.traits,
      dv: { value: ['acid'] },
      dr: { value: ['slashing', 'cold', 'piercing', 'bludgeoning'], bypasses: ['mgc'] },
      di: { value: ['lightning', 'thunder'] },
      languages: { value: ['auran'], custom: 'Draconic' },
    },
    resources: { legact: { max: 2 }, legres: { max: 2 } },
  },
  items: [
    foundryItem('Legendary Resistance', RESISTANCE),
    {
      ...foundryItem(
        'Bite',
        '[[/attack extended]]. [[/damage average extended]].',
        { type: 'attack', damage: { includeBase: true, parts: [die(1, 6, 'thunder')] } },
        {
          type: { value: 'natural' },
          range: { reach: 10 },
          damage: { base: die(2, 10, 'piercing') },
        },
      ),
      type: 'weapon',
    },
    foundryItem(
      'Squall Breath',
      BREATH.replace('30', '[[lookup @target.template.size activity=a]]')
        .replace('DC 14 Dexterity', '[[/save]]')
        .replace('28 (8d6) lightning', '[[/damage average]]'),
      {
        type: 'save',
        save: { ability: ['dex'], dc: { calculation: 'con', formula: '11' } },
        damage: { parts: [die(8, 6, 'lightning')] },
        target: { template: { type: 'cone', size: '30' } },
      },
      uses('1', 'recharge', '5'),
    ),
    foundryItem('Veer', VEER, { activation: { type: 'bonus' }, ...uses('@prof', 'day') }),
    foundryItem('Furl', FURL, { activation: { type: 'reaction' } }, uses('1', 'sr')),
    foundryItem('Snap', 'It makes a [[/item .bite]]{bite} attack.', {
      activation: { type: 'legendary', value: 2 },
    }),
  ],
};
