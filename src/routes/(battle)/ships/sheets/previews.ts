import { describeChange } from '$lib/battle/ships/condition';
import type { Ship } from '$lib/battle/ships/ship';
import type { Gauges } from '$lib/rules/ships/damage';
import { health, type Subsystem } from '$lib/rules/ships/subsystems';

/** "Lift 60 → 28, degraded", over what the vessel comes to. */
export const preview = (ship: Ship, after: Gauges, system: Subsystem | null): string =>
  (system ? [system, null] : [null]).map((gauge) => describeChange(ship, after, gauge)).join('\n');

/** Whether to remind the GM that an intact hull shields the machinery of Lift. */
export const isShielded = (ship: Ship, system: Subsystem | null): boolean =>
  system === 'lift' && !ship.vessel.surface && health(ship.systems.hull) === 'sound';
