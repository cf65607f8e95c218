/** Every calculator at once. That is many scripts, so a page imports only the one that it draws. */
import { passengerOf } from '../carry-input';
import type { RulingId } from '../catalogue';
import type { Result } from '$lib/core/result';
import type { Ruling } from '../ruling';
import type { Subject } from '../subject';
import type { TableSettings } from '../settings';
import { ALOFT } from './aloft';
import { BOARDING } from './boarding';
import { BUILDERS } from './builders';
import type { Calculator } from './calculator';
import { CARRY } from './carry';
import { CATCH } from './catch';
import { CRITICAL } from './critical';
import { DISTANCE } from './distance';
import { DIVE } from './dive';
import { DROPPED } from './drop';
import { FALL } from './fall';
import { GRAPPLE } from './grapple';
import { GUN_RANGE } from './gun-range';
import { HOLD } from './hold';
import { answerQuery, linkTo, makeQuery, type Link } from './link';
import { ROOM } from './room';
import { SHIP_SPEED } from './ship-speed';
import { STALL } from './stall';
import { TROUBLE } from './trouble';
import { WIND } from './wind';

const ALL = [
  ...[FALL, WIND, STALL, DROPPED, ALOFT, DIVE, CATCH, GRAPPLE, CARRY, HOLD, ROOM, DISTANCE],
  ...[SHIP_SPEED, GUN_RANGE, TROUBLE, BOARDING, CRITICAL],
];

export const CALCULATORS = Object.fromEntries<unknown>(
  ALL.map((each) => [each.id, each]),
) as Record<RulingId, Calculator>;

/** The link to a calculator, filled in for a creature as it stands and under its name. */
export function linkFor(id: RulingId, subject: Subject, table: TableSettings): Link {
  const calculator = CALCULATORS[id];
  const build = BUILDERS[id];
  if (!build) return { id, params: {} };
  const passenger = passengerOf(subject, 'held', id === 'carry' ? 'riding' : 'clinging');
  const names = { name: subject.name, targetName: passenger?.subject.name };
  return linkTo(calculator, build(subject, table), table, names);
}

/** What the calculator answers when the link is followed, or the message that it shows instead. */
export const follow = ({ id, params }: Link, table: TableSettings): Result<Ruling<unknown>> =>
  answerQuery(CALCULATORS[id], makeQuery(params), table);
