import { afterRepair, gaugeOf, vesselGauge, type Gauges } from '$lib/rules/ships/damage';
import { health, subsystemRule, type Subsystem } from '$lib/rules/ships/subsystems';
import type { BattleDraft } from '../draft';
import { noteKey } from '../lookup';
import { describeChange } from './status';
import type { Ship } from './ship';

/** Gives a ship its gauges after a hit or a repair, and says what changed and what follows. */
export function setGauges(
  draft: BattleDraft,
  ship: Ship,
  after: Gauges,
  system: Subsystem | null,
): void {
  draft.say(`${describeChange(ship, after, system, '. ')}.`);
  if (system) {
    const rule = subsystemRule(system, ship.vessel.surface);
    const [was, now] = [health(gaugeOf(ship, system)), health(gaugeOf(after, system))];
    const stopgapEnds = ship.systems[system].stopgap && !after.systems[system].stopgap;
    if (stopgapEnds && rule.stopgap) draft.say(`That ends ${rule.stopgap.name}.`);
    if (now !== was || stopgapEnds) {
      if (now === 'sound') delete draft.battle.notes[noteKey(ship.id, system)];
      else draft.say(rule[now]);
    }
  }
  ship.hp = after.hp;
  ship.systems = after.systems;
  delete ship.beforeEdit;
}

/** Why a repair would mend nothing, however large it is. */
export function whyNoRepair(ship: Ship, system: Subsystem | null): string | null {
  if (afterRepair(ship, 1, system).hp > ship.hp) return null;
  return ship.hp === vesselGauge(ship).max
    ? `${ship.name} has no damage.`
    : 'Name a damaged subsystem: no general damage is left.';
}
