import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/**
 * Where a command is, if it is on the PATH.
 * @param {string} command
 */
export const onPath = (command) =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, command))
    .find((path) => existsSync(path));
