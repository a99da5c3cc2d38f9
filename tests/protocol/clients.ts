/** A client for each transport, as plain as the protocol allows. */
// deno-lint-ignore-file no-explicit-any
import { type Launch, Process, TALLY } from "../cli/process.ts";

export function request(id: unknown, method: string, params?: unknown): string {
  return JSON.stringify({ jsonrpc: "2.0", id, method, params });
}

export abstract class Client {
  /** The params of each `world.update` that has been read past. */
  readonly updates: any[] = [];
  #lastId = 0;

  abstract send(text: string): unknown;
  abstract receive(): Promise<any>;

  async reply(): Promise<any> {
    while (true) {
      const message = await this.receive();
      if (message?.method !== "world.update") return message;
      this.updates.push(message.params);
    }
  }

  /** Gives the result, or rejects with the error object. */
  async call(method: string, params?: unknown): Promise<any> {
    await this.send(request(`call-${++this.#lastId}`, method, params));
    const { result, error } = await this.reply();
    if (error) throw error;
    return result;
  }
}

export class Stdio extends Client implements AsyncDisposable {
  readonly process: Process;

  constructor(args: string[] = [TALLY], launch?: Launch) {
    super();
    this.process = new Process(["rpc", ...args], launch);
  }

  send(text: string): Promise<void> {
    return this.process.write(text + "\n");
  }

  async receive(): Promise<any> {
    return JSON.parse(await this.process.line());
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.process[Symbol.asyncDispose]();
  }
}

/** Takes an address as the server prints it. */
export function endpointOf(address: string): { url: URL; token: string } {
  return { url: new URL("/rpc", address), token: address.split("#token=")[1] };
}

export class Http extends Client {
  #response: Promise<Response> | undefined;

  constructor(private address: string) {
    super();
  }

  post(body: string, headers: object = {}, signal?: AbortSignal): Promise<Response> {
    const { url, token } = endpointOf(this.address);
    const authorization = `Bearer ${token}`;
    return fetch(url, { method: "POST", body, signal, headers: { authorization, ...headers } });
  }

  send(text: string): void {
    this.#response = this.post(text);
  }

  async receive(): Promise<any> {
    return (await this.#response!).json();
  }
}

export class Socket extends Client implements AsyncDisposable {
  readonly #socket: WebSocket;
  readonly #opened: Promise<unknown>;
  readonly #closed: Promise<unknown>;
  readonly #messages: ReadableStreamDefaultReader<string>;

  constructor(address: string) {
    super();
    const { url, token } = endpointOf(address);
    const socket = this.#socket = new WebSocket(`ws://${url.host}/rpc?token=${token}`);
    this.#opened = new Promise((resolve) => socket.onopen = socket.onerror = resolve);
    this.#closed = new Promise((resolve) => socket.addEventListener("close", resolve));
    this.#messages = new ReadableStream<string>({
      start(controller): void {
        socket.onmessage = ({ data }) => controller.enqueue(data);
        socket.onclose = () => controller.close();
      },
    }).getReader();
  }

  async send(text: string): Promise<void> {
    await this.#opened;
    this.#socket.send(text);
  }

  async receive(): Promise<any> {
    return JSON.parse((await this.#messages.read()).value!);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#socket.close();
    await this.#closed;
  }
}
