/** Seeded ways to damage a JSON file, most of which leave it JSON. */
import fc from 'fast-check';

const ODD = [null, 0, -1, 1.5, 1e9, '', 'toString', '__proto__', 'nobody', true, [], {}, [null]];

type Place = [holder: Record<string, unknown>, key: string];

function placesIn(value: unknown, places: Place[] = []): Place[] {
  if (typeof value !== 'object' || value === null) return places;
  for (const key in value) {
    places.push([value, key] as Place);
    placesIn(value[key], places);
  }
  return places;
}

const HARMS = ['cut', 'byte', 'drop', 'odd', 'borrow', 'double', 'everywhere'] as const;

function harm(text: string, kind: (typeof HARMS)[number], a: number, b: number): string {
  const at = a % text.length;
  if (kind === 'cut') return text.slice(0, at);
  if (kind === 'byte') return text.slice(0, at) + String.fromCharCode(b % 128) + text.slice(at + 1);

  const json = JSON.parse(text);
  const places = placesIn(json);
  const [holder, key] = places[a % places.length];
  const namesakes = places.filter(([, name]) => name === key);
  const [lender] = namesakes[b % namesakes.length];
  const borrowed = structuredClone(lender[key]);
  if (kind === 'everywhere') {
    // The log then still agrees with itself, and only the checks on each state can object.
    const was = JSON.stringify(holder[key]);
    const now = b % 4 ? borrowed : ODD[b % ODD.length];
    for (const [other] of namesakes) if (JSON.stringify(other[key]) === was) other[key] = now;
  } else if (kind === 'odd') holder[key] = ODD[b % ODD.length];
  else if (kind === 'borrow') holder[key] = borrowed;
  else if (Array.isArray(holder))
    holder.splice(+key, 1, ...(kind === 'drop' ? [] : [holder[+key], holder[+key]]));
  else if (kind === 'double') holder[`${key}2`] = holder[key];
  else delete holder[key];
  return JSON.stringify(json);
}

/** `count` damaged copies of `text`, the same ones for the same seed. */
export function* damaged(text: string, seed: number, count: number): Generator<string> {
  const number = fc.noBias(fc.nat());
  const harms = fc.tuple(fc.constantFrom(...HARMS, 'everywhere', 'everywhere'), number, number);
  for (const how of fc.sample(harms, { seed, numRuns: count })) yield harm(text, ...how);
}
