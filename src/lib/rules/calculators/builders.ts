import { aloftInput } from '../aloft';
import { carryInput } from '../carry-input';
import type { RulingId } from '../catalogue';
import { catchInput } from '../catch';
import type { DistanceInput } from '../distance';
import { diveInput } from '../dive';
import type { DropInput } from '../dropped-object';
import { fallInput } from '../fall-input';
import { grappleInput } from '../grapple-input';
import { holdInput } from '../hold';
import { roomInput } from '../room';
import { stallInput } from '../stall';
import type { Lacking, Subject } from '../subject';
import type { TableSettings } from '../settings';
import { windInput } from '../wind';

/** The builder of each ruling that is about a creature. */
export const BUILDERS: Partial<
  Record<RulingId, (subject: Subject, table: TableSettings) => unknown>
> = {
  fall: fallInput,
  wind: windInput,
  stall: stallInput,
  aloft: aloftInput,
  dive: diveInput,
  catch: catchInput,
  grapple: grappleInput,
  carry: carryInput,
  hold: holdInput,
  room: roomInput,
  drop: ({ altitude }): Lacking<DropInput, 'height'> => ({ height: altitude }),
  distance: ({ altitude }): DistanceInput => ({ across: 0, up: altitude ?? 0 }),
};
