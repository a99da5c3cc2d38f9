/** Numbered lines, with a run of the same step on one. */
export function listSteps(labels: readonly string[]): string {
  const width = String(labels.length).length + 2;
  const lines: string[] = [];
  for (let at = 0, end = 0; at < labels.length; at = end) {
    while (labels[end] === labels[at]) end++;
    const times = end - at > 1 ? ` ×${end - at}` : "";
    lines.push(`${String(at + 1).padStart(width)}. ${labels[at].replaceAll("\n", " ")}${times}`);
  }
  return lines.join("\n");
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
