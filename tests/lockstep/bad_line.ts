/** A TCP proxy on 127.0.0.1 that is slow, uneven, and can be cut. */
import { connect, createServer } from "node:net";

export async function badLine(port, { least = 40, most = 140 } = {}) {
  /** By the client's end of each WebSocket. */
  const sockets = new Set();
  const ends = new Set();
  let count = 0;
  const server = createServer((near) => {
    const far = connect(port, "127.0.0.1");
    near.once("data", (head) => /^upgrade: websocket/im.test(head) && sockets.add(near));
    for (const [from, to] of [[near, far], [far, near]]) {
      ends.add(from.setNoDelay());
      let queue = Promise.resolve();
      const later = (act) => {
        const wait = sockets.has(near) ? least + count++ * 37 % (most - least) : 0;
        const due = new Promise((resolve) => setTimeout(resolve, wait));
        queue = queue.then(() => due).then(act);
      };
      from.on("data", (chunk) => later(() => to.destroyed || to.write(chunk)));
      from.on("close", () => later(() => to.end()));
      from.on("error", () => {});
    }
    near.on("close", () => sockets.delete(near));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    /** Breaks each WebSocket, with whatever is on its way. Gives how many there were. */
    cut: () => [...sockets].map((socket) => socket.destroy()).length,
    [Symbol.dispose]() {
      server.close();
      for (const end of ends) end.destroy();
    },
  };
}
