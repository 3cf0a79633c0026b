import type { CheckReport, DiffReport, ErrorEntry, LintReport } from './model/reports.js';
export type { CheckReport, DiffReport, LintReport };
/** A spec that `parse` has read. What it holds is private, and it can be used any number of times. */
export interface Spec {
    readonly path: string;
}
export interface ParseOptions {
    /** The name that reports use, and that includes are relative to. The default is `spec.ears.md`. */
    readonly path?: string;
    /** Gives the content of an included file, or `undefined` if there is none. The library reads nothing by itself. */
    readonly readFile?: (path: string) => string | Uint8Array | undefined;
}
export interface LimitOptions {
    /** In seconds. The default is 60. */
    readonly timeLimit?: number;
}
/** A spec or a scenario is wrong. `errors` has every mistake, and the message is the first. */
export declare class EarsError extends Error {
    readonly name = "EarsError";
    readonly errors: readonly ErrorEntry[];
    constructor(mistakes: readonly ErrorEntry[]);
}
/** Reads a spec from its text. Throws an `EarsError`. */
export declare function parse(text: string | Uint8Array, { path, readFile }?: ParseOptions): Spec;
/** What `lint --json` prints. Throws an `EarsError` if the assumptions allow no situation, or a waiver has no reason. */
export declare function lint(spec: Spec, options?: LimitOptions): LintReport;
/** Which requirements a scenario breaks. Throws an `EarsError` if it lacks a right value for every declared name. */
export declare function check(spec: Spec, scenario: Readonly<Record<string, boolean | number | string>>): CheckReport;
/** What `diff --json` prints. Throws an `Error` at the time limit. */
export declare function diff(before: Spec, after: Spec, options?: LimitOptions): DiffReport;
