/** The lines of a compiled program that one source file became. */
export type Span = { file: string; first: number; last: number };

/** The innermost frame of a QuickJS or V8 stack that lies in the program named `script`. */
export function locate(
  script: string,
  spans: readonly Span[],
  stack: string,
): { file: string; line: number } | undefined {
  for (const frame of stack.split("\n")) {
    const line = lineInScript(frame, script);
    const span = spans.find(({ first, last }) => first <= line && line <= last);
    if (span) return { file: span.file, line: line - span.first + 1 };
  }
}

/**
 * The line in `at f (script:1:2)` or `at script:1:2`, or 0 if it is another script's. For evaluated
 * code with a `sourceURL`, Deno writes `script, <anonymous>:1:2`.
 */
function lineInScript(frame: string, script: string): number {
  const match = /^\s*at (.*?)(?:, <anonymous>)?:(\d+)(?::\d+)?\)?$/.exec(frame);
  return match && (match[1] === script || match[1].endsWith(`(${script}`)) ? Number(match[2]) : 0;
}
