/** A random id. `randomUUID` would do, but plain HTTP on a home network does not have it. */
export const newId = (): string => crypto.getRandomValues(new BigUint64Array(1))[0]!.toString(36);
