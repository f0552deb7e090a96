<!-- @component A text to copy. It is on show, for where the browser will not copy it. -->
<script lang="ts">
  interface Props {
    label: string;
    text: string;
    primary?: boolean;
  }
  let { label, text, primary = false }: Props = $props();

  let outcome = $state('');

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
  <textarea
    readonly
    rows="2"
    aria-label={label}
    value={text}
    onfocus={(event) => event.currentTarget.select()}></textarea>
  <div class="row">
    <button class={['button', { primary }]} onclick={copy}>Copy {label.toLowerCase()}</button>
    <p aria-live="polite">{outcome}</p>
  </div>
</div>

<style>
  textarea {
    resize: none;
  }
</style>
