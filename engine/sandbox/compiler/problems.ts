/** Lines and columns count from 1, in the source as its author wrote it. */
export interface CompileProblem {
  file: string;
  line: number;
  column: number;
  message: string;
}

export class CompileError extends Error {
  override name = "CompileError";
  /** In order of file, line and column. */
  readonly problems: CompileProblem[];

  constructor(problems: readonly CompileProblem[]) {
    const sorted = problems.toSorted((a, b) =>
      Number(a.file > b.file) - Number(a.file < b.file) || a.line - b.line || a.column - b.column
    );
    super(sorted.map((p) => `${p.file}:${p.line}:${p.column}  ${p.message}`).join("\n"));
    this.problems = sorted;
  }
}
