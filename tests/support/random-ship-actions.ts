/** Seeded games of ships alone, hard-fought enough that subsystems fail and are patched up. */
import fc from 'fast-check';
import type { Battle } from '../../src/lib/battle/battle';
import { decide, type Action } from '../../src/lib/battle/decide';
import { CRITICALS } from '../../src/lib/rules/ships/critical';
import { shares, SUBSYSTEMS } from '../../src/lib/rules/ships/subsystems';
import { CAUSES, FIELDS } from '../../src/lib/rules/ships/trouble';
import { Play, vessel } from './play';

function randomShipAction(battle: Battle, numbers: number[], id: string): Action {
  let used = 0;
  const upTo = (most: number) => numbers[used++] % (most + 1);
  const pick = <T>(items: readonly T[]): T => items[upTo(Math.max(items.length - 1, 0))];
  const yes = () => upTo(1) === 1;
  const ship = () => pick(Object.keys(battle.ships));
  const clock = () => pick(Object.keys(battle.clocks)) ?? 'none';
  const system = () => pick([null, 'lift', ...SUBSYSTEMS]);
  const hit = () => ({ amount: upTo(90), system: system() });
  const service = () => ({ tender: ship(), ship: ship() });
  const mark = () => ({ ship: ship(), trouble: pick(['depleted', 'miscalibrated']), what: 'Helm' });
  const failures = Object.values(battle.ships).flatMap(({ id, systems }) =>
    SUBSYSTEMS.filter((system) => !systems[system].hp).map((system) => ({ ship: id, system })),
  );

  const details = {
    addShip: () => ({
      id,
      vessel: { ...vessel('Cazador'), name: `Ship ${id}`, surface: upTo(3) === 0 },
      hidden: yes(),
      altitude: upTo(9) * 100,
    }),
    editShip: () => ({
      ship: ship(),
      identity: {},
      vessel: { ac: 14 + upTo(2), topSpeed: pick([20, 40]), tender: yes() },
      maximums: shares(10 + upTo(400)),
    }),
    lash: () => ({ ships: [ship(), ship()], lashed: upTo(2) > 0 }),
    damage: () => ({ ship: ship(), ...hit() }),
    repair: () => ({ ship: ship(), ...hit() }),
    broadside: () => ({
      ship: ship(),
      target: ship(),
      attempt: { succeeds: yes() },
      damage: { total: upTo(90) },
      system: system(),
      share: upTo(60),
    }),
    setGunnery: () => ({ ship: ship(), bonus: pick([null, 4, 6]) }),
    stopgap: () => ({
      ...(pick(failures) ?? { ship: ship(), system: 'hull' }),
      holds: upTo(3) > 0,
    }),
    lose: () => ({ ship: ship(), lost: yes() }),
    critical: () => ({ ship: ship(), result: pick(CRITICALS) }),
    clearCritical: () => ({ ship: ship(), result: pick(CRITICALS) }),
    deplete: () => ({ ship: ship(), amount: upTo(120) }),
    resupply: () => ({ ship: ship(), amount: upTo(120) }),
    setLeak: () => ({ ship: ship(), leak: pick([0, 5, 200]) }),
    mark,
    mend: mark,
    setField: () => ({
      ship: yes() ? ship() : null,
      field: yes() ? { kind: pick(FIELDS), lift: pick(['impaired', 'prevented']) } : null,
    }),
    tenderRepair: () => ({ ...service(), rolled: { total: upTo(90) }, system: system() }),
    recalibrate: service,
    stabiliseContainment: service,
    transferReserve: () => ({ ...service(), amount: upTo(120) }),
    addClock: () => ({
      clock: {
        name: `Fire ${id}`,
        kind: 'hazard',
        ship: ship(),
        length: pick([null, 2, 4]),
        perRound: yes(),
        cause: pick(CAUSES),
      },
    }),
    editClock: () => {
      const { id = 'none', name } = battle.clocks[clock()] ?? {};
      const edit = name === 'Descent' ? { rate: 100 + upTo(2) * 100 } : { length: 1 + upTo(5) };
      return { clock: id, edit: { ...edit, perRound: upTo(3) > 0 } };
    },
    advanceClock: () => ({ clock: clock() }),
    endClock: () => ({ clock: clock(), remedied: yes() }),
    nextRound: () => ({}),
  };
  const often = ['damage', 'damage', 'stopgap', 'critical', 'nextRound'];
  const type = pick([...Object.keys(details), ...often, ...often]);
  return { type, ...details[type]() };
}

const games = fc.array(fc.array(fc.noBias(fc.nat(999_999)), { minLength: 8, maxLength: 8 }), {
  minLength: 80,
  maxLength: 80,
});

/** Every action that was accepted, with what the log said and the battle on either side. */
export const shipSteps = (seed: number, numRuns: number) =>
  fc.sample(games, { seed, numRuns }).flatMap((game) => {
    let { battle } = new Play().ship('c', 'Cruzado', 900).ship('t', 'Helios Tender', 600);
    return game.flatMap((numbers, index) => {
      const action = randomShipAction(battle, numbers, `${index}`);
      const decided = decide(battle, action);
      if (!decided.ok) return [];
      const before = battle;
      battle = decided.value.battle;
      return { action, before, after: battle, text: decided.value.text };
    });
  });
