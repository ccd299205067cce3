// Generated from src/formats/json by `UPDATE=1 cargo test --lib schema`.

export interface Candidate {
  /** From 0 to 1. */
  chance: number;
  /** An index into `mentions`. */
  mention: MentionId;
}

export type ChainId = number;

export type EntityClass = "unknown" | "person" | "organization" | "place" | "object" | "substance" | "animal" | "plant" | "event" | "time" | "abstract";

export interface Entity {
  chain: ChainId;
  name: string;
}

export interface Features {
  /** A dummy "it", which refers to nothing. The network or a file's tree says so. */
  expletive: boolean;
  form: Form;
  gender: Gender;
  gender_source: GenderSource;
  number: Number;
  person: Person;
  reflexive: boolean;
  role: Role;
  sort: Sort;
}

export type Form = "indefinite" | "definite" | "demonstrative" | "full-name" | "short-name" | "pronoun" | "clause";

export type Gender = "unknown" | "masculine" | "feminine" | "neuter";

export type GenderSource = "unknown" | "stated" | "guessed";

export type LinkKind = "identity" | "apposition" | "predication" | "cataphora" | "discourse";

export type MentionId = number;

export interface Mention {
  /** An index into `mentions`. */
  antecedent: MentionId | null;
  /** Each candidate that the resolver gave a chance, the chosen one first. */
  candidates: Candidate[];
  /** Mentions of one entity share it. A singleton has its own. */
  chain: ChainId;
  /** The resolver's chance for `antecedent`, from 0 to 1, if it gives chances. */
  chance: number | null;
  class: EntityClass;
  end: number;
  features: Features;
  /** The start and end of the head word. */
  head: [number, number];
  /** How it relates to its antecedent, if it has one. */
  link: LinkKind | null;
  /** Split antecedents, as indices into `mentions`. */
  parts: MentionId[];
  start: number;
  /** What the resolver did for this mention. Present only on request. */
  steps?: Step[];
  text: string;
  /** Its label, if it only looks anaphoric or the text leaves it open. */
  usage: "expletive" | "first-mention" | "exophora" | "discourse-deixis" | "no-agreement" | "ambiguous" | null;
}

export type Number = "unknown" | "singular" | "plural";

export type Person = "third" | "first" | "second";

export interface Quotation {
  addressee: ChainId | null;
  end: number;
  speaker: ChainId | null;
  start: number;
}

export interface Relation {
  anaphor: [number, number];
  antecedents: [number, number][];
  /** The words that an ellipsis leaves out. */
  elided: string | null;
  reason: string;
  type: RelationType;
}

export type RelationType = "split" | "bridging" | "bound" | "generic" | "one" | "event" | "verb-phrase" | "gapping" | "sluicing" | "temporal";

export type Resolver = "neural" | "hobbs" | "hobbs-simple" | "lappin-leass" | "kennedy-boguraev" | "mitkov" | "centering" | "left-right" | "soon" | "ng-cardie" | "kehler" | "given" | "trained";

export type Role = "other" | "subject" | "existential" | "object" | "indirect-object" | "oblique" | "adjunct" | "possessor" | "predicate" | "label";

export type Sort = "unknown" | "person" | "organization" | "location" | "time" | "money" | "percent" | "animal" | "plant" | "food" | "drink" | "vehicle" | "garment" | "artifact" | "body-part" | "substance" | "communication" | "event" | "abstract";

export type Stage = "mentions" | "features" | "anaphoricity" | "candidates" | "filter" | "rank" | "cluster";

export interface Step {
  stage: Stage;
  text: string;
}

export type Transition = "continue" | "retain" | "smooth-shift" | "rough-shift" | "no-cb";

export interface Utterance {
  /** The chain of the backward-looking centre. */
  cb: ChainId | null;
  /** The chains of the forward-looking centres, highest first. */
  cf: ChainId[];
  end: number;
  speaker: string | null;
  start: number;
  /** Null for the first utterance. */
  transition: Transition | null;
}

export interface Analysis {
  /** One for each chain. */
  entities: Entity[];
  mentions: Mention[];
  /** Null if no model read the text, or if a link from before models had names gave it. */
  model: string | null;
  quotations: Quotation[];
  relations: Relation[];
  resolver: Resolver;
  text: string;
  utterances: Utterance[];
}
