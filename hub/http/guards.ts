/** Who a request is from, and whether it is meant for this hub. */
import type { Context, MiddlewareHandler } from "hono";
import type { Hub } from "../hub.ts";
import { refuse } from "./input.ts";

export function originOf(hub: Hub, c: Context): string {
  return hub.url ?? new URL(c.req.url).origin;
}

/** What rates are counted by. One IPv6 household has a whole /64. */
export function addressOf(hub: Hub, c: Context): string {
  // A client can write what it likes in this header, before what the proxies add.
  const forwarded = hub.proxies > 0 && c.req.header("x-forwarded-for")?.split(",").at(-hub.proxies);
  const peer = (c.env as Deno.ServeHandlerInfo<Deno.NetAddr>).remoteAddr.hostname;
  const address = (forwarded || peer).trim().replace(/^::ffff:(?=.*\.)/i, "");
  if (!address.includes(":")) return address;
  const [head, tail = []] = address.split("::").map((part) => part.split(":"));
  const zeros = Array(Math.max(0, 8 - head.length - tail.length)).fill("0");
  return [...head, ...zeros, ...tail].slice(0, 4).join(":");
}

/**
 * Host stops DNS rebinding, where the hub's names are known. Origin stops another site's page from
 * acting with a player's cookie.
 */
export function guard(hub: Hub, hostnames: readonly string[] | undefined): MiddlewareHandler {
  return async (c, next) => {
    await hub.rates.spend("requests", addressOf(hub, c));
    const url = new URL(c.req.url);
    if (hostnames && !hostnames.includes(url.hostname)) {
      refuse(403, `This hub does not answer as ${url.hostname}. Its --url names it.`);
    }
    const origin = c.req.header("origin");
    const isOwn = origin === undefined || origin === hub.url || origin === url.origin;
    if (!isOwn && c.req.method !== "GET") refuse(403, "This request comes from another site.");
    if (/%00/.test(c.req.url)) refuse(400, "An address cannot hold a null character.");
    await next();
  };
}
