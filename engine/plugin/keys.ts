/** The shape of a `KeyboardEvent.code`, which is how controls name keys. */
export const KEY_CODE =
  /^(Key[A-Z]|Digit\d|Numpad\w+|F\d\d?|Arrow(Up|Down|Left|Right)|[A-Z][a-z]+(Left|Right|Up|Down)?)$/;
