import { backtrace } from "./backtrace.ts";
import { boot, evaluate, type Realm, type Script } from "./boot.ts";
import { GuestError, Trap, type TrapKind } from "./errors.ts";
import { plug } from "./holes.ts";
import { Image, liveBytes } from "./image.ts";
import { HEAP_BYTES, type Instance, instantiate } from "./instance.ts";
import { RUNTIME, TAGS } from "./layout.ts";
import type { Parcel } from "./packed.ts";
import { receivePacked, sendPacked } from "./packing.ts";
import type { QuickJs } from "./quickjs.ts";
import { lengthOf, readValue, writeValue } from "./strings.ts";

/**
 * Read on entry, written before every host callback and on exit, and read again after every
 * callback, so that the host can charge for its own work. A "fuel" trap leaves it at 0 or below.
 */
export interface Meter {
  fuel: number;
}

/**
 * The guest may pass a value after its request, which crosses packed. If JSON cannot hold that,
 * the host is not called and the guest gets "". An answer that is a list crosses packed too.
 */
type Host = (request: string, parcel?: Parcel) => string | unknown[];

/** One use of a machine, from the host's call until it returns. */
interface Visit {
  readonly host: Host | undefined;
  readonly meter: Meter;
  /** Whether the fuel left is in the instance, and the meter is behind. */
  inGuest: boolean;
}

/** The host's stack that all machines in a nest may take. A Chromium Worker has about 500 KB. */
const DEPTH_BYTES = 320 << 10;
/** Set aside for the host's own frames between a callback and the run that it starts. */
const HOST_DEPTH_BYTES = 2 << 10;
/** In characters. */
const MAX_STRING = 4 << 20;
/** The most that one machine keeps in images of the runs that nested runs interrupt. */
const MAX_SUSPENDED_BYTES = 64 << 20;
const SPARE_BYTES = 1 << 20;

// Fuel for what the host does on the guest's behalf, at about the rate of the guest's own work.
const CALLBACK_FUEL = 150;
const CHARACTERS_PER_FUEL = 2;
const IMAGE_BYTES_PER_FUEL = 32;

/** QuickJS counts 8 for each live allocation, so this is 32,768 of them. */
const GC_HEADROOM = 256 << 10;

/** The depth that a run starting now would get. Shared, because the host has only one stack. */
let depthLeft = DEPTH_BYTES;

/** A QuickJS of its own, which every run finds as the scripts left it. */
export class Machine {
  readonly #instance: Instance;
  readonly #pristine: Image;
  /** What the memory holds between runs. */
  #resting: Image;
  #visit: Visit | undefined;
  #suspendedBytes = 0;
  /** Storage for the images of interrupted runs, kept because allocating costs more than copying. */
  readonly #spare: Uint8Array[] = [];

  readonly #realm: Realm;
  /** The address of the entry function. */
  #entry = 0;

  /**
   * Runs `scripts` in order as strict global scripts under `meter`. The last one's completion
   * value is the entry function, `(input: string, host: (request: string) => string) => string`.
   * With a `base`, the scripts find all that its scripts left, which is quicker than running those.
   *
   * @throws {GuestError | Trap}
   */
  constructor(quickjs: QuickJs, scripts: readonly Script[], meter: Meter, base?: Machine) {
    this.#instance = instantiate(quickjs, {
      call: (count, address) => this.#callHost(count, address),
      trap: (kind, message) => this.#trap(kind, message),
    });
    this.#realm = boot(quickjs, this.#instance);
    if (base) base.#pristine.restore(this.#instance);
    const visit = this.#enter(undefined, meter);
    try {
      this.#load(scripts);
      // A base keeps its gaps, for the machines that are built on it to use.
      if (base) plug(this.#instance);
    } catch (error) {
      throw this.#explain(error, visit);
    } finally {
      this.#leave(visit, undefined);
    }
    this.#resting = this.#pristine = new Image(this.#instance);
    this.#pristine.restore(this.#instance);
  }

  /**
   * Calls the entry function, with no host, and keeps what it leaves as another place for runs to
   * start from. Not for use during a run.
   *
   * @throws {GuestError | Trap}
   */
  prepare(input: string, meter: Meter): Image {
    this.#rest(this.#pristine);
    const visit = this.#enter(undefined, meter);
    try {
      this.#call(input);
      this.#postponeCollection();
      return new Image(this.#instance);
    } catch (error) {
      throw this.#explain(error, visit);
    } finally {
      this.#leave(visit, undefined);
      this.#pristine.restore(this.#instance);
    }
  }

  /**
   * Calls the entry function and, whatever happens, leaves the machine as it found it. `host` may
   * run this machine or another; what it throws passes the guest by and comes out of here. A run
   * inside another starts from that one's memory, and not from `start`.
   *
   * @throws {GuestError | Trap}
   */
  run(input: string, host: Host, meter: Meter, start: Image = this.#pristine): string {
    const outer = this.#visit;
    if (!outer) this.#rest(start);
    const visit = this.#enter(host, meter);
    let image = outer ? undefined : start;
    let storage: Uint8Array | undefined;
    try {
      if (!image) {
        storage = this.#reserve();
        image = new Image(this.#instance, storage);
      }
      this.#charge(image.size / IMAGE_BYTES_PER_FUEL);
      return this.#call(input);
    } catch (error) {
      throw this.#explain(error, visit);
    } finally {
      this.#leave(visit, outer);
      image?.restore(this.#instance);
      if (storage) this.#release(storage);
    }
  }

  #rest(image: Image): void {
    if (image !== this.#resting) (this.#resting = image).restore(this.#instance);
  }

  #call(input: string): string {
    this.#send(this.#realm.argument, input);
    const result = this.#instance.c.QTS_Call(
      this.#realm.context,
      this.#entry,
      this.#realm.undefined,
      2,
      this.#realm.arguments,
    );
    return this.#receive(this.#unlessThrown(result), "the entry function's result");
  }

  #load(scripts: readonly Script[]): void {
    const { c, words } = this.#instance;
    for (const script of scripts) {
      if (this.#entry) c.QTS_FreeValuePointer(this.#realm.context, this.#entry);
      this.#entry = this.#unlessThrown(evaluate(this.#instance, this.#realm.context, script));
    }
    if (!this.#entry || words[this.#entry + 4 >> 2] !== TAGS.object) {
      throw new GuestError("TypeError: expected the last script to end with a function", "");
    }
    this.#postponeCollection();
  }

  /** An image taken just short of a garbage collection would repeat it in every run. */
  #postponeCollection(): void {
    const { words } = this.#instance;
    const allocated = words[this.#realm.runtime + RUNTIME.allocated >> 2];
    words[this.#realm.runtime + RUNTIME.gcThreshold >> 2] = allocated + GC_HEADROOM;
  }

  #enter(host: Host | undefined, meter: Meter): Visit {
    this.#instance.added.setFuel(Math.max(meter.fuel, 0));
    this.#instance.added.setDepth(depthLeft);
    return this.#visit = { host, meter, inGuest: true };
  }

  #leave(visit: Visit, outer: Visit | undefined): void {
    this.#settle(visit);
    this.#visit = outer;
  }

  /** Brings the meter up to date. */
  #settle(visit: Visit): void {
    if (!visit.inGuest) return;
    visit.inGuest = false;
    visit.meter.fuel = Math.min(visit.meter.fuel, Math.max(this.#instance.added.getFuel(), 0));
  }

  #callHost(count: number, address: number): number {
    const { added, c } = this.#instance;
    const visit = this.#visit!;
    this.#charge(CALLBACK_FUEL);
    const request = this.#receive(
      count > 0 ? address : this.#realm.undefined,
      "a request to the host",
    );
    const { context } = this.#realm;
    const parcel = count > 1
      ? receivePacked(this.#instance, context, address + 8, MAX_STRING)
      : undefined;
    if (parcel) this.#charge(parcel.size / CHARACTERS_PER_FUEL);
    const depth = added.getDepth();
    const outerDepth = depthLeft;
    this.#settle(visit);
    depthLeft = depth - HOST_DEPTH_BYTES;
    let response: ReturnType<Host>;
    try {
      response = count > 1 && !parcel ? "" : visit.host!(request, parcel);
    } finally {
      depthLeft = outerDepth;
    }
    visit.inGuest = true;
    added.setDepth(depth);
    added.setFuel(Math.max(visit.meter.fuel, 0));
    if (typeof response !== "string") {
      const charge = (bytes: number): void => this.#charge(bytes / CHARACTERS_PER_FUEL);
      return sendPacked(this.#instance, context, response, charge);
    }
    const result = c.malloc(8);
    this.#send(result, response);
    return result;
  }

  #send(value: number, text: string): void {
    this.#charge(text.length / CHARACTERS_PER_FUEL);
    if (text.length > HEAP_BYTES) this.#trap("memory");
    writeValue(this.#instance, this.#realm.runtime, value, text);
  }

  #receive(value: number, what: string): string {
    const length = lengthOf(this.#instance, value);
    if (length < 0) {
      throw new GuestError(`TypeError: expected ${what} to be a string`, this.#stop());
    }
    if (length > MAX_STRING) {
      this.#trap("memory", `passed out ${length} characters at once; the limit is ${MAX_STRING}`);
    }
    this.#charge(length / CHARACTERS_PER_FUEL);
    return readValue(this.#instance, value);
  }

  #charge(fuel: number): void {
    const left = this.#instance.added.getFuel() - Math.ceil(fuel);
    this.#instance.added.setFuel(left);
    if (left <= 0) this.#trap("fuel");
  }

  #unlessThrown(result: number): number {
    const { c, words } = this.#instance;
    if (words[result + 4 >> 2] !== TAGS.exception) return result;
    const thrown = c.QTS_ResolveException(this.#realm.context, result);
    const thrownOnly = c.malloc(4);
    words[thrownOnly >> 2] = thrown;
    // Describing the value can run guest code, such as a getter, so it is metered like the rest.
    const [message, stack] = [this.#realm.messageOf, this.#realm.stackOf].map((describe) => {
      const text = c.QTS_Call(this.#realm.context, describe, this.#realm.undefined, 1, thrownOnly);
      return lengthOf(this.#instance, text) < 0 ? "" : this.#receive(text, "an error");
    });
    throw new GuestError(message || "threw a value with no description", stack);
  }

  /** Throws through the guest's frames, which have no way to catch a host's exception. */
  #trap(kind: TrapKind, message?: string): never {
    throw new Trap(kind, this.#stop(), message);
  }

  /** Ends the guest's part in this visit, and tells where it was. */
  #stop(): string {
    this.#settle(this.#visit!);
    return backtrace(this.#instance, this.#realm.runtime);
  }

  /** A fault in QuickJS itself is as repeatable as the rest, and the reset recovers from it. */
  #explain(error: unknown, visit: Visit): unknown {
    if (!visit.inGuest || !(error instanceof WebAssembly.RuntimeError)) return error;
    return new Trap("memory", this.#stop(), "crashed its JavaScript engine");
  }

  /** Finds room for an image of the run that is being interrupted. */
  #reserve(): Uint8Array {
    const size = liveBytes(this.#instance);
    if (this.#suspendedBytes + size > MAX_SUSPENDED_BYTES) {
      // Not through `#trap`: with no image yet, nothing in the guest may be disturbed.
      throw new Trap("memory", "");
    }
    this.#suspendedBytes += size;
    const spare = this.#spare.pop();
    const fits = spare && spare.buffer.byteLength >= size;
    return new Uint8Array(fits ? spare.buffer : new ArrayBuffer(size + (size >> 2)), 0, size);
  }

  #release(storage: Uint8Array): void {
    this.#suspendedBytes -= storage.length;
    if (storage.length <= SPARE_BYTES) this.#spare.push(storage);
  }
}
