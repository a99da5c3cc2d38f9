import { HTTPException } from "hono/http-exception";
import { RateLimiterMemory, type RateLimiterRes } from "rate-limiter-flexible";
import { type Rate, RATES } from "../limits.ts";

export type RateName = keyof typeof RATES;

export class TooFast extends HTTPException {
  constructor(readonly seconds: number) {
    super(429, { message: `Too many requests. Try again in ${seconds} seconds.` });
  }
}

export class Rates {
  readonly #limiters: Map<string, RateLimiterMemory>;

  constructor(changed: Partial<Record<RateName, Rate>> = {}) {
    const rates = Object.entries({ ...RATES, ...changed });
    this.#limiters = new Map(rates.map(([name, rate]) => [name, new RateLimiterMemory(rate)]));
  }

  async spend(name: RateName, who: string, points = 1): Promise<void> {
    await this.#limiters.get(name)!.consume(who, points).catch((state: RateLimiterRes) => {
      throw new TooFast(Math.ceil(state.msBeforeNext / 1000));
    });
  }
}
