/** One of an actor's speeds, in feet. */
import { unitsNamed } from '../speeds';
import { number, text } from '../values';
import { beyondUs, type Actor } from './actor';
import { species, system } from './documents';
import { unknown } from './formula';

export function speed(actor: Actor, mode: string): number | null {
  const units = unitsNamed(
    text(system(actor.saved, 'attributes.movement.units')) ||
      species(actor.saved, 'movement.units'),
  );
  // A module's key for every speed at once.
  actor.changesTo('attributes.movement.all').forEach(beyondUs);
  const own = actor.number(`attributes.movement.${mode}`);
  if (!own) return own;
  const sum = own + (actor.number('attributes.movement.bonus') ?? 0);
  const times = actor.applied(
    number(system(actor.saved, 'attributes.movement.multiplier')) ?? 1,
    actor.changesTo('attributes.movement.multiplier'),
  )!;
  if (!units) unknown('its unit is neither feet nor metres');
  return number(Math.max(0, sum * times), { measure: 'length' }, units);
}
