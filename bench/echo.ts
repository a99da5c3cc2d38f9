/** The peer of `python_call.py`: writes back what it reads, blocking, and looks at none of it. */
const buffer = new Uint8Array(2 ** 16);
for (let count; (count = Deno.stdin.readSync(buffer)) !== null;) {
  for (let sent = 0; sent < count;) sent += Deno.stdout.writeSync(buffer.subarray(sent, count));
}
