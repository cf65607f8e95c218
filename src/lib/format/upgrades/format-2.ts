/**
 * Format 1 to format 2. `flyers`, who included walkers, become `creatures`. Each one's stats become
 * a stat block of its own, and its conditions, magic and feather fall its effects. Nobody is down,
 * even at 0 HP. The battle records who has acted and dropped, which format 1 inferred from the order.
 */

type Ending =
  | { kind: 'save' }
  | { kind: 'rounds'; round: number; of: string | null }
  | { kind: 'turn'; edge: string; of: string; after: number };

/** As much of format 1 as this reads. Whatever else is there is carried over. */
interface Combatant {
  id: string;
  order: number;
  initiative: number | null;
  altitude: number;
}

interface Ship extends Combatant {
  adrift: boolean;
  vessel: { surface: boolean };
}

interface Clock {
  id: string;
  kind: string;
  ship: string | null;
}

interface Flyer extends Combatant {
  stats: object;
  conditions: { name: string; ends: Ending | null }[];
  magic: { caster: string | null; speed: number | null } | null;
  feather: number;
  on: { kind: string; id: string } | null;
  fall: { from: number; dropped: number | null } | null;
}

type Prompt = { flyer: string } & (
  { kind: 'save'; condition: string } | { kind: 'landing' | 'stall' }
);

interface Battle {
  scene: {
    round: number;
    tick: number;
    rules: { fallRate: string };
    turn: { of: string; inOrder: boolean; with?: string[]; done?: string[] } | null;
  };
  ships: Record<string, Ship>;
  clocks: Record<string, Clock>;
  flyers: Record<string, Flyer>;
  prompts: Record<string, Prompt>;
}

const FIRST_DROP_AT_500 = 500;

const capital = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

const mapValues = <T>(all: Record<string, T>, change: (one: T) => object): object =>
  Object.fromEntries(Object.entries(all).map(([key, one]) => [key, change(one)]));

/** Those whose turns have begun this round, in the order of them. */
function haveActed({ scene: { turn }, ships, flyers }: Battle): string[] {
  if (!turn) return [];
  const rank = ({ initiative }: Combatant): number => initiative ?? Number.MIN_SAFE_INTEGER;
  const order = [...Object.values(ships), ...Object.values(flyers)]
    .sort((a, b) => rank(b) - rank(a) || a.order - b.order)
    .map(({ id }) => id);
  const earlier = turn.inOrder ? order.slice(0, order.indexOf(turn.of)) : [];
  const acted = [...earlier, ...(turn.done ?? []), turn.of, ...(turn.with ?? [])];
  return acted.filter((id) => order.includes(id));
}

/** The flyer, and each creature that it is attached to in turn. The last one keeps their fall. */
function downToCarrier({ flyers }: Battle, flyer: Flyer): Flyer[] {
  const links = [flyer];
  for (let { on } = flyer; on && on.kind !== 'deck'; on = links.at(-1)!.on) {
    if (links.includes(flyers[on.id]!)) throw new Error('It is carried round in a ring.');
    links.push(flyers[on.id]!);
  }
  return links;
}

/** A group drops on the turn of one whom its carrier holds, or else on the carrier's. */
const victimOf = ({ flyers }: Battle, carrier: Flyer): Flyer =>
  Object.values(flyers).find(
    ({ on }) => on?.id === carrier.id && (on.kind === 'held' || on.kind === 'slipping'),
  ) ?? carrier;

const droppedAtOnce = ({ scene }: Battle, { fall, altitude }: Flyer): boolean =>
  scene.rules.fallRate === '500' &&
  fall?.dropped === scene.tick &&
  Math.abs(fall.from - altitude - FIRST_DROP_AT_500) < 1e-6;

/** A faller whose turn is over has dropped. One whose turn is open may have yet to. */
function droppedThisRound(battle: Battle, acted: string[], carrier: Flyer): boolean {
  const { turn, tick } = battle.scene;
  const dropped = carrier.fall?.dropped ?? null;
  if (dropped === null || droppedAtOnce(battle, carrier)) return false;
  const { id } = victimOf(battle, carrier);
  return id === turn?.of ? dropped === tick : acted.includes(id);
}

/** Format 1 kept no place for someone who was removed, and let the round end what waited on them. */
function ending({ scene, ships, flyers }: Battle, ends: Ending | null): Ending | null {
  if (!ends || ends.kind === 'save') return null;
  if (!ends.of || ships[ends.of] || flyers[ends.of]) return ends;
  return { kind: 'rounds', round: ends.kind === 'rounds' ? ends.round : scene.round + 1, of: null };
}

function effectsOf(battle: Battle, acted: string[], flyer: Flyer): object[] {
  const effects: object[] = flyer.conditions.map(({ name, ends }) => ({
    name: capital(name),
    does: [{ kind: 'condition', condition: name }],
    caster: null,
    ends: ending(battle, ends),
    save: ends?.kind === 'save' ? { kind: 'save', ability: null, dc: null } : null,
  }));
  if (flyer.magic) {
    const { caster, speed } = flyer.magic;
    const does = [{ kind: 'flight', speed, hovers: true }];
    effects.push({ name: 'Magic flight', does, caster, ends: null, save: null });
  }
  // The carrier kept one count of drops, which covered its whole group.
  const links = downToCarrier(battle, flyer);
  const drops = Math.max(flyer.feather, links.at(-1)!.feather);
  if (drops > 0) {
    const missesThisRound = acted.includes(victimOf(battle, links.at(-1)!).id);
    const round = battle.scene.round + drops + (missesThisRound ? 1 : 0);
    const ends = { kind: 'rounds', round, of: null };
    const does = [{ kind: 'featherFall' }];
    effects.push({ name: 'Feather fall', does, caster: null, ends, save: null });
  }
  return effects;
}

function upgradeFlyer(battle: Battle, acted: string[], flyer: Flyer): object {
  const { stats, conditions, magic, feather, fall, ...kept } = flyer;
  const ridden = Object.values(battle.flyers).some(
    ({ on }) => on?.kind === 'mount' && on.id === flyer.id,
  );
  const rest = {
    ...kept,
    statBlock: flyer.id,
    temp: 0,
    down: null,
    role: ridden ? 'monster' : null,
    spent: [],
    counters: [],
    effects: effectsOf(battle, acted, flyer),
  };
  if (!fall) return { ...rest, fall };
  const { dropped, ...sofar } = fall;
  const atOnce = droppedAtOnce(battle, flyer) ? dropped : null;
  return { ...rest, fall: { ...sofar, top: fall.from, atOnce } };
}

function upgradePrompt({ flyer, ...old }: Prompt): object {
  const prompt = { ...old, creature: flyer };
  if (prompt.kind === 'landing') return { ...prompt, ended: null };
  if (prompt.kind !== 'save') return prompt;
  const { condition, ...rest } = prompt;
  return { ...rest, effect: capital(condition) };
}

function lastRounds(battle: Battle, acted: string[]): object {
  const { round } = battle.scene;
  const dropped = Object.values(battle.flyers)
    .filter((flyer) => droppedThisRound(battle, acted, downToCarrier(battle, flyer).at(-1)!))
    .map(({ id }) => id);
  const when = (who: string[], id: string): number => (who.includes(id) ? round : 0);
  return Object.fromEntries(
    [...acted, ...dropped].map((id) => [
      id,
      { acted: when(acted, id), dropped: when(dropped, id), joined: 0, missed: 0 },
    ]),
  );
}

/** A ship without Lift now always has its clock. One that the GM had ended comes back paused. */
function pausedDescent({ id, adrift, vessel }: Ship, clocks: Clock[]): Clock[] {
  if (!adrift || clocks.some(({ kind, ship }) => kind === 'descent' && ship === id)) return [];
  const name = vessel.surface ? 'Drift' : 'Descent';
  const paused = {
    order: 0,
    name,
    length: null,
    filled: 0,
    perRound: false,
    cause: null,
    rate: null,
  };
  return [{ id: `${id}:descent`, kind: 'descent', ship: id, ...paused }];
}

export const toFormat2 = {
  battle(old: Battle) {
    const { flyers, ...rest } = old;
    const { turn, round } = old.scene;
    const acted = haveActed(old);
    const seen = { round, of: [] };
    const clocks = Object.values(old.clocks);
    const paused = Object.values(old.ships).flatMap((ship) => pausedDescent(ship, clocks));
    return {
      ...rest,
      scene: {
        ...old.scene,
        turn: turn && {
          of: turn.of,
          inOrder: turn.inOrder,
          lair: false,
          with: turn.with ?? [],
          seen,
        },
        lair: null,
      },
      creatures: mapValues(flyers, (flyer) => upgradeFlyer(old, acted, flyer)),
      statBlocks: mapValues(flyers, ({ id, stats }) => ({ id, stats, text: null, from: null })),
      prompts: mapValues(old.prompts, upgradePrompt),
      clocks: { ...old.clocks, ...Object.fromEntries(paused.map((clock) => [clock.id, clock])) },
      departed: {},
      lastRounds: lastRounds(old, acted),
    };
  },

  sentShip: (old: { ship: Ship; clocks: Clock[] }) => ({
    ...old,
    clocks: [...old.clocks, ...pausedDescent(old.ship, old.clocks)],
  }),
};
