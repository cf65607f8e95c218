/** What must hold among a battle's entities, beyond the shape of each. Screens and actions rely on it. */
import type { Battle } from '$lib/battle/battle';
import { combatant, combatants } from '$lib/battle/lookup';
import type { Ship } from '$lib/battle/ships/ship';
import type { Creature } from '$lib/battle/sky/creature';
import { beneath, carrierOf } from '$lib/battle/sky/groups';
import { LIMITS } from '$lib/core/limits';

export function flawInShip({ name, hp, systems }: Ship): string | undefined {
  const gauges = Object.values(systems);
  const total = gauges.reduce((sum, gauge) => sum + gauge.hp, 0);
  if (hp > total || gauges.some((gauge) => gauge.hp > gauge.max)) {
    return `${name} has more HP than it can.`;
  }
}

function flawInCreature(battle: Battle, creature: Creature): string | undefined {
  const { id, name, on } = creature;
  if (battle.ships[id]) return `${name} has the id of a ship.`;
  if (!battle.statBlocks[creature.statBlock]) return `${name} has no stat block.`;
  if (!on) return;
  const perches = on.kind === 'deck' ? battle.ships : battle.creatures;
  if (!perches[on.id]) return `${name} is on something that is not in the battle.`;
  if (beneath(battle, carrierOf(battle, creature))) return `${name} is carried round in a ring.`;
}

function* flaws(battle: Battle): Generator<string | undefined> {
  const { scene, ships, creatures, statBlocks, clocks, lashings, prompts } = battle;
  for (const entities of [ships, creatures, statBlocks, clocks, lashings, prompts]) {
    for (const key in entities) {
      if (entities[key]?.id !== key) yield `The entity kept as ${key} has another id.`;
    }
  }
  if (combatants(battle).length > LIMITS.combatants) {
    yield `A battle holds at most ${LIMITS.combatants} ships and creatures.`;
  }
  if (scene.turn && !combatant(battle, scene.turn.of)) yield 'The turn belongs to nobody there.';
  for (const ship of Object.values(ships)) yield flawInShip(ship);
  for (const creature of Object.values(creatures)) yield flawInCreature(battle, creature);
  for (const { name, ship } of Object.values(clocks)) {
    if (ship && !ships[ship]) yield `The clock ${name} is on a ship that is not in the battle.`;
  }
  for (const [a, b] of Object.values(lashings).map((lashing) => lashing.ships)) {
    if (a === b || !ships[a] || !ships[b]) yield 'A lashing does not join two ships.';
  }
  if (scene.lair && !creatures[scene.lair]) yield 'The lair belongs to nobody there.';
  for (const prompt of Object.values(prompts)) {
    if (!creatures[prompt.creature] || ('attacker' in prompt && !creatures[prompt.attacker])) {
      yield 'A roll is due from a creature that is not in the battle.';
    }
  }
}

export function flawIn(battle: Battle): string | undefined {
  for (const flaw of flaws(battle)) if (flaw) return flaw;
}
