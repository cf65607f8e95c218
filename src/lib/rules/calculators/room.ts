import { choice, length, optional } from '$lib/core/params';
import { room, type RoomInput } from '../room';
import { SIZES } from '../sizes';
import { calculator, NAME_PARAM } from './calculator';

export const ROOM = calculator({
  id: 'room',
  params: {
    size: choice('Size', SIZES, 'medium'),
    gap: optional(length('Width of the gap')),
    // A blank form starts with an example. A link that omits these leaves them blank.
    tall: { ...optional(length('Creature’s height')), usual: () => 6 },
    room: { ...optional(length('Room’s smallest side')), usual: () => 20 },
    name: NAME_PARAM,
  },
  fills: ['size', 'tall'],
  rule: room,
  values: (input: RoomInput) => input,
});
