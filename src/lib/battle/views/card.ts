/** The buttons and counters on a creature's card. */
import { signed } from '$lib/core/words';
import type { ReadFeature } from '$lib/creatures/features/reading';
import type { Battle } from '../battle';
import { countersOf, LEGENDARY_ACTIONS, type Counter } from '../combat/counters';
import { incapacitated } from '../effects/lasting';
import { isActing } from '../lookup';
import { isDead, type Creature } from '../sky/creature';
import { readingOf } from '../stat-blocks';

export interface FeatureButton {
  feature: ReadFeature;
  /** "+12", "DC 19" or "Costs 2". */
  detail: string;
  /** The uses that it has left, if they are counted. */
  counter: Counter | null;
  /** By the rules it cannot be used now. It can still be tapped. */
  spent: boolean;
}

export interface CardActions {
  /** Its legendary actions while it is another's turn, or its lair's on the lair's. */
  offTurn: FeatureButton[];
  main: FeatureButton[];
  /** Those that no button shows, and that are not its spells'. */
  counters: Counter[];
  /** It has no actions of its own to tap, as a character has not, but there are HP to take. */
  offersSpell: boolean;
  /** Its stat block lists spells. */
  casts: boolean;
  /** It is its lair's turn, and its block has no lair actions, as none in the SRD has. */
  emptyLair: boolean;
}

function detailOf({ does, cost }: ReadFeature): string {
  if (cost > 1) return `Costs ${cost}`;
  if (does.kind === 'attack') return signed(does.attack.bonus);
  return does.kind === 'save' ? `DC ${does.save.dc}` : '';
}

const isMain = ({ section, does, limit }: ReadFeature): boolean =>
  (section === 'actions' || section === 'bonusActions') &&
  (does.kind === 'attack' || does.kind === 'save' || limit?.kind === 'recharge');

export function cardActions(battle: Battle, creature: Creature): CardActions {
  if (isDead(creature))
    return {
      offTurn: [],
      main: [],
      counters: [],
      offersSpell: false,
      casts: false,
      emptyLair: false,
    };
  const { features, spells } = readingOf(battle, creature);
  const counters = countersOf(battle, creature);
  const named = (name?: string): Counter | null =>
    counters.find((one) => one.name === name) ?? null;
  const button = (feature: ReadFeature): FeatureButton => {
    const counter = named(feature.limit?.pool);
    const tooDear = feature.cost > (named(LEGENDARY_ACTIONS)?.left ?? 0);
    const spent = counter?.left === 0 || tooDear || incapacitated(creature);
    return { feature, detail: detailOf(feature), counter, spent };
  };

  const { turn } = battle.scene;
  const lairActs = turn?.lair === true && turn.of === creature.id;
  const section = lairActs ? 'lairActions' : 'legendaryActions';
  const offTurn = isActing(battle.scene, creature.id)
    ? []
    : features.filter((feature) => feature.section === section).map(button);
  const main = lairActs ? [] : features.filter(isMain).map(button);
  const mayCast = main.length === 0 && creature.side === 'party' && !incapacitated(creature);
  const others = Object.values(battle.creatures).filter(({ id }) => id !== creature.id);
  return {
    offTurn,
    main,
    counters: counters.filter(
      (counter) => !counter.spell && !main.some((one) => one.counter === counter),
    ),
    emptyLair: lairActs && offTurn.length === 0,
    casts: spells.length > 0 && !lairActs,
    offersSpell: mayCast && others.some(({ hp }) => hp !== null),
  };
}
