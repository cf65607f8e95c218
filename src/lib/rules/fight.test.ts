import { describe, expect, test } from 'vitest';
import { attackEdge } from './attack-edge';
import { damageTaken, treatsAlike } from './damage';
import { afterDamage, afterDeathSave, deathSaveOf } from './dying';
import { saveHindrance, shareAfterSave } from './saves';

describe('an attack', () => {
  const PLAIN = { attacker: [], target: [], exhaustion: 0, grappledByAnother: false, close: true };

  test.each([
    [{}, 'normal'],
    ...['blinded', 'paralyzed', 'petrified', 'restrained', 'stunned', 'unconscious', 'prone'].map(
      (name) => [{ target: [name] }, 'advantage'],
    ),
    ...['blinded', 'frightened', 'poisoned', 'prone', 'restrained'].map((name) => [
      { attacker: [name] },
      'disadvantage',
    ]),
    [{ attacker: ['invisible'] }, 'advantage'],
    [{ target: ['invisible'] }, 'disadvantage'],
    [{ target: ['prone'], close: false }, 'disadvantage'],
    [{ target: ['unconscious'], close: false }, 'normal'],
    [{ target: ['stunned', 'blinded'], attacker: ['poisoned'] }, 'normal'],
    [{ target: ['charmed', 'grappled'], attacker: ['deafened'] }, 'normal'],
    [{ grappledByAnother: true }, 'normal'],
    [{ exhaustion: 2 }, 'normal'],
    [{ exhaustion: 3 }, 'disadvantage'],
  ])('in 2014, with %j, is %s', (given, edge) => {
    expect(attackEdge({ ...PLAIN, ...given }, '2014')).toMatchObject({ edge, penalty: 0 });
  });

  test('in 2024 has disadvantage in another’s grip, and −2 for each level of exhaustion', () => {
    expect(attackEdge({ ...PLAIN, grappledByAnother: true }, '2024').edge).toBe('disadvantage');
    expect(attackEdge({ ...PLAIN, exhaustion: 3 }, '2024')).toMatchObject({
      edge: 'normal',
      penalty: 6,
    });
  });

  test.each([
    ['paralyzed', true, true],
    ['unconscious', true, true],
    ['paralyzed', false, false],
    ['stunned', true, false],
  ])('on the %s, within 5 ft: %s, is critical: %s', (name, close, critical) => {
    expect(attackEdge({ ...PLAIN, target: [name], close }, '2014').critical).toBe(critical);
  });
});

describe('a save', () => {
  test.each([
    ['dex', ['paralyzed'], { fails: 'paralyzed' }],
    ['str', ['stunned'], { fails: 'stunned' }],
    ['wis', ['paralyzed'], { fails: null, disadvantage: false }],
    ['dex', ['restrained'], { fails: null, disadvantage: true }],
    ['str', ['restrained'], { disadvantage: false }],
  ])('of %s while %j', (ability, conditions, hindrance) => {
    expect(saveHindrance({ ability, conditions, exhaustion: 0 }, '2014')).toMatchObject(hindrance);
  });

  test.each([
    ['dex', true, false, ['all', 'half']],
    ['dex', false, false, ['all', 'none']],
    ['dex', true, true, ['half', 'none']],
    ['dex', false, true, ['all', 'none']],
    ['con', true, true, ['all', 'half']],
  ])('of %s, for half: %s, with Evasion: %s, leaves %j', (ability, half, evasion, shares) => {
    expect([false, true].map((saved) => shareAfterSave({ ability, half }, saved, evasion))).toEqual(
      shares,
    );
  });
});

describe('damage', () => {
  const against = (kinds, ...types) => kinds.map((kind) => ({ kind, types, when: null }));

  test.each([
    ['half', ['resistance'], 17],
    ['all', ['resistance', 'resistance'], 35],
    ['half', ['vulnerability'], 70],
    ['all', ['resistance', 'vulnerability'], 70],
    ['all', ['immunity', 'vulnerability'], 0],
    ['none', [], 0],
  ])('of 71 lightning, %s of it, against %j, is %i', (share, kinds, taken) => {
    const dealt = [{ amount: 71, type: 'lightning' }];
    expect(damageTaken(dealt, against(kinds, 'lightning'), share)).toBe(taken);
  });

  test('is rounded once for each type', () => {
    const dealt = ['fire', 'fire', 'cold', 'acid'].map((type) => ({ amount: 5, type }));
    expect(damageTaken(dealt, [], 'half')).toBe(5 + 2 + 2);
  });

  test('needs a figure for each type only where a defense tells them apart', () => {
    const fire = against(['resistance'], 'fire');
    expect([treatsAlike(['cold', 'acid'], fire), treatsAlike(['cold', 'fire'], fire)]).toEqual([
      true,
      false,
    ]);
  });
});

describe('hit points', () => {
  const dying = (successes, failures) => ({ kind: 'dying', successes, failures });
  const [DEAD, STABLE] = [{ kind: 'dead' }, { kind: 'stable' }];

  test.each([
    [{ hp: 20, temp: 5 }, { amount: 3 }, { hp: 20, temp: 2, down: null }],
    [{ hp: 20, temp: 5 }, { amount: 12 }, { hp: 13, temp: 0, down: null }],
    [{ hp: 20 }, { amount: 20, character: false }, { hp: 0, down: DEAD }],
    [{ hp: 20 }, { amount: 59, critical: true }, { hp: 0, down: dying(0, 0) }],
    [{ hp: 20 }, { amount: 60 }, { down: DEAD }],
    [{ hp: 20, temp: 1 }, { amount: 60 }, { down: dying(0, 0) }],
    [{ hp: 0, down: dying(2, 0) }, { amount: 1 }, { down: dying(2, 1) }],
    [{ hp: 0, down: dying(0, 0) }, { amount: 1, critical: true }, { down: dying(0, 2) }],
    [{ hp: 0, down: dying(0, 1) }, { amount: 1, critical: true }, { down: DEAD }],
    [{ hp: 0, down: dying(0, 0) }, { amount: 40 }, { down: DEAD }],
    [{ hp: 0, down: dying(0, 2) }, { amount: 0 }, { down: dying(0, 2) }],
    [{ hp: 0, down: STABLE }, { amount: 1 }, { down: dying(0, 1) }],
    [{ hp: null }, { amount: 999, character: false }, { hp: null, down: null }],
  ])('of 40 at most: %j, hit by %j', (vitals, blow, after) => {
    const whole = { critical: false, character: true, maxHp: 40, ...blow };
    expect(afterDamage({ temp: 0, down: null, ...vitals }, whole)).toMatchObject(after);
  });

  test.each([
    [dying(0, 0), 10, dying(1, 0)],
    [dying(0, 0), 9, dying(0, 1)],
    [dying(1, 0), 1, dying(1, 2)],
    [dying(0, 1), 1, DEAD],
    [dying(2, 2), 15, STABLE],
    [dying(2, 2), 2, DEAD],
    [dying(0, 2), 20, null],
  ])('%j, and a death save of %i', (down, face, after) => {
    expect(afterDeathSave(down, deathSaveOf(face, face))).toEqual(after);
  });
});
