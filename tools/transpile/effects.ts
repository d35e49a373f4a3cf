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
  /** The packed effects of each method and its overrides. */
  private readonly methods = new Map<string, string[]>();
  private readonly unpacked = new Map<string, Required<Effects>>();

  constructor(tables: EffectTable[]) {
    for (const [method, packed] of tables.flatMap((table) => Object.entries(table))) {
      this.methods.set(method, [...(this.methods.get(method) ?? []), packed]);
    }
  }

  /** A field that `writer` may write and `other` may read or write. Both are packed. */
  shared_field(writer: string, other: string): string | null {
    const writes = writes_of(this.with_callees(writer));
    if (writes.size === 0) return null;
    const others = this.with_callees(other);
    const touched = [...writes_of(others), ...others.flatMap(({ reads, lent }) => [...reads, ...lent])];
    return touched.filter((field) => writes.has(field)).toSorted()[0] ?? null;
  }

  confirms(questions: EffectQuestion[]): boolean {
    return questions.every(([writer, other, answer]) => this.shared_field(writer, other) === answer);
  }

  private with_callees(start: string): Required<Effects>[] {
    const all = [this.unpack(start)];
    const called = new Set(all[0].calls);
    for (const method of called) {
      for (const packed of this.methods.get(method) ?? []) {
        const effects = this.unpack(packed);
        all.push(effects);
        for (const call of effects.calls) called.add(call);
      }
    }
    return all;
  }

  private unpack(packed: string): Required<Effects> {
    if (!this.unpacked.has(packed)) this.unpacked.set(packed, unpack_effects(packed));
    return this.unpacked.get(packed)!;
  }
}

function writes_of(all: Required<Effects>[]): Set<string> {
  const writes = new Set<string>();
  for (const effects of all) for (const field of effects.writes) writes.add(field);
  if (writes.delete(PARAMETER_CONTENTS)) for (const { lent } of all) for (const list of lent) writes.add(list);
  writes.delete(PARAMETER_CONTENTS);
  return writes;
}
