/** The page's saves and scores, where a hub serves it. */
import { categoriesOf } from "../cloud/categories.ts";
import type { HubClient } from "../cloud/client.ts";
import { Ledger, type LedgerFile } from "../cloud/ledger.ts";
import { rankAt } from "../cloud/ranked.ts";
import { SaveSync } from "../cloud/sync.ts";
import type { Host } from "../host.ts";
import { BrowserStorage } from "./browser_storage.ts";
import type { Database } from "./database.ts";
import type { Page } from "./opening.ts";

const REMARK_MS = 20_000;

export interface Cloud {
  database: Database;
  /** Call it with the host, which has begun from the saves as they were synced. */
  serve(host: Host): void;
}

function ledgerIn(database: Database): LedgerFile {
  return {
    read: () => database.get("ledger")?.value as string | undefined,
    write: (text) => void database.set("ledger", text),
  };
}

/** The page's own notices come first, and their end does not cut a remark short. */
function remarkOn(page: Page): (line: string) => void {
  const { notify } = page;
  let [notice, remark] = ["", ""];
  page.notify = (text) => notify((notice = text) || remark);
  return (line) => {
    remark = line;
    page.notify(notice);
    setTimeout(() => {
      if (remark === line) remark = "";
      page.notify(notice);
    }, REMARK_MS);
  };
}

/** Each account has its own database, so that two people with one browser never mix their saves. */
export async function openCloud(
  client: HubClient,
  open: (name: string) => Promise<Database>,
  page: Page,
): Promise<Cloud> {
  const account = await client.signIn();
  const database = await open(`${client.game}/${account.id}`);
  for (const guest of account.formerly) {
    await rescue(client, guest, await open(`${client.game}/${guest}`)).catch(console.error);
  }
  const sync = new SaveSync({
    client,
    account: account.id,
    storage: new BrowserStorage(database),
    ledger: ledgerIn(database),
    tell: remarkOn(page),
  });
  await sync.run();
  return {
    database,
    serve(host): void {
      sync.follow(host.autosaveSlot!);
      const { onHidden } = page;
      page.onHidden = () => {
        onHidden();
        sync.run();
      };
      if (categoriesOf(host.engine.bundle).length > 0) rankAt(host, client).refresh();
    },
  };
}

/** Sends on what a guest had not yet synced when it signed in to an account. */
async function rescue(client: HubClient, guest: string, database: Database): Promise<void> {
  const [storage, ledger] = [new BrowserStorage(database), new Ledger(ledgerIn(database), guest)];
  for (const slot of storage.list()) {
    const [text, base] = [storage.read(slot)!, ledger.get(slot)?.revision];
    if (!ledger.isUnchanged(slot, text)) {
      // The account's own game keeps its slot.
      const isTaken = (await client.listSaves()).some((it) =>
        it.slot === slot && it.revision !== base
      );
      await client.writeSave(isTaken ? `${slot.slice(0, 58)}-guest` : slot, text, base);
    }
    storage.delete(slot);
  }
}
