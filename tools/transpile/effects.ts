// What calls do to fields, over the whole project. GDScript evaluates some expressions in another order than
// JavaScript does, and this tells the few where that matters from the many where it does not.

/** Fields and methods are named `Class.member`. */
export interface Effects {
  reads: string[];
  writes: string[];
  calls: string[];
  /** Arrays that are passed to a call, which may change them. */
  lent?: string[];
}

/** What a method writes when it changes an array that it was given. */
export const PARAMETER_CONTENTS = 'parameter[]';

export type EffectTable = Record<string, Effects>;

/** Kept with a cached script, which is converted again when an edit elsewhere changes the answer. */
export interface EffectQuestion {
  writer: Effects;
  other: Effects;
  answer: string | null;
}

export class EffectIndex {
  private readonly methods = new Map<string, Effects[]>();
  private readonly reached = new Map<string, { writes: Set<string>; touches: Set<string> }>();

  constructor(tables: EffectTable[]) {
    for (const [method, effects] of tables.flatMap((table) => Object.entries(table))) {
      this.methods.set(method, [...(this.methods.get(method) ?? []), effects]);
    }
  }

  /** A field that `writer` may write and `other` may read or write. */
  shared_field(writer: Effects, other: Effects): string | null {
    const { touches } = this.reach(other);
    return [...this.reach(writer).writes].filter((field) => touches.has(field)).toSorted()[0] ?? null;
  }

  private reach(start: Effects): { writes: Set<string>; touches: Set<string> } {
    const key = JSON.stringify(start);
    const known = this.reached.get(key);
    if (known) return known;
    const all = new Set([start]);
    for (const effects of all) {
      for (const call of effects.calls) for (const callee of this.methods.get(call) ?? []) all.add(callee);
    }
    const writes = new Set([...all].flatMap((effects) => effects.writes));
    const lent = [...all].flatMap((effects) => effects.lent ?? []);
    if (writes.has(PARAMETER_CONTENTS)) for (const list of lent) writes.add(list);
    writes.delete(PARAMETER_CONTENTS);
    const found = { writes, touches: new Set([...writes, ...lent, ...[...all].flatMap((effects) => effects.reads)]) };
    this.reached.set(key, found);
    return found;
  }
}
