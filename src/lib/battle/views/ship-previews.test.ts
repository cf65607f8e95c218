import { expect, test } from 'vitest';
import { fleet, hit } from '../../../../tests/support/fleet';
import { DEFAULT_TABLE } from '$lib/rules/settings';
import { shares } from '$lib/rules/ships/subsystems';
import {
  gaugeChange,
  newLeak,
  newSpeed,
  newVesselHp,
  reserveChange,
  reserveTransfer,
} from './ship-previews';

const lift = ({ c }, after) => gaugeChange(c, after, 'lift');
const reserve = ({ c }, after) => reserveChange(c, after);
const speed = ({ c }, after) => newSpeed(c, after, DEFAULT_TABLE);
const vesselHp = ({ c }, after) => newVesselHp(c, after);
const refit = (hp) => ({ type: 'editShip', identity: {}, vessel: { ac: 9 }, maximums: shares(hp) });

test.each([
  [hit('lift', 30), lift, 'Lift 30 → 0, failed\nVessel 270 → 240'],
  [{ type: 'repair', system: 'lift', amount: 99 }, lift, 'Lift 30 → 60, sound\nVessel 270 → 300'],
  [{ type: 'deplete', amount: 99 }, reserve, 'Reserve 70 → 0'],
  [{ type: 'resupply', amount: 99 }, reserve, 'Reserve 70 → 100'],
  [{ type: 'setLeak', leak: 250 }, ({ c }, after) => newLeak(c, after), '100 a round'],
  [
    { type: 'transferReserve', tender: 't', amount: 50 },
    ({ t, c }, after) => reserveTransfer(t, c, after),
    'Helios Tender 100 → 70\nCruzado 70 → 100',
  ],
  [{ type: 'setKnots', knots: 25 }, speed, '8 squares, 240 ft a round'],
  [{ type: 'setKnots', knots: 30 }, speed, '10 squares, 300 ft a round\nPast its top speed'],
  [refit(300), vesselHp, undefined],
  [refit(600), vesselHp, 'then 570 of 600'],
])('a Cruzado with half its Lift and 70 Reserve previews %j', (action, view, expected) => {
  const play = fleet(hit('lift', 30), { type: 'deplete', ship: 'c', amount: 30 });
  const before = play.ships;
  expect(view(before, play.do({ ship: 'c', ...action }).battle)).toBe(expected);
});
