/** What the guide shows at each step. */
import type { GRAPPLE } from '$lib/rules/calculators/grapple';
import { rollsAt, type Stage } from '$lib/rules/grapple-rolls';
import type { Values } from '$lib/core/params';

type GrappleValues = Values<typeof GRAPPLE.params>;
export type InputName = keyof GrappleValues;

/** The steps that the trail shows. */
export const STOPS: Stage[] = ['attempt', 'carry', 'escape', 'hold-on', 'cling'];

/** A step that is not on the trail is marked at the stop that leads to it. */
export const stopOf = (stage: Stage | null): Stage | null =>
  stage === 'half' || stage === 'plunge' ? 'cling' : stage === 'free' ? 'hold-on' : stage;

/** What the two sides are called, as the grapple goes on. */
export const ROLES: Record<Stage, [flyer: string, target: string]> = {
  attempt: ['Grappler', 'Target'],
  carry: ['Carrier', 'Passenger'],
  escape: ['Carrier', 'Passenger'],
  'hold-on': ['Flyer', 'Passenger'],
  cling: ['Flyer', 'Clinger'],
  half: ['Flyer', 'Clinger'],
  plunge: ['Flyer', 'Clinger'],
  free: ['Flyer', 'Passenger'],
};

/** The inputs that matter at a step, besides its rolls. */
const BESIDES: Record<Stage, InputName[]> = {
  attempt: ['onHit', 'size', 'targetSize', 'immune'],
  carry: [
    ...(['size', 'strength', 'speed', 'gear', 'targetSize', 'targetWeight', 'height'] as const),
    ...(['petrified', 'others', 'loaded', 'wind', 'ignoresWind'] as const),
  ],
  escape: ['edge'],
  'hold-on': ['edge', 'height', 'targetFlies'],
  cling: ['size', 'targetSize'],
  half: ['edge', 'speed', 'height', 'targetFlies', 'wind', 'ignoresWind'],
  plunge: ['height', 'targetFlies'],
  free: [],
};

export function inputsAt({ stage, onHit, edition }: GrappleValues): InputName[] {
  const contested: InputName[] = stage === 'attempt' && !onHit ? ['flying', 'willing', 'edge'] : [];
  return [...rollsAt(stage, onHit, edition), ...BESIDES[stage], ...contested];
}
