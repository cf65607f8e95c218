import { loadSpellTexts, type SpellText } from '$lib/creatures/spells/spell-text';

let lookUp = $state.raw<(name: string) => SpellText | undefined>();
let failed = $state(false);

export const spellTexts = {
  load(): void {
    if (lookUp) return;
    loadSpellTexts().then(
      (loaded) => (lookUp = loaded),
      () => (failed = true),
    );
  },
  get state(): 'loading' | 'loaded' | 'failed' {
    return lookUp ? 'loaded' : failed ? 'failed' : 'loading';
  },
  of: (name: string): SpellText | undefined => lookUp?.(name),
};
