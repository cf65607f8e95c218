import { expect, test } from 'vitest';
import { fleet, hit } from '../../../../tests/support/fleet';
import { DEFAULT_TABLE } from '$lib/rules/settings';
import { boardingView } from './boarding';

const sound = (name) => ({ text: `Nothing has crippled ${name}.`, tone: 'plain' });

test.each([
  [
    'two sound ships 300 ft apart',
    [],
    {
      lashed: false,
      gap: { altitude: 300 },
      opportunities: [sound('Cruzado'), sound('Helios Tender')],
      hazards: 'They are 300 ft apart in altitude.',
    },
    'A ship crippled in',
  ],
  [
    'a crippled ship lashed alongside',
    [
      hit('lift', 30),
      { type: 'move', id: 't', to: 900 },
      { type: 'lash', ships: ['c', 't'], lashed: true },
    ],
    {
      lashed: true,
      gap: { altitude: 0 },
      opportunities: [
        { title: 'Cruzado may offer a Boarding Opportunity:', text: 'Lift is degraded.' },
        sound('Helios Tender'),
      ],
      hazards: '',
    },
    'Crippled in lift,',
  ],
])('boarding with %s', (_, actions, expected, step) => {
  const { battle, ships } = fleet(...actions);
  const view = boardingView(battle, ships.t, ships.c, DEFAULT_TABLE);
  expect(view).toMatchObject(expected);
  expect(view.working[1].text).toContain(step);
});
