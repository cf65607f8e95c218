import { physique } from '$lib/creatures/numbers';
import { distance } from '$lib/rules/distance';
import { room } from '$lib/rules/room';
import { TYPICAL } from '$lib/rules/sizes';
import { DIAGONAL_NAMES, DIAGONALS } from '$lib/rules/table';
import { capital } from '$lib/rules/words';
import { link, NEEDS_SIZE, type Reader } from '../reading';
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
  // Given its height, a room does not ask its size.
  const size =
    gap === undefined && given !== undefined && !who.given ? 'medium' : who.size('flyer');
  if (inGap && gap === undefined) return 'Give the width of the gap.';
  if (inRoom && side === undefined) return 'Give the room’s smallest side.';
  if (!size) return NEEDS_SIZE;

  const own = who.stats
    ? physique(who.stats, 'height')
    : { value: TYPICAL[size].height, assumed: true };
  const tall = inRoom ? (given ?? own.value) : given;
  if (inRoom && given === undefined && own.assumed) q.assume(`${q.length(own.value)} tall`);
  q.note(who.name, who.given && capital(size), tall !== undefined && `${q.length(tall)} tall`);
  q.note(
    gap !== undefined && `Gap of ${q.length(gap)}`,
    side !== undefined && `Room of ${q.length(side)}`,
  );
  const input = { size, gap, tall, room: side };
  return { ruling: room(input, q.table), links: [link('room', input)], creature: who.creature };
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
  q.note('Distance', DIAGONAL_NAMES[q.table.diagonals]);
  return {
    ruling: distance({ across, up }, q.table),
    links: [link('distance', { across, up, diagonals: q.table.diagonals })],
    creature: who.creature,
  };
};
