/** The fields of a lobby that stand for parts of the page's address. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";

const asked = (): URLSearchParams => new URLSearchParams(location.hash.slice(1));

/** The page's own address may hold the player's name, so it is not the one to pass on. */
export function Invite(): VNode {
  const invite = new URL(asked().get("match")!, location.href);
  const [isCopied, setCopied] = useState(false);
  // Only a page on HTTPS or loopback has a clipboard, and it may be denied.
  const copy = (): Promise<void> =>
    navigator.clipboard.writeText(invite.href)
      .then(() => setCopied(true), () => document.getElementById("invite")!.focus());
  return (
    <div class="invite">
      <label for="invite" data-tone="muted">Invite</label>
      <input
        id="invite"
        readOnly
        value={invite.href}
        onFocus={(event) => event.currentTarget.select()}
      />
      {isSecureContext && (
        <button type="button" class="button" onClick={copy}>{isCopied ? "Copied" : "Copy"}</button>
      )}
    </div>
  );
}

/** A relay learns a name as its bearer joins, so the page joins again. */
export function Rename({ name }: { name: string }): VNode {
  const rename = (event: SubmitEvent): void => {
    event.preventDefault();
    const address = asked();
    address.set("name", (event.target as HTMLFormElement).querySelector("input")!.value.trim());
    location.assign(`#${address}`);
  };
  return (
    <form class="invite" onSubmit={rename}>
      <label for="own-name" data-tone="muted">Your name</label>
      <input id="own-name" required pattern=".*\S.*" maxLength={40} placeholder={name} />
      <button type="submit" class="button">Rename</button>
    </form>
  );
}
