import type { Request } from "./link.ts";

export async function fetchAsset(request: Request, path: string): Promise<Blob> {
  const { type, base64 } = await request<{ type: string; base64: string }>("asset.get", { path });
  return new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], { type });
}

/** Loads each key once, however many ask for it and whether or not it succeeds. */
export function once<Value>(
  load: (key: string) => Promise<Value>,
): (key: string) => Promise<Value> {
  const loads = new Map<string, Promise<Value>>();
  return (key) => {
    if (!loads.has(key)) loads.set(key, load(key));
    return loads.get(key)!;
  };
}
