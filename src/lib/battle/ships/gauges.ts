import { gaugeOf, type Gauges } from '$lib/rules/ships/damage';
import { health, subsystemRule, type Subsystem } from '$lib/rules/ships/subsystems';
import type { Fight } from '../fight';
import { noteKey } from '../lookup';
import { describeChange } from './status';
import type { Ship } from './ship';

/** Gives a ship its gauges after a hit or a repair, and says what changed and what follows. */
export function setGauges(fight: Fight, ship: Ship, after: Gauges, system: Subsystem | null): void {
  fight.say(`${describeChange(ship, after, system, '. ')}.`);
  if (system) {
    const [was, now] = [health(gaugeOf(ship, system)), health(gaugeOf(after, system))];
    if (now === 'sound') delete fight.battle.notes[noteKey(ship.id, system)];
    else if (now !== was) fight.say(subsystemRule(system, ship.vessel.surface)[now]);
  }
  ship.hp = after.hp;
  ship.systems = after.systems;
}
