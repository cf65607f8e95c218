import { DISTANCE } from '$lib/rules/calculators/distance';
import { linkTo } from '$lib/rules/calculators/link';
import { ROOM } from '$lib/rules/calculators/room';
import { distance } from '$lib/rules/distance';
import { room, roomInput } from '$lib/rules/room';
import { DIAGONALS, RULE_SETTINGS } from '$lib/rules/settings';
import { capital } from '$lib/core/words';
import { NEEDS_SIZE, type Reader } from '../reading';
import { Who } from '../who';

export const readRoom: Reader = (q) => {
  const inRoom = q.has('room');
  const inGap = q.has('gap') || (q.mentions('squeeze') && !inRoom);
  if (!inRoom && !inGap) return null;

  let gap = inGap ? q.labelled('gap', 'wide') : undefined;
  let side = inRoom ? q.labelled('room', 'height', 'wide') : undefined;
  if (!inRoom) gap ??= q.loose('Gap', 'length');
  if (!inGap) side ??= q.loose('Room', 'length');
  const given =
    q.labelled('tall') ?? (side === undefined ? undefined : q.loose('Height', 'length'));
  q.has('squeeze', 'wide', 'height');
  const who = new Who(q);
  // Size matters only for a gap, or to assume a height, so otherwise none is asked for.
  const size =
    gap === undefined && given !== undefined && !who.given ? 'medium' : who.size('flyer');
  if (inGap && gap === undefined) return 'Give the width of the gap.';
  if (inRoom && side === undefined) return 'Give the room’s smallest side.';
  if (!size) return NEEDS_SIZE;

  const subject = who.subject({ height: given }, { gap: gap ?? null });
  const own = roomInput(subject);
  const tall = inRoom || given !== undefined ? own.tall : null;
  if (tall && subject.stats.height === null) q.assume(`${q.length(tall)} tall`);
  q.note(who.name, who.given && capital(size), !!tall && `${q.length(tall)} tall`);
  q.note(
    gap !== undefined && `Gap of ${q.length(gap)}`,
    side !== undefined && `Room of ${q.length(side)}`,
  );
  const input = { ...own, tall, room: side };
  return {
    ruling: room(input, q.table),
    links: [linkTo(ROOM, input, q.table, subject)],
    creature: who.creature,
  };
};

export const readDistance: Reader = (q) => {
  const diagonals = q.oneOf(DIAGONALS);
  if (!q.has('distance') && !q.mentions('across') && !diagonals) return null;
  const across = q.labelled('across') ?? q.loose('Across', 'length');
  const up = q.labelled('height') ?? q.loose('Up', 'length');
  q.has('by', 'range');
  const who = new Who(q);
  if (across === undefined || up === undefined) return 'Give the distance across, and up or down.';

  if (diagonals) q.table = { ...q.table, diagonals };
  q.note('Distance', RULE_SETTINGS.diagonals.name(q.table.diagonals, q.table.units));
  return {
    ruling: distance({ across, up }, q.table),
    links: [linkTo(DISTANCE, { across, up }, q.table)],
    creature: who.creature,
  };
};
