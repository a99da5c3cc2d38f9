export type Json = null | boolean | number | string | readonly Json[] | JsonObject;
export interface JsonObject {
  readonly [key: string]: Json;
}

/** A command or query, named with its parameters. */
export interface Call {
  method: string;
  params: JsonObject;
}
