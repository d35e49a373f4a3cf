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

/** Packed effects, by method. */
export type EffectTable = Record<string, string>;

/** Recorded with a script, which is converted again when an edit elsewhere changes the answer. */
export type EffectQuestion = [writer: string, other: string, answer: string | null];

/** A short text, such as `World.hero .tick|World.tick`, in which a name leaves out the class of the one before. */
export function pack_effects({ reads, writes, calls, lent = [] }: Effects): string {
  const owner = (name: string = ''): string => name.split('.')[0];
  const pack = (names: string[]): string =>
    names
      .map((name, index) => (owner(name) === owner(names[index - 1]) ? name.replace(/^[^.]*(?=\.)/, '') : name))
      .map((name) => name.replaceAll(/[ |]/g, '_'))
      .join(' ');
  return [reads, calls, writes, lent].map(pack).join('|').replace(/\|+$/, '');
}

function unpack_effects(packed: string): Required<Effects> {
  const [reads = [], calls = [], writes = [], lent = []] = packed.split('|').map((list) => {
    let owner = '';
    return (list.match(/[^ ]+/g) ?? []).map((name) => {
      if (name.startsWith('.')) return owner + name;
      [owner] = name.split('.');
      return name;
    });
  });
  return { reads, writes, calls, lent };
}

export class EffectIndex {
  private readonly methods = new Map<string, Required<Effects>[]>();
  private readonly reached = new Map<string, { writes: Set<string>; touches: Set<string> }>();

  constructor(tables: EffectTable[]) {
    for (const [method, packed] of tables.flatMap((table) => Object.entries(table))) {
      this.methods.set(method, [...(this.methods.get(method) ?? []), unpack_effects(packed)]);
    }
  }

  /** A field that `writer` may write and `other` may read or write. Both are packed. */
  shared_field(writer: string, other: string): string | null {
    const { writes } = this.reach(writer);
    return [...writes].filter((field) => this.reach(other).touches.has(field)).toSorted()[0] ?? null;
  }

  confirms(questions: EffectQuestion[]): boolean {
    return questions.every(([writer, other, answer]) => this.shared_field(writer, other) === answer);
  }

  private reach(start: string): { writes: Set<string>; touches: Set<string> } {
    const known = this.reached.get(start);
    if (known) return known;
    const all = new Set([unpack_effects(start)]);
    for (const effects of all) {
      for (const call of effects.calls) for (const callee of this.methods.get(call) ?? []) all.add(callee);
    }
    const writes = new Set([...all].flatMap((effects) => effects.writes));
    const lent = [...all].flatMap((effects) => effects.lent);
    if (writes.has(PARAMETER_CONTENTS)) for (const list of lent) writes.add(list);
    writes.delete(PARAMETER_CONTENTS);
    const found = { writes, touches: new Set([...writes, ...lent, ...[...all].flatMap((effects) => effects.reads)]) };
    this.reached.set(start, found);
    return found;
  }
}
