/** What a mod's `requires: { tickwright: … }` is compared with. */
export const VERSION = "0.1.0";
