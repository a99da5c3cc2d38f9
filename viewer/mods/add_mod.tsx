import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { MAX_ZIP_BYTES } from "../../rpc/limits.ts";

/** The host's limit, so that a huge file is refused before it is read. */
const LARGEST_FILE: typeof MAX_ZIP_BYTES = 41_943_040;

interface Props {
  disabled: boolean;
  onPick(zip: { name: string; base64: string }): void;
  onRefuse(reason: string): void;
}

export function AddMod({ disabled, onPick, onRefuse }: Props): VNode {
  const picker = useRef<HTMLInputElement>(null);
  async function take(input: HTMLInputElement): Promise<void> {
    const [file] = input.files!;
    // Otherwise picking the same file again, after mending it, would do nothing.
    input.value = "";
    if (!file) return;
    if (file.size > LARGEST_FILE) {
      return onRefuse(`${file.name} is too large: a mod has at most ${LARGEST_FILE / 2 ** 20} MB.`);
    }
    onPick({ name: file.name, base64: new Uint8Array(await file.arrayBuffer()).toBase64() });
  }
  return (
    <>
      <button
        type="button"
        class="action"
        disabled={disabled}
        onClick={() => picker.current!.click()}
      >
        Add a mod…
      </button>
      <input
        ref={picker}
        type="file"
        accept=".zip"
        hidden
        onChange={(event) => take(event.currentTarget)}
      />
    </>
  );
}
