import type { Clock } from '$lib/battle/ships/clock';
import type { Ship } from '$lib/battle/ships/ship';
import type { Creature } from '$lib/battle/sky/creature';
import type { HitSavePrompt, LandingPrompt } from '$lib/battle/sky/prompt';
import type { Attack, ReadFeature, ReadSpell } from '$lib/creatures/features/reading';
import type { Subsystem } from '$lib/rules/ships/subsystems';

type Nothing = Record<never, never>;
type OfShip = { ship: Ship };
type OfCreature = { creature: Creature };
type OfEither = Partial<OfShip & OfCreature>;

/** Every sheet of the board and the sky, and what it is opened with. Sheets open each other by name. */
export interface SheetProps {
  BattleMenu: Nothing;
  Battles: Nothing;
  Clock: { clock?: Clock; ship?: Ship; hazard?: boolean };
  ForteraField: { ship: Ship | null };
  Log: Nothing;
  NewBattle: Nothing;
  Note: OfEither & { system?: Subsystem | null };
  RenameBattle: Nothing;

  AddShip: Nothing;
  Boarding: OfShip;
  Broadside: OfShip;
  Critical: OfShip;
  EditShip: OfShip;
  Gauge: OfShip & { system: Subsystem | null };
  Mark: OfShip & { trouble: 'depleted' | 'miscalibrated' };
  Reserve: OfShip;
  ShipMenu: OfShip;
  Speed: OfShip;
  Tender: OfShip;

  AddCreature: Nothing;
  Altitude: OfEither;
  Catch: OfCreature;
  Conditions: OfCreature;
  CreatureMenu: OfCreature;
  Crew: OfShip & { chosen?: string[] };
  Distance: Nothing;
  Dive: OfCreature;
  DropObject: OfCreature;
  Due: Nothing;
  EditCreature: OfCreature;
  Falling: OfCreature;
  Gap: OfCreature;
  Grapple: OfCreature;
  HitPoints: OfCreature;
  Initiative: Nothing;
  Landing: { prompt: LandingPrompt };
  Magic: OfCreature;
  Ride: OfCreature;
  Wind: Nothing;

  Attack: OfCreature & { feature: ReadFeature; attack: Attack };
  Counters: OfCreature;
  Effect: OfCreature & { name?: string; casts?: boolean; spell?: ReadSpell };
  Effects: OfCreature;
  Feature: OfCreature & { feature: ReadFeature };
  Save: OfCreature & { feature?: ReadFeature; prompt?: HitSavePrompt };
  Spell: OfCreature & { spell: ReadSpell };
  Spells: OfCreature;
}
