// What calls do to fields, over the whole project. GDScript evaluates some expressions in another order than
// JavaScript does, and this file finds the expressions where the order matters.

/** Fields and methods are named `Class.member`. */
export interface Effects {
  reads: string[];
  writes: string[];
  calls: string[];
}

/** What a call of an unknown function writes. */
export const ANYTHING = 'any.thing';

/** Packed effects, by method. */
export type EffectTable = Record<string, string>;

/** Recorded with a script, which is converted again when an edit elsewhere changes the answer. */
export type EffectQuestion = [writer: string, other: string, answer: boolean];

/** A short text, such as `World.hero .tick|World.tick`, in which a name leaves out the class of the one before. */
export function pack_effects({ reads, writes, calls }: Effects): string {
  const owner = (name: string = ''): string => name.split('.')[0];
  const pack = (names: string[]): string =>
    names
      .map((name, index) => (owner(name) === owner(names[index - 1]) ? name.replace(/^[^.]*(?=\.)/, '') : name))
      .map((name) => name.replaceAll(/[ |]/g, '_'))
      .join(' ');
  return [reads, calls, writes].map(pack).join('|').replace(/\|+$/, '');
}

function unpack_effects(packed: string): Effects {
  const [reads = [], calls = [], writes = []] = packed.split('|').map((list) => {
    let owner = '';
    return (list.match(/[^ ]+/g) ?? []).map((name) => {
      if (name.startsWith('.')) return owner + name;
      [owner] = name.split('.');
      return name;
    });
  });
  return { reads, writes, calls };
}

export class EffectIndex {
  /** The packed effects of each method and its overrides. */
  private readonly methods = new Map<string, string[]>();
  private readonly unpacked = new Map<string, Effects>();

  constructor(tables: EffectTable[]) {
    for (const [method, packed] of tables.flatMap((table) => Object.entries(table))) {
      this.methods.set(method, [...(this.methods.get(method) ?? []), packed]);
    }
  }

  /** Whether `writer` may write a field that `other` may read or write. Both are packed. */
  disturbs(writer: string, other: string): boolean {
    const writes = new Set(this.with_callees(writer).flatMap((effects) => effects.writes));
    if (writes.size === 0) return false;
    const touched = this.with_callees(other).flatMap((effects) => [...effects.reads, ...effects.writes]);
    return touched.some((field) => field === ANYTHING || writes.has(field) || writes.has(ANYTHING));
  }

  confirms(questions: EffectQuestion[]): boolean {
    return questions.every(([writer, other, answer]) => this.disturbs(writer, other) === answer);
  }

  private with_callees(start: string): Effects[] {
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

  private unpack(packed: string): Effects {
    if (!this.unpacked.has(packed)) this.unpacked.set(packed, unpack_effects(packed));
    return this.unpacked.get(packed)!;
  }
}
