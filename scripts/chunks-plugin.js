/**
 * Left alone, the bundler splits what a ruling needs into some twenty scripts, and on a phone's
 * network each six of them cost a round trip. A group also takes in all that its modules import.
 */
const GROUPS = [
  {
    name: 'shell',
    test: /node_modules.(svelte|@sveltejs.kit).|preload-helper|(\+layout|PageTitle)\.svelte$/,
  },
  { name: 'calculator', test: /ui.calculator.index\.ts$/ },
];

/**
 * Shapes the browser's scripts for a first visit on a slow network.
 * @returns {import('vite').Plugin}
 */
export function chunks() {
  return {
    name: 'aloft:chunks',
    apply: 'build',
    configEnvironment(name) {
      if (name !== 'client') return;
      return { build: { rolldownOptions: { output: { codeSplitting: { groups: GROUPS } } } } };
    },
  };
}
