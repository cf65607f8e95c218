/** The user's own creatures and vessels. Editing one changes no battle, which has its own copy. */
import * as v from 'valibot';
import { Creature } from '$lib/creatures/creature';
import { OwnVessel } from '$lib/format/stored';
import { db } from './database';
import { write } from './write';

export interface Shelf<T> {
  items: T[];
  /** Rows that cannot be read. They are kept as they are. */
  unreadable: number;
}

function shelve<T extends { name: string }>(schema: v.GenericSchema<T>, rows: unknown[]): Shelf<T> {
  const items = rows.filter((row) => v.is(schema, row));
  const { compare } = new Intl.Collator();
  return {
    items: items.sort((a, b) => compare(a.name, b.name)),
    unreadable: rows.length - items.length,
  };
}

export const ownCreatures = async (): Promise<Shelf<Creature>> =>
  shelve(Creature, await db.creatures.toArray());
export const ownVessels = async (): Promise<Shelf<OwnVessel>> =>
  shelve(OwnVessel, await db.vessels.toArray());

export const saveCreature = (creature: Creature): Promise<unknown> =>
  write(() => db.creatures.put(v.parse(Creature, creature)));
export const saveVessel = (vessel: OwnVessel): Promise<unknown> =>
  write(() => db.vessels.put(v.parse(OwnVessel, vessel)));

export const deleteCreature = (id: string): Promise<void> => write(() => db.creatures.delete(id));
export const deleteVessel = (id: string): Promise<void> => write(() => db.vessels.delete(id));
