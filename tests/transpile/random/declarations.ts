import type { Feature } from './grammar.ts';

/** Features of constants, functions, closures, enums and classes. */
export const DECLARATIONS: Record<string, Feature> = {
  constants: {
    setups: [
      { top: 'const ^int = @int; export const ^text = @text; const STEPS = [@digit, @digit] as const;' },
      { top: 'export const ^int: int = @digit * 2; const STEPS: readonly int[] = [^int, @int];' },
    ],
    rules: {
      int: ['(STEPS[$int & 1] + 1)', '(STEPS.length - @int)'],
      loop: ['for (const %step of STEPS) { @place += %step; @body }'],
    },
  },

  functions: {
    setups: [
      { top: 'function mix(%let_int: int, %int: int = %let_int + 1): int { @@action return @@int % 1000; }' },
      { top: 'export function mix(%int: int, %maybe?: int): int { if (@@test) return %maybe ?? -1; return @@int; }' },
      { top: 'function mix(%int: int, ...%list: int[]): int { return (%list[0] ?? @@int) + %list.length; }' },
      { top: 'const mix = (%int1: number, %int2 = @digit): number => @@int - %int2;' },
    ],
    rules: { int: ['mix($int)', 'mix(@int)', 'mix(@int, @int)'], action: ['@place = mix(@int, @int) % 1000;'] },
  },

  recursion: {
    setups: [
      {
        top:
          'function ^descend(%int1: int, %int2: int): int { ' +
          'return %int1 <= 0 ? %int2 : ^descend(%int1 - 1, @@int % 100) + 1; }',
      },
      {
        locals:
          'function ^descend(%int1: int, %int2: int): int { if (%int1 <= 0) return %int2; ' +
          '@@action return ^descend(%int1 - 1, %int2 + 1); }',
      },
      {
        locals:
          'const ^descend = (%int1: int, %int2: int): int => ' +
          '%int1 > 0 ? @@int % 100 - ^descend(%int1 - 1, %int2) : %int2;',
      },
    ],
    rules: { int: ['$descend(2, $int)', '$descend(@int & 3, @int)'] },
  },

  // Calls that change what the expression round them reads, to show the order of evaluation.
  side_effects: {
    setups: [
      { locals: 'const ^effect = (%int: int): int => { $log.push(`${%int}`); return $let_int += %int % 5 + 1; };' },
      { locals: 'function ^effect(%int: int): int { @@action return ++$let_int; }' },
      { locals: 'const ^effect = (%int: int) => { @@action $let_int--; return %int; };' },
    ],
    rules: {
      int: ['$effect(@digit)', '$effect(@int)', '($let_int + $effect(@int) - $let_int)'],
      bool: ['($effect(@digit) > $let_int)'],
      text: ['`${$let_int} ${$effect(@digit)} ${$let_int}`'],
      action: ['$effect(@int);', '@place += $effect(@int) % 100;'],
    },
  },

  // A closure that is stored later has no hole, because it could then call itself.
  stored_closures: {
    setups: [
      {
        locals:
          'const ^calls: (() => int)[] = []; ' +
          'for (let %int = 0; %int < 2; %int++) { let %let_int: int = @int; ' +
          '^calls.push(() => @@int + %int + %let_int++); }',
        report: '^calls.map((call) => call()).join()',
      },
      {
        top: 'function counter(%let_int: int): () => int { return () => { @@action return %let_int++; }; }',
        locals: 'const ^calls = [counter(@int), counter(@digit)];',
        report: '^calls.map((call) => call()).join()',
      },
    ],
    rules: {
      int: ['$calls[0]()', '$calls[@int & 1]()', '((%int: int): int => @@int)(@int)'],
      maybe: ['$calls[@int % 4]?.()'],
      action: ['$calls.reverse();', '$calls[@int & 1] = () => $let_int++;', '$calls[@int & 1] = () => $int;'],
    },
  },

  generics: {
    setups: [{ top: 'function either<T>(first: boolean, a: T, b: T): T { return first ? a : b; }' }],
    rules: {
      int: ['either<int>(@bool, @int, @int)', '(either<int | undefined>(@bool, @int, undefined) ?? @digit)'],
      text: [
        'either<string>(@bool, @text, @text)',
        '`${either(@bool, null, undefined)}`',
        '`${either(@bool, $int + 0, 0.5)}`',
      ],
    },
  },

  // The variable is assigned only from the list, so that TypeScript does not narrow it to one member.
  enums: {
    setups: [
      'enum Gem { Red, Green, Blue }',
      'export enum Gem { Red = -1, Green, Blue = 1 << 3 }',
      "enum Gem { Red = 'red', Green = '', Blue = 'blue' }",
    ].map((declaration) => ({
      top: `${declaration} const GEMS = [Gem.Red, Gem.Green, Gem.Blue];`,
      locals: 'let ^gem = GEMS[@digit % 3];',
      report: '^gem',
    })),
    rules: {
      int: ['GEMS.indexOf($gem)', '($gem === Gem.Blue ? @digit : @digit)'],
      bool: ['($gem !== GEMS[@int & 1])'],
      truthy: ['GEMS[@int % 4]'],
      text: ['`${$gem}`', 'Object.keys(Gem).join()'],
      action: ['$gem = GEMS[Math.abs(@int) % 3];'],
      compound: ['switch (GEMS[@int & 1]) { case Gem.Green: @action case $gem: @action break; default: @action }'],
    },
  },

  classes: {
    setups: [
      'constructor(public hp: int, private readonly armor: int = @digit) {} ' +
        'hit(%int: int): int { return this.hp -= @@int % 10 - this.armor; }',
      '#hp: int; constructor(hp: int) { this.#hp = hp; } get hp(): int { return this.#hp; } ' +
        'set hp(%int: int) { this.#hp = @@int % 50 + %int % 7; } hit(%int: int): int { return this.#hp++ + @@int; }',
      'static readonly START = @digit; hp: int = Unit.START; constructor(extra: int) { this.hp += extra; } ' +
        'hit = (%int: int): int => --this.hp + @@int;',
    ].map((members) => ({
      top: `class Unit { ${members} }`,
      locals: 'let ^unit = new Unit(@int);',
      report: '^unit.hp',
    })),
    rules: {
      place: ['$unit.hp'],
      int: ['$unit.hp', '$unit.hit(@digit)', '($unit.hp + $unit.hit(@int))', 'new Unit(@int).hit(@int)'],
      maybe: ['[$unit][@int & 1]?.hit(@int)'],
      action: ['$unit.hit(@int);', '$unit = new Unit(@int % 100);', '{ const { hp: %int } = $unit; @place = %int; }'],
    },
  },

  inheritance: {
    setups: [
      'class Foe { constructor(public rage: int) {} act(%int: int): int { return this.rage++ + @@int; } }\n' +
        'class Boss extends Foe { phase = this.rage + 1; ' +
        'override act(%int: int): int { return super.act(@@int) - this.phase; } }',
      'class Foe { rage: int; constructor(%int: int) { this.rage = this.act(%int); } ' +
        'act(%int: int): int { return @@int; } }\n' +
        'class Boss extends Foe { constructor(%int: int) { super(@@int); this.rage++; } ' +
        'override act(): int { return @int; } }',
    ].map((top) => ({
      top,
      locals: 'const ^foes: Foe[] = [new Foe(@int), new Boss(@digit)];',
      report: '^foes[0].rage, ^foes[1].rage',
    })),
    rules: {
      place: ['$foes[1].rage', '$foes[@int & 1].rage'],
      int: ['$foes[1].act(@digit)', '$foes[@int & 1].act(@int)'],
      maybe: ['$foes.find((%foe) => %foe.rage > $int)?.act(@int)'],
      bool: ['($foes[@int & 1] instanceof Boss)'],
      action: ['$foes.reverse();', '$foes[@int & 1] = new Boss(@int % 100);'],
      loop: ['for (const %foe of $foes) { %foe.rage = %foe.act(@int) % 100; @body }'],
    },
  },
};
