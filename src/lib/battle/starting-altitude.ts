import type { Battle } from './battle';
import { asAdded, isShip } from './lookup';

/** In feet. It is 150 m, so it is a round number at either kind of table. */
const OPEN_SKY = 500;

/**
 * Where an airship or a creature joins unless the GM says otherwise: beside the last one added that is
 * in the air. Hidden ones and those who are carried do not count, since their height could give
 * away someone unseen.
 */
export const startingAltitude = ({ ships, creatures }: Battle): number =>
  asAdded({ ...ships, ...creatures }).findLast(
    (one) => one.altitude > 0 && !one.hidden && (isShip(one) || !one.on),
  )?.altitude ?? OPEN_SKY;
