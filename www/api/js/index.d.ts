import type { Analysis, Resolver } from "./report.js";

export type * from "./report.js";

/** Downloads the model and starts the workers. Calls with the same options share their workers. */
export function load(options?: LoadOptions): Promise<Analyzer>;

/** Analyses a text with the analyzer of the latest `load`. Without one, it loads the default. */
export function analyze(text: string, options?: Options): Promise<Analysis>;

/** The figure that the page draws, as the text of an SVG file. */
export function svg(text: string, options?: Options): Promise<string>;

/** The link that the Share button gives, for the page at the address `base`. */
export function link(text: string, base: string | URL, options?: Options): Promise<string>;

/** Each side is an analysis, or a string in any format of annotation. It needs no model. */
export function score(
  key: string | Analysis,
  response: string | Analysis,
  options?: Scoring,
): Promise<Scores>;

export interface Scoring {
  /** `"exact"` by default. */
  match?: "exact" | "head";
  /** `"keep"` by default. */
  singletons?: "keep" | "drop";
}

export type Figures = Record<"recall" | "precision" | "f1", number>;
export type Metric = "muc" | "bcub" | "ceafm" | "ceafe" | "blanc" | "lea";

/** Fractions from 0 to 1. */
export interface Scores extends Record<Metric | "mentions" | "anaphors" | "pronouns", Figures> {
  conll: { f1: number };
  links: Record<string, Figures>;
  settings: Required<Scoring>;
  documents: number;
  /** What is odd about the response, such as a missing document. */
  warnings: string[];
}

export interface Analyzer {
  analyze: typeof analyze;
  svg: typeof svg;
  link: typeof link;
  /** Ends the workers and rejects the calls under way. A later call starts new workers. */
  close(): void;
}

export interface Control {
  /** Rejects the call with the signal's reason, and drops its remaining work. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

export interface Progress {
  /** A download counts bytes, and work counts windows of about 150 words. */
  stage: "download" | "work";
  done: number;
  total: number;
}

export interface LoadOptions extends Control {
  /** One for each core by default: four at most, and two or three with the large model. */
  workers?: number;
  /** `"small"` by default. `"large"` needs the package `antecedent-large`. Anything else is a weights file's address. */
  model?: "small" | "large" | (string & {}) | URL;
  /** `false` takes the module for browsers without relaxed SIMD. The results are the same. */
  relaxedSimd?: boolean;
}

export interface Options extends Control {
  /** `"neural"` by default. */
  resolver?: Resolver;
  /** Gives each mention its `steps`. */
  explain?: boolean;
  /** The selectional filter. By default it is on for `"centering"` alone. */
  selection?: boolean;
  /** Closes an indefinite under negation to later sentences. */
  accessibility?: boolean;
  /** Lappin and Leass's weights. */
  salience?: Partial<SalienceWeights>;
  /** Other resolvers' weights, as in `{"mitkov: subject": 3}`. */
  weights?: Record<string, number>;
  /** Lets `"centering"` take each clause as an utterance. */
  by_clause?: boolean;
  /** The text of a model from the learning lab, for the resolver `"trained"`. */
  trained?: string;
}

export interface SalienceWeights {
  recency: number;
  subject: number;
  existential: number;
  object: number;
  oblique: number;
  non_adverbial: number;
  head_noun: number;
  parallelism: number;
  cataphora: number;
}

/** Offsets count UTF-16 units, so `text.slice(start, end)` gives the words. */
export interface Span {
  start: number;
  end: number;
}

/** After `"download"` or `"crashed"`, the same call may succeed. */
export type ErrorKind = "text" | "options" | "download" | "crashed" | "unsupported";

export class AntecedentError extends Error {
  constructor(kind: ErrorKind, message: string);
  kind: ErrorKind;
}
