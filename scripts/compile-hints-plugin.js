import { normalizePath } from 'vite';

const HINT = '//# allFunctionsCalledOnLoad\n';
/** A shorter script has little to compile, and the hint would add to its page's bytes. */
const LEAST_LENGTH = 4000;
/** Little of these runs in any one visit, so compiling them whole would only fill the heap. */
const SELDOM_RUN = /node_modules\/(dexie|workbox)|\/sheets\/|-actions\.ts$/;

/**
 * Has Chromium compile a script whole as it arrives, off the main thread, and cache the result.
 * It would otherwise compile each function at its first call, on every visit.
 * @returns {import('vite').Plugin}
 */
export function compileHints() {
  return {
    name: 'aloft:compile-hints',
    apply: 'build',
    applyToEnvironment: ({ name }) => name === 'client',
    generateBundle: {
      // The hint must be a script's first line, and Vite writes one of its own.
      order: 'post',
      handler(_, bundle) {
        for (const file of Object.values(bundle)) {
          if (file.type !== 'chunk' || file.code.length < LEAST_LENGTH) continue;
          if (file.moduleIds.some((id) => SELDOM_RUN.test(normalizePath(id)))) continue;
          file.code = HINT + file.code;
        }
      },
    },
  };
}
