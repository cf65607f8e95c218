import { Play, vessel } from './play';

const GULL = { ...vessel('Wright'), name: 'Gull', surface: true };

/** A Cruzado `c` at 900 ft, a Helios Tender `t` at 600 ft and a sea ship `g`, after those actions. */
export const fleet = (...actions) =>
  new Play()
    .ship('c', 'Cruzado', 900)
    .ship('t', 'Helios Tender', 600)
    .do({ type: 'addShip', id: 'g', vessel: GULL }, ...actions);

export const hit = (system, amount, ship = 'c') => ({ type: 'damage', ship, system, amount });
