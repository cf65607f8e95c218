<script lang="ts">
  import Sheet from '$lib/ui/Sheet.svelte';

  let { onpaste, onclose }: { onpaste: (text: string) => void; onclose: () => void } = $props();

  let text = $state('');

  function open(): void {
    onpaste(text);
    onclose();
  }
</script>

<Sheet title="Paste" {onclose}>
  <label>
    <span class="hint">
      JSON from Aloft, 5etools, Foundry, Improved Initiative, Open5e or 5e-database
    </span>
    <textarea
      bind:value={text}
      rows="8"
      spellcheck="false"
      autocapitalize="off"
      {@attach (box) => queueMicrotask(() => box.focus())}></textarea>
  </label>
  <button class="primary" disabled={!text} onclick={open}>Add</button>
</Sheet>

<style>
  label {
    display: grid;
    gap: 8px;
  }
  textarea {
    font-family: ui-monospace, monospace;
    resize: none;
  }
</style>
