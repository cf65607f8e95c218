/** Creatures joining the battle, and being edited. */
import { dequal } from 'dequal/lite';
import { blankText, type BlockText } from '$lib/creatures/block-text';
import type { Stats } from '$lib/creatures/stats';
import type { Battle } from '../battle';
import type { Side } from '../combatant';
import { identify, type Identity } from '../common-actions';
import type { BattleDraft } from '../draft';
import { noteKey, statBlockOf } from '../lookup';
import { startingAltitude } from '../starting-altitude';
import { keepStatBlock } from '../stat-blocks';
import { grounding } from './flight';
import type { Creature } from './creature';
import { doing } from './groups';

interface Newcomer {
  id: string;
  name: string;
  side?: Side;
  stats: Stats;
  text?: BlockText | null;
  /** Its id in the library. */
  from?: string | null;
}

interface Arrival {
  creatures: Newcomer[];
  /** With none given, those that can fly start at the `startingAltitude`, and the rest on the ground. */
  altitude?: number | null;
  /** A ship that they start aboard. */
  aboard?: string | null;
  hidden?: boolean;
}

export function addCreatures(
  draft: BattleDraft,
  { creatures: arriving, altitude = null, aboard = null, hidden = false }: Arrival,
): string {
  const { battle, table } = draft;
  const usual = startingAltitude(battle);
  const creatures = arriving.map(
    ({ id, name, stats, text = null, from = null, side = 'neutral' }) => {
      const [first, second] = arriving.filter((other) => other.name === name);
      const creature: Creature = {
        ...draft.newcomer(id, name, hidden),
        side,
        statBlock: keepStatBlock(battle, id, { stats, text, from }),
        crowd: first && second ? first.id : null,
        hp: stats.hp,
        temp: 0,
        down: null,
        role: null,
        spent: [],
        counters: [],
        effects: [],
        on: aboard ? { kind: 'deck', id: draft.ship(aboard).id } : null,
        fall: null,
        moved: 0,
        gap: null,
        inGale: false,
        keptAloft: false,
      };
      const start = altitude ?? (grounding(battle, creature, table) ? 0 : usual);
      return (battle.creatures[id] = { ...creature, altitude: start });
    },
  );
  const start = aboard ? 0 : (altitude ?? usual);
  const where =
    start && creatures.every((one) => one.altitude === start) ? ` at ${draft.length(start)}` : '';
  draft.say(
    `${doing(creatures, 'joins', 'join')} the battle${where}${hidden ? ', hidden from the players' : ''}.`,
  );
  return `Add ${creatures.length > 1 ? `${creatures.length} creatures` : creatures[0]?.name}`;
}

/**
 * Those aboard ships that have come from another battle, with their wounds. Time has passed, so
 * what was counted in turns has ended, as has the magic of a caster who stays behind.
 */
export function bringCreatures(
  draft: BattleDraft,
  { from, creatures: ids }: { from: Battle; creatures: string[] },
): string {
  const { battle } = draft;
  const brought = ids.flatMap((id) => from.creatures[id] ?? []);
  for (const creature of brought) {
    const { order, name } = draft.newcomer(creature.id, creature.name, creature.hidden);
    const effects = creature.effects.filter(
      ({ ends, caster }) => !ends && (!caster || ids.includes(caster)),
    );
    const { id, ...block } = statBlockOf(from, creature);
    battle.creatures[creature.id] = {
      ...creature,
      statBlock: keepStatBlock(battle, creature.id, block),
      order,
      name,
      effects,
      initiative: null,
      moved: 0,
    };
    const note = from.notes[noteKey(creature.id)];
    if (note) battle.notes[noteKey(creature.id)] = note;
  }
  const arrived = brought.map(({ id }) => draft.creature(id));
  for (const { on } of arrived) if (on) draft.combatant(on.id);
  draft.say(`${doing(arrived, 'comes', 'come')} along.`);
  return 'Bring those aboard';
}

/** One whose maximum changes keeps its wounds, but is neither felled nor brought round by it. */
function hpAfterEdit(
  { hp, down }: Creature,
  was: number | null,
  max: number | null,
): number | null {
  if (max === null) return null;
  if (down || hp === 0) return 0;
  return Math.min(max, Math.max(1, max - ((was ?? 0) - (hp ?? 0))));
}

interface Edit {
  creature: string;
  identity?: Identity;
  stats: Stats;
  /** Left out, it stays as it is. */
  text?: BlockText | null;
}

/** It changes this creature only, though others shared its stat block. */
export function editCreature(draft: BattleDraft, edit: Edit): string {
  const { battle } = draft;
  const creature = draft.creature(edit.creature);
  const label = identify(draft, { id: creature.id, ...edit.identity });
  const { id, ...was } = statBlockOf(battle, creature);
  const { stats, text = was.text } = edit;
  const block = { ...was, stats, text: dequal(text, blankText()) ? null : text };
  if (dequal(block, was)) return label;
  draft.say(`${creature.name}’s numbers are changed.`);
  creature.statBlock = keepStatBlock(battle, creature.id, block);
  creature.hp = hpAfterEdit(creature, was.stats.hp, stats.hp);
  return label;
}
