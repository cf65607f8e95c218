/** Thrown where a newer release has upgraded the database under this one. */
export class OutdatedError extends Error {
  override name = 'OutdatedError';
}

const CAUSES: Record<string, string> = {
  QuotaExceededError: 'The device’s storage is full.',
  OutdatedError: 'A newer Aloft has been here. Reload to go on.',
  VersionError: 'A newer Aloft has been here. Reload to go on.',
  MissingAPIError: 'This browser is blocking storage.',
  SecurityError: 'This browser is blocking storage.',
};

/** Why storage failed, in a sentence. Dexie wraps the browser's error in one of its own. */
export function explain(error: unknown): string {
  const { name = '', inner } = (error ?? {}) as { name?: string; inner?: unknown };
  return CAUSES[name] ?? (inner ? explain(inner) : 'The browser’s storage did not answer.');
}
