<!-- @component A number that is asked for once it is entered, and springs back if refused. -->
<script lang="ts">
  interface Props {
    label: string;
    value: number;
    onchange: (value: number) => void;
  }
  let { label, value, onchange }: Props = $props();

  function enter(input: HTMLInputElement): void {
    onchange(input.valueAsNumber);
    input.valueAsNumber = value;
  }
</script>

<label>
  {label}
  <input type="number" min="1" {value} onchange={(event) => enter(event.currentTarget)} />
</label>

<style>
  label {
    display: grid;
    color: var(--muted);
    font-size: 0.9rem;
  }
  input {
    color: var(--ink);
    font-size: 1rem;
  }
</style>
