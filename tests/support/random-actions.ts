/** Any action at all, aimed at whatever a battle holds, for property tests. */
import fc from 'fast-check';
import type { Battle } from '../../src/lib/battle/battle';
import type { Action } from '../../src/lib/battle/decide';
import { conditionsOf } from '../../src/lib/battle/effects/effect';
import { packShip } from '../../src/lib/battle/ships/packed';
import { CONDITIONS } from '../../src/lib/rules/conditions';
import { CRITICALS } from '../../src/lib/rules/ships/critical';
import { ROSTER } from '../../src/lib/rules/ships/roster';
import { shares, SUBSYSTEMS } from '../../src/lib/rules/ships/subsystems';
import { CAUSES, FIELDS } from '../../src/lib/rules/ships/trouble';
import { SIZES } from '../../src/lib/rules/sizes';
import { EDITIONS, FALL_RATES } from '../../src/lib/rules/settings';
import { readyMade } from '../../src/lib/battle/effects/ready-made';
import {
  BARB,
  BITE,
  HEDGE_WIZARD,
  SHRIEK,
  SPELLS,
  SNAP,
  SQUALL,
  STORM_DRAKE,
  TALONS,
  WHEEL,
} from './blocks';
import { DRAGON, Play, stats } from './play';

/** Each step of a game is a handful of numbers, which pick an action and its details. */
export const games = fc.array(fc.array(fc.nat(9999), { minLength: 8, maxLength: 8 }), {
  minLength: 60,
  maxLength: 120,
});

export const crowdedSky = (rules = {}) =>
  new Play(rules)
    .ship('cruzado', 'Cruzado', 1500)
    .ship('tender', 'Helios Tender', 900)
    .add('dragon', { stats: { ...DRAGON, hp: 900 }, text: STORM_DRAKE }, 3000)
    .add(
      'hero',
      { stats: stats({ str: 16, weight: 180, ac: 15 }), side: 'party', text: HEDGE_WIZARD },
      1900,
    )
    .creature('imp', stats({ size: 'tiny', fly: null }), 700)
    .creature('marine', stats({ fly: 0 }), 0, 'cruzado')
    .creature('knight', stats({ fly: null, walk: 30 }))
    .creature('thief', stats({ fly: 0 }), 0)
    .creature('eagle', stats({ size: 'large', str: 16 }), 0)
    .do(
      { type: 'grapple', creature: 'eagle', target: 'thief' },
      { type: 'move', id: 'eagle', to: 2200 },
      { type: 'release', creature: 'thief' },
      { type: 'ride', creature: 'knight', mount: 'dragon' },
      {
        type: 'addCreatures',
        creatures: ['h1', 'h2', 'h3'].map((id) => ({ id, name: 'Harpy', stats: stats() })),
        altitude: 2500,
      },
      { type: 'identify', id: 'knight', side: 'party' },
      { type: 'addCounter', creature: 'hero', name: 'Ki', max: 3 },
      { type: 'damage', ship: 'tender', amount: 42, system: 'crew' },
      { type: 'critical', ship: 'tender', result: 'smoke' },
      { type: 'critical', ship: 'cruzado', result: 'smoke' },
      { type: 'deplete', ship: 'cruzado', amount: 60 },
      { type: 'deplete', ship: 'tender', amount: 30 },
      { type: 'mark', ship: 'cruzado', trouble: 'miscalibrated', what: 'Helm' },
      { type: 'mark', ship: 'tender', trouble: 'depleted', what: 'Shot' },
    ).battle;

const times = (count: number, ...types: string[]) => Array(count).fill(types).flat();

/** Ways to play, as the actions that each favours over the rest. */
export const STYLES = {
  anything: [
    ...times(5, 'nextTurn', 'nextTurn', 'answer', 'grapple', 'release', 'addCondition', 'damage'),
    ...times(2, 'mend', 'stopgap', 'clearCritical', 'transferReserve'),
  ],
  turns: [
    ...times(130, 'nextTurn'),
    ...times(10, 'setInitiative', 'setInitiative', 'addCondition', 'addCondition', 'release'),
    ...times(3, 'takeTurn', 'remove', 'addCreatures', 'lose', 'answer', 'ride', 'grapple'),
  ],
  fight: [
    ...times(40, 'nextTurn', 'attack', 'answer'),
    ...times(12, 'callSave', 'hurt', 'addEffect', 'deathSave'),
    ...times(4, 'heal', 'giveTemp', 'setLife', 'ride', 'setInitiative', 'takeLanding'),
  ],
  rounds: [
    ...times(30, 'nextRound', 'addCondition'),
    ...times(8, 'endTurn', 'takeTurn', 'featherFall', 'fallOnto', 'move', 'move', 'answer'),
    ...times(4, 'endCondition', 'release', 'ride', 'overboard', 'takeLanding', 'setMagic'),
  ],
};

export function randomAction(
  battle: Battle,
  numbers: number[],
  id: string,
  favoured = STYLES.anything,
): Action {
  let used = 0;
  const upTo = (most: number) => numbers[used++ % numbers.length] % (most + 1);
  const pick = <T>(items: readonly T[]): T => items[upTo(Math.max(items.length - 1, 0))];
  const key = (entities: object) => pick(Object.keys(entities).sort()) ?? 'nothing';
  const ship = () => key(battle.ships);
  const creature = () => key(battle.creatures);
  const attached = (kind: string) =>
    Object.values(battle.creatures).find(({ on }) => on?.kind === kind)?.id ?? creature();
  const anyone = () => key({ ...battle.ships, ...battle.creatures });
  const yes = () => upTo(1) === 1;
  const system = () => pick([null, ...SUBSYSTEMS]);
  const hit = () => ({ amount: upTo(120), system: system() });
  const service = () => ({ tender: ship(), ship: ship() });
  const mark = () => ({
    ship: ship(),
    trouble: pick(['depleted', 'miscalibrated']),
    what: pick(['Helm', 'Shot']),
  });
  const identity = { name: id, side: 'enemy', hidden: false };
  const someStats = () =>
    stats({ size: pick(SIZES), fly: pick([0, null, 50]), str: upTo(20), hover: upTo(5) === 0 });

  const d20s = () => [1 + upTo(19), 1 + upTo(19)];
  const due = (kind: string) =>
    Object.values(battle.prompts).find((prompt) => prompt.kind === kind)?.id ?? 'nothing';
  const counter = () =>
    pick([
      { creature: 'hero', name: 'Ki' },
      { creature: 'dragon', name: pick(['Squall', 'Legendary actions', 'Legendary Resistance']) },
    ]);

  const details: Record<Action['type'], () => object> = {
    renameBattle: () => ({ name: id }),
    setRules: () => ({
      rules: { ...battle.scene.rules, fallRate: pick(FALL_RATES), edition: pick(EDITIONS) },
    }),
    setHidden: () => ({ ids: [anyone(), anyone()], hidden: yes() }),
    identify: () => ({ id: anyone(), hidden: yes() }),
    note: () => ({ id: ship(), system: system(), text: pick(['', 'Pumps']) }),
    remove: () => ({ id: anyone() }),
    addShip: () => ({ id, vessel: { ...pick(ROSTER), surface: upTo(3) === 0 } }),
    bringShip: () => ({
      id,
      packed: packShip(battle, battle.ships[ship()] ?? crowdedSky().ships.tender),
    }),
    editShip: () => ({
      ship: ship(),
      identity,
      vessel: { ac: upTo(20) },
      maximums: shares(10 + upTo(500)),
    }),
    setKnots: () => ({ ship: ship(), knots: upTo(50) }),
    lash: () => ({ ships: [ship(), ship()], lashed: yes() }),
    damage: () => ({ ship: ship(), ...hit() }),
    repair: () => ({ ship: ship(), ...hit() }),
    broadside: () => ({
      ship: ship(),
      target: ship(),
      attempt: { succeeds: yes() },
      damage: { total: upTo(200) },
      system: system(),
      share: upTo(90),
      bonus: 6,
    }),
    setGunnery: () => ({ ship: ship(), bonus: pick([null, 4, 6]), range: upTo(900) }),
    stopgap: () => ({
      ship: ship(),
      system: pick([...SUBSYSTEMS, 'crew', 'crew']),
      holds: upTo(3) > 0,
    }),
    lose: () => ({ ship: ship(), lost: yes() }),
    critical: () => ({ ship: ship(), result: pick(CRITICALS) }),
    clearCritical: () => ({ ship: ship(), result: pick([...CRITICALS, 'smoke', 'smoke']) }),
    deplete: () => ({ ship: ship(), amount: upTo(120) }),
    resupply: () => ({ ship: ship(), amount: upTo(120) }),
    setLeak: () => ({ ship: ship(), leak: upTo(30) }),
    mark,
    mend: mark,
    setField: () => ({
      ship: yes() ? ship() : null,
      field: yes() ? { kind: pick(FIELDS), lift: pick(['impaired', 'prevented']) } : null,
    }),
    tenderRepair: () => ({ ...service(), rolled: { total: upTo(60) }, system: system() }),
    recalibrate: service,
    stabiliseContainment: service,
    transferReserve: () => ({ ...service(), amount: upTo(120) }),
    addClock: () => ({
      clock: {
        name: id,
        kind: 'hazard',
        ship: ship(),
        length: 1 + upTo(4),
        perRound: yes(),
        cause: pick(CAUSES),
      },
    }),
    editClock: () => {
      const clock = key(battle.clocks);
      return {
        clock,
        edit:
          battle.clocks[clock]?.kind === 'descent' ? { rate: upTo(700) } : { length: 1 + upTo(5) },
      };
    },
    advanceClock: () => ({ clock: key(battle.clocks) }),
    endClock: () => ({ clock: key(battle.clocks) }),
    addCreatures: () => ({
      creatures: [id, `${id}b`]
        .slice(upTo(1))
        .map((id) => ({ id, name: 'Harpy', stats: someStats() })),
      altitude: upTo(3) ? upTo(2500) : null,
      aboard: yes() ? ship() : null,
      hidden: upTo(3) === 0,
    }),
    bringCreatures: () => {
      const from = crowdedSky();
      const marine = { ...from.creatures.marine, id, on: { kind: 'deck', id: ship() } };
      return { from: { ...from, creatures: { [id]: marine } }, creatures: [id] };
    },
    editCreature: () => ({ creature: creature(), identity, stats: someStats() }),
    addCondition: () => ({
      creature: creature(),
      condition: pick(CONDITIONS),
      lasts: pick([
        null,
        { kind: 'save' },
        { kind: 'rounds', rounds: 1 },
        { kind: 'turn', edge: pick(['start', 'end']), of: anyone() },
      ]),
    }),
    endCondition: () => {
      const id = creature();
      const had = battle.creatures[id] ? conditionsOf(battle.creatures[id]) : [];
      return { creature: id, condition: pick([...had, 'prone']) };
    },
    hurt: () => ({ creature: creature(), amount: upTo(120) }),
    giveTemp: () => ({ creature: creature(), amount: upTo(20) }),
    setLife: () => ({
      creature: creature(),
      to: pick(['alive', 'alive', 'dying', 'stable', 'dead']),
    }),
    setRole: () => ({ creature: creature(), role: pick(['character', 'character', 'monster']) }),
    deathSave: () => ({ prompt: due('deathSave'), roll: { faces: d20s() } }),
    attack: () => ({
      creature: 'dragon',
      feature: pick([BITE, TALONS, BARB, SNAP]),
      target: creature(),
      faces: d20s(),
      hit: pick([undefined, true, true, false]),
      damage: [{ total: upTo(60) }],
    }),
    callSave: () => ({
      creature: 'dragon',
      cause: pick([{ feature: SQUALL }, { feature: SHRIEK }, { prompt: due('hitSave') }]),
      targets: [...new Set([creature(), creature()])].map((id) => ({
        id,
        result: pick(['fails', 'fails', 'saves', 'legendary']),
      })),
      damage: [{ total: upTo(80) }],
    }),
    useFeature: () => ({ creature: 'dragon', feature: WHEEL }),
    castSpell: () => ({
      creature: 'hero',
      feature: pick(Object.values(SPELLS)),
      concentration: pick([undefined, 'wasted', { rounds: 1 }, { rounds: null }]),
    }),
    changeCounter: () => ({ ...counter(), by: pick([-1, 1]) }),
    addCounter: () => ({ ...counter(), max: 1 + upTo(4) }),
    removeCounter: counter,
    addEffect: () => ({
      name: pick([...readyMade('2014').map(({ name }) => name), 'Bless']),
      targets: [...new Set([creature(), creature()].slice(upTo(1)))],
      by: upTo(3) ? creature() : null,
      dc: 15,
      saves: yes() ? { dragon: d20s(), hero: d20s() } : {},
      legendary: upTo(3) ? [] : ['dragon'],
      concentration: yes(),
    }),
    endConcentration: () => ({ creature: creature() }),
    setExhaustion: () => ({ creature: creature(), level: upTo(6) }),
    shoveMount: () => ({ creature: battle.creatures[attached('mount')]?.on?.id ?? 'nothing' }),
    heal: () => ({ creature: creature(), amount: upTo(120) }),
    setMagic: () => ({
      creature: creature(),
      magic: { caster: yes() ? creature() : null, speed: 60, hovers: yes() },
    }),
    endEffect: () => ({
      creature: creature(),
      name: pick(['Feather fall', 'Magic flight', 'Fly', 'Levitate']),
    }),
    move: () => ({
      id: anyone(),
      ...(upTo(3) ? { by: upTo(2400) - 800 } : { to: upTo(1) * upTo(3000) }),
    }),
    dive: () => ({ creature: creature(), distance: upTo(500) }),
    dropObject: () => ({ creature: creature(), target: anyone(), damage: { total: upTo(30) } }),
    featherFall: () => ({ creatures: [creature(), creature()].slice(upTo(1)) }),
    makeFall: () => ({ creature: creature() }),
    fallOnto: () => ({ creature: creature(), onto: upTo(3) ? ship() : null }),
    keepAloft: () => ({ creature: creature(), always: upTo(3) === 0 }),
    setGap: () => ({ creature: creature(), gap: pick([null, 3, 10]) }),
    setAir: () => ({ wind: { speed: upTo(170), unit: 'mph' }, noAir: upTo(5) === 0 }),
    grapple: () => ({ creature: creature(), target: creature() }),
    catchFaller: () => ({
      creature: creature(),
      faller: Object.values(battle.creatures).find(({ fall }) => fall)?.id ?? creature(),
    }),
    release: () => ({ creature: attached('held') }),
    cling: () => ({ creature: attached('clinging'), choice: pick(['half', 'fall']) }),
    ride: () => ({ creature: creature(), mount: creature(), controlled: yes() }),
    board: () => ({ creatures: [creature()], ship: ship() }),
    overboard: () => ({ creatures: [creature()], onto: yes() ? ship() : null }),
    answer: () => ({ prompt: key(battle.prompts), attempt: { succeeds: yes() } }),
    waveOff: () => ({ prompts: [key(battle.prompts)] }),
    takeLanding: () => ({ prompts: [key(battle.prompts)], damage: { total: upTo(70) } }),
    nextTurn: () => ({}),
    nextRound: () => ({}),
    takeTurn: () => ({ id: anyone() }),
    endTurn: () => ({}),
    setInitiative: () => ({
      scores: { [anyone()]: upTo(20) + upTo(1) / 10 },
      lair: pick([undefined, undefined, null, creature()]),
    }),
  };
  const type = pick([...Object.keys(details), ...favoured]);
  return { type, ...details[type]() };
}
