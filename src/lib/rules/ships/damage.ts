/** The bookkeeping of a vessel's hit points. */
import { bySubsystem, shares, SUBSYSTEMS, type Subsystem } from './subsystems';

export interface SystemGauge {
  hp: number;
  max: number;
  /** A stopgap lifts the effect of its failure. */
  stopgap: boolean;
}

export interface Gauges {
  hp: number;
  systems: Record<Subsystem, SystemGauge>;
}

const total = (systems: Gauges['systems'], of: 'hp' | 'max'): number =>
  SUBSYSTEMS.reduce((sum, system) => sum + systems[system][of], 0);

export const vesselGauge = ({ hp, systems }: Gauges): { hp: number; max: number } => ({
  hp,
  max: total(systems, 'max'),
});

export const gaugeOf = (gauges: Gauges, system: Subsystem | null): { hp: number; max: number } =>
  system ? gauges.systems[system] : vesselGauge(gauges);

const clamp = (value: number, max: number): number => Math.min(Math.max(value, 0), max);

/** Vessel HP never exceeds the sum of its subsystems. */
const settled = (hp: number, systems: Gauges['systems']): Gauges => ({
  hp: clamp(hp, total(systems, 'hp')),
  systems,
});

/** Any hit or repair on a subsystem clears its stopgap. */
function adjust({ systems }: Gauges, system: Subsystem | null, by: number): Gauges['systems'] {
  if (!system || by === 0) return systems;
  const { hp, max } = systems[system];
  return { ...systems, [system]: { hp: clamp(hp + by, max), max, stopgap: false } };
}

export function freshGauges(hp: number): Gauges {
  const split = shares(hp);
  const systems = bySubsystem((name) => ({ hp: split[name], max: split[name], stopgap: false }));
  return { hp, systems };
}

/** The vessel takes it all. A named subsystem also takes `share` of it, and spills into no other. */
export const afterDamage = (
  gauges: Gauges,
  amount: number,
  system: Subsystem | null,
  share: number = amount,
): Gauges => settled(gauges.hp - amount, adjust(gauges, system, -Math.min(share, amount)));

export const afterRepair = (gauges: Gauges, amount: number, system: Subsystem | null): Gauges =>
  settled(gauges.hp + amount, adjust(gauges, system, amount));
