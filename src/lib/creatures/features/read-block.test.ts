import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SEEDED } from '../../../../tests/support/rulings';
import { blankText, type BlockText } from '../block-text';
import { describeReading } from './describe';
import { splitDice } from './dice-in-text';
import { readBlock } from './read-block';

const read = (parts: Partial<BlockText>) => readBlock({ ...blankText(), ...parts });
const action = (text: string, name = 'Gust') => read({ actions: [{ name, text }] }).features[0]!;
const said = (text: string) => describeReading(action(text), 'imperial');
const attackOf = (text: string) => {
  const { does } = action(text);
  return does.kind === 'attack' ? does.attack : undefined;
};
const saveOf = (text: string) => {
  const { does } = action(text);
  return does.kind === 'save' ? does.save : undefined;
};

const HIT = 'Melee Weapon Attack: +6 to hit, reach 10 ft., one target. Hit: ';
const CUT = '8 (1d8 + 4) slashing damage';
const BURN = '7 (2d6) fire damage';
const EACH = 'Each creature in a 30-foot cone must';
const CONE = 'Dexterity Saving Throw: DC 15, each creature in a 30-foot Cone.';

describe('an attack', () => {
  test.each([
    `${HIT}${CUT}.`,
    `Melee Weapon Attack: +6 to hit, reach 10 ft., one target. ${CUT}`,
    `Melee Attack Roll: +6, reach 10 ft. Hit: 8 (1d8 + 4) Slashing damage.`,
    `Melee Attack Roll: +6 (with Advantage at night), reach 10 feet. 8 (1d8+4) Slashing damage.`,
    `*Melee Weapon Attack:* +6 to hit,\nreach 10\u00a0ft., one target. _Hit:_ 1d8 + 4 slashing damage.`,
  ])('is the same however it is worded: %s', (text) => {
    const dice = { terms: [{ count: 1, sides: 8 }], bonus: 4 };
    expect(attackOf(text)).toEqual({
      bonus: 6,
      reach: 10,
      range: null,
      damage: [{ dice, average: 8, type: 'slashing' }],
      instead: [],
      extra: [],
      conditions: [],
      save: null,
    });
  });

  test('that is thrown has a reach and a range, and its bonus can be negative', () => {
    const text = `Melee or Ranged Weapon Attack: −1 to hit, reach 5 ft. or range 20/60 ft., one target. Hit: 1 (1d4 − 1) piercing damage.`;
    expect(attackOf(text)).toMatchObject({
      bonus: -1,
      reach: 5,
      range: { normal: 20, long: 60 },
      damage: [{ dice: { bonus: -1 } }],
    });
  });

  test.each([
    ['1 piercing damage.', '1 piercing'],
    [`${CUT} plus ${BURN}.`, '1d8 + 4 slashing and 2d6 fire'],
    [`${CUT}, plus ${BURN} if it dived.`, '1d8 + 4 slashing, maybe 2d6 fire more'],
    [
      `${CUT}—or 2 (1d4) slashing damage if it is Bloodied—plus ${BURN}.`,
      '1d8 + 4 slashing and 2d6 fire, or 1d4 slashing and 2d6 fire',
    ],
    [
      `${CUT} plus 7 (2d6) fire or cold damage (drake's choice).`,
      '1d8 + 4 slashing and 2d6 fire, or 1d8 + 4 slashing and 2d6 cold',
    ],
    [
      `${CUT}. If the target is Large or smaller and the drake dived, the target takes an extra ${BURN} and has the Prone condition.`,
      '1d8 + 4 slashing, maybe 2d6 fire more, maybe prone',
    ],
    [
      `${CUT}, and the target must make a DC 12 Constitution saving throw, taking ${BURN} on a failed save, or half as much damage on a successful one.`,
      '1d8 + 4 slashing; then DC 12 Con, 2d6 fire or half',
    ],
    [
      `${CUT}. If the target is a creature, it is subjected to the following effect. Wisdom Saving Throw: DC 12. Failure: The target has the Stunned condition.`,
      '1d8 + 4 slashing; then DC 12 Wis, stunned',
    ],
    ['The target is restrained by vines.', 'restrained'],
    [`${CUT}. The target takes ${BURN} at the start of each of its turns.`, '1d8 + 4 slashing'],
    [`${CUT}. A creature reduced to 0 hit points by it is paralyzed.`, '1d8 + 4 slashing'],
    [`${CUT}, and the target can't be charmed for 1 hour.`, '1d8 + 4 slashing'],
  ])('with “%s” deals %s', (hit, words) => expect(said(HIT + hit)).toBe(`+6 to hit, ${words}`));

  test('gives the words for each choice, with a bonus that goes with one', () => {
    const text = `Melee Weapon Attack: +2 to hit (+5 to hit with its rune), reach 5 ft., one target. Hit: ${CUT}, ${BURN} if used with two hands, or ${BURN} with its rune.`;
    expect(attackOf(text)?.instead.map(({ when }) => when)).toEqual([
      'if used with two hands',
      'with its rune (+5 to hit)',
    ]);
  });

  test('restrains for as long as it grapples', () => {
    const text = `${HIT}${CUT}. If the target is Medium or smaller, it is grappled (escape DC 14). Until this grapple ends, the target is restrained.`;
    const held = { lasts: null, escapeDc: 14, when: 'if the target is Medium or smaller' };
    expect(attackOf(text)?.conditions).toEqual([
      { condition: 'grappled', ...held },
      { condition: 'restrained', ...held },
    ]);
  });
});

describe('a save', () => {
  test.each([
    [
      `${EACH} make a DC 15 Dexterity saving throw, taking ${BURN} on a failed save, or half as much damage on a successful one.`,
      '2d6 fire or half',
    ],
    [`${CONE} Failure: ${BURN}. Success: Half damage.`, '2d6 fire or half'],
    [`${CONE.slice(0, -1)}\nFailure: ${BURN}\nSuccess: Half damage`, '2d6 fire or half'],
    [
      `${EACH} make a DC 15 Dexterity saving throw. On a failed save, a creature takes ${BURN} and is knocked prone. On a successful save, it takes half as much damage and isn't knocked prone.`,
      '2d6 fire or half, prone',
    ],
    [
      `${EACH} succeed on a DC 15 Dexterity saving throw or take ${BURN} and be knocked prone. The drake then flies up to half its speed.`,
      '2d6 fire, prone',
    ],
    [
      `${CONE} Failure: The target has the Poisoned condition. While Poisoned, it takes ${BURN} at the start of each of its turns.`,
      'poisoned',
    ],
    [
      `${CONE} First Failure: The target has the Restrained condition. Second Failure: The target has the Petrified condition.`,
      'restrained',
    ],
  ])('“%s” is %s', (text, words) => expect(said(text)).toBe(`DC 15 Dex, 30 ft cone, ${words}`));

  test.each([
    ['Each creature in a 60-foot-long, 5-foot-wide line', { shape: 'line', length: 60 }],
    ['Each creature in a line that is 40 ft. long and 5 ft. wide', { shape: 'line', length: 40 }],
    ['Each creature in a 10-foot-radius, 40-foot-high cylinder', { shape: 'cylinder', length: 10 }],
    ['Each creature within 15 feet of the drake', { shape: 'around', length: 15 }],
    [
      'It picks a point within 90 feet of it. Each creature within 20 feet of that point',
      { shape: 'sphere', length: 20 },
    ],
    ['One creature within 15 feet of the drake', null],
    ['It makes two darts, each of which strikes a target within 60 feet of it. A target', null],
  ])('of “%s” has its area', (who, area) => {
    expect(
      saveOf(`${who} must succeed on a DC 9 Wisdom saving throw or be charmed.`),
    ).toMatchObject({ area });
  });

  test.each([
    ['for 10 minutes.', { kind: 'rounds', rounds: 100 }],
    [
      'for 1 minute. It can repeat the saving throw at the end of each of its turns.',
      { kind: 'save' },
    ],
    ['until the end of its next turn.', { kind: 'turn', edge: 'end', of: 'target' }],
    ['until the start of the drake’s next turn.', { kind: 'turn', edge: 'start', of: 'user' }],
    ['until the song ends.', null],
  ])('that stuns “%s” says how long', (words, lasts) => {
    const save = saveOf(`${EACH} succeed on a DC 9 Wisdom saving throw or be stunned ${words}`);
    expect(save?.conditions).toMatchObject([{ condition: 'stunned', lasts }]);
  });
});

test.each([
  `${HIT}${CUT}. The target also takes ${BURN}.`,
  `${HIT}${CUT} plus [missing] fire damage.`,
  `${HIT}1d8 + 4 + PB slashing damage.`,
  `${HIT}${CUT} if the target is asleep.`,
  `${HIT}${CUT}, or 9 (1d10 + 4) if used with two hands.`,
  `${HIT}${CUT} plus ${BURN}, or 2 (1d4) slashing damage if it is hurt.`,
  `${HIT}9 (999d6) fire damage.`,
  `${HIT}${CUT}. Each creature near the target must succeed on a DC 9 Dexterity saving throw or take ${BURN}.`,
  `${CONE} Failure: If the target is asleep, it dies. Otherwise, it takes ${BURN}.`,
  `${CONE} Failure: ${BURN}. Success: 3 (1d6) fire damage.`,
  `${CONE} Failure: ${BURN}, or 14 (4d6) if it is made of wood.`,
  `Strength or ${CONE} Failure: ${BURN}.`,
  `${EACH} succeed on a DC 15 Dexterity saving throw at the start of each of its turns or take ${BURN}.`,
  `${EACH} succeed on a DC 15 Dexterity saving throw or take damage equal to its level.`,
  'When it is hit, the drake must succeed on a DC 10 Constitution saving throw or fall prone.',
])('what is not certain stays text: %s', (text) => {
  expect(action(text).does).toEqual({ kind: 'text' });
});

test.each([
  ['Gale (Recharge 5–6)', 'Gale', { kind: 'recharge', on: 5 }],
  ['Gale (Recharge 6; Bird Form Only)', 'Gale (Bird Form Only)', { kind: 'recharge', on: 6 }],
  ['Gale (3/Day, or 4/Day in Lair)', 'Gale (4/Day in Lair)', { kind: 'day', uses: 3 }],
  ['Gale (Recharges after a Short or Long Rest)', 'Gale', { kind: 'rest', uses: 1 }],
  ['Gale (1/Turn)', 'Gale (1/Turn)', null],
])('“%s” has its limit', (title, name, limit) => {
  expect(action('', title)).toMatchObject({ name, limit: limit && { ...limit, pool: name } });
});

test.each([
  ['It makes three attacks: one with its beak and two with its claws.', 3],
  ['It makes one Beak attack and two Tentacle attacks. It can replace one attack with Gale.', 3],
  ['It makes two melee attacks or two ranged attacks.', 2],
  ['It makes three melee attacks or two ranged attacks.', null],
  ['It makes 1d4 Claw attacks.', null],
])('the Multiattack “%s” makes %s', (text, attacks) => {
  expect(action(text, 'Multiattack').does).toEqual({ kind: 'multiattack', attacks });
});

test('a drake’s breaths share their recharge, and its other features borrow from its attacks', () => {
  const block = read({
    traits: [
      { name: 'Legendary Resistance (2/Day)', text: '' },
      { name: 'Magic Resistance', text: '' },
      {
        name: 'Dive',
        text: 'If the drake dives 30 feet and then hits it with a claw attack, the target takes an extra 3 (1d6) damage.',
      },
    ],
    actions: [
      { name: 'Claws', text: HIT + CUT },
      {
        name: 'Breaths (Recharge 5-6)',
        text: `It picks one.\nHot Breath. ${CONE} Failure: ${BURN}.\nDull Breath. ${EACH} succeed on a DC 11 Wisdom saving throw or fall unconscious.`,
      },
    ],
    legendaryActions: [{ name: 'Swipe (Costs 2 Actions)', text: 'The drake makes a claw attack.' }],
  });
  const used = block.features.slice(3);
  expect(used.map((one) => [one.key, one.name, describeReading(one, 'imperial')])).toEqual([
    ['actions.0', 'Claws', '+6 to hit, 1d8 + 4 slashing, maybe 1d6 damage more'],
    ['actions.1.0', 'Hot Breath', 'DC 15 Dex, 30 ft cone, 2d6 fire · recharge 5–6'],
    ['actions.1.1', 'Dull Breath', 'DC 11 Wis, 30 ft cone, unconscious · recharge 5–6'],
    ['legendaryActions.0', 'Swipe', '+6 to hit, 1d8 + 4 slashing, maybe 1d6 damage more · costs 2'],
  ]);
  expect(used.map(({ limit }) => limit?.pool)).toEqual([
    undefined,
    'Breaths',
    'Breaths',
    undefined,
  ]);
  expect(block).toMatchObject({
    legendaryResistance: 2,
    legendaryActions: 3,
    magicResistance: true,
    evasion: false,
  });
});

const WEAPONS = ['bludgeoning', 'piercing', 'slashing'];
const NONMAGICAL = { types: WEAPONS, when: 'from nonmagical attacks' };
test.each([
  ['Fire, Cold', [{ types: ['fire', 'cold'], when: null }]],
  [
    'fire; bludgeoning, piercing, and slashing from nonmagical attacks',
    [{ types: ['fire'], when: null }, NONMAGICAL],
  ],
  [
    'fire, bludgeoning, piercing and slashing from nonmagical attacks',
    [{ types: ['fire'], when: null }, NONMAGICAL],
  ],
  ['nonmagical slashing', [{ types: ['slashing'], when: 'nonmagical' }]],
  [
    'damage from spells',
    [{ types: expect.arrayContaining(['force']), when: 'damage from spells' }],
  ],
  ['Poison; Poisoned', [{ types: ['poison'], when: null }]],
  ['none', []],
])('resistance to “%s” is read', (resistances, expected) => {
  expect(read({ resistances }).defenses).toEqual(
    expected.map((one) => ({ kind: 'resistance', ...one })),
  );
});

test('dice are picked out of any text', () => {
  const pieces = splitDice(
    'A D20 Test: 7 (2d6 − 1), a d8, or 1d4 - 5-foot steps. And 3d and 900d6.',
  );
  expect(pieces.filter(({ dice }) => dice).map(({ text }) => text)).toEqual([
    '(2d6 − 1)',
    'd8',
    '1d4',
  ]);
});

const SCRAPS = [
  ...[
    HIT,
    CUT,
    BURN,
    EACH,
    CONE,
    ' plus ',
    ', or ',
    ' if ',
    ' and ',
    '. ',
    ', ',
    ' ',
    '\n',
    '(',
    '9',
  ],
  ...[
    'Failure: ',
    'Hot Breath. ',
    'the target is prone',
    ' makes two ',
    'fire',
    '1d6 + ',
    'Aa',
    ':',
  ],
];
const scraps = fc
  .array(fc.constantFrom(...SCRAPS), { minLength: 1, maxLength: 8 })
  .map((all) => all.join(''));

test('any text is read without a fault, and loses nothing when its dice are picked out', () => {
  fc.assert(
    fc.property(fc.oneof(scraps, fc.string()), (text) => {
      expect(JSON.stringify(attackOf(HIT + text) ?? {})).not.toMatch(/"(bonus|average|dc)":null/);
      expect(
        splitDice(text)
          .map((piece) => piece.text)
          .join(''),
      ).toBe(text);
    }),
    SEEDED,
  );
});

test('a text eight times as long takes about eight times as long to read', () => {
  function time(start: string, scrap: string, length: number) {
    const text = start + scrap.repeat(Math.ceil(length / scrap.length));
    const features = ['Gust', 'Multiattack'].map((name) => ({ name, text }));
    const runs = [1, 2, 3].map(() => {
      const from = process.cpuUsage();
      read({ resistances: text, traits: features });
      splitDice(text);
      return process.cpuUsage(from).user / 1000;
    });
    return Math.min(...runs);
  }
  const starts = fc.constantFrom('', HIT, HIT + CUT, `${CONE} Failure: ${BURN}`);
  fc.assert(
    fc.property(starts, scraps, (start, scrap) => {
      // A square would be 64 times. The constant covers texts that are read too fast to time.
      expect(time(start, scrap, 48_000)).toBeLessThan(time(start, scrap, 6000) * 24 + 40);
    }),
    { ...SEEDED, numRuns: 25, endOnFailure: true },
  );
}, 60_000);
