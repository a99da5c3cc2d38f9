import { useEffect, useRef, useState } from "preact/hooks";

/**
 * What `ask` last gave, asked again every so often and whenever `deps` change. The function that
 * comes with it asks at once. A failure keeps the last answer: the connection's state says why.
 */
export function usePolled<T>(
  ask: () => Promise<T>,
  everyMs: number,
  deps: unknown[] = [],
): [T | undefined, () => Promise<void>] {
  const [answer, setAnswer] = useState<T>();
  const refresh = useRef(async () => {});
  useEffect(() => {
    let ended = false;
    let timer: ReturnType<typeof setTimeout> | undefined;
    refresh.current = async () => {
      await ask().then((value) => ended || setAnswer(value), () => {});
      clearTimeout(timer);
      if (!ended) timer = setTimeout(refresh.current, everyMs);
    };
    refresh.current();
    return () => {
      ended = true;
      clearTimeout(timer);
    };
  }, deps);
  return [answer, () => refresh.current()];
}

export function messageOf(error: unknown): string {
  return (error instanceof Error ? error.message : String(error)) || "There is no connection.";
}
