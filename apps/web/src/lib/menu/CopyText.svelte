<!-- @component A text to copy. It is on show, for where the browser will not copy it. -->
<script lang="ts">
  interface Props {
    label: string;
    text: string;
    primary?: boolean;
  }
  let { label, text, primary = false }: Props = $props();

  let outcome = $state('');

  function onfocus(event: { currentTarget: HTMLInputElement | HTMLTextAreaElement }): void {
    event.currentTarget.select();
  }

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      outcome = 'Copied.';
    } catch {
      outcome = 'The browser would not copy it. Select it and copy it yourself.';
    }
  }
</script>

<div class="stack">
  {#if text.includes('\n')}
    <textarea readonly rows="3" aria-label={label} value={text} {onfocus}></textarea>
  {:else}
    <input readonly aria-label={label} value={text} {onfocus} />
  {/if}
  <div class="row">
    <button class={['button', { primary }]} onclick={copy}>Copy {label.toLowerCase()}</button>
    <p aria-live="polite">{outcome}</p>
  </div>
</div>

<style>
  textarea {
    font-size: 1rem;
    resize: none;
  }
  input {
    font-family: var(--mono);
    font-size: 1rem;
  }
</style>
