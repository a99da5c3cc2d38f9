import type { Result } from "./measure.ts";
import { fromPython } from "./python.ts";

export default (): AsyncGenerator<Result> => fromPython("env.py");
