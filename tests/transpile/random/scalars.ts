import type { Feature } from './grammar.ts';

/** Features of numbers, texts, booleans and missing values. */
export const SCALARS: Record<string, Feature> = {
  // A `float` stays finite, because rounding it to an int stops otherwise.
  floats: {
    setups: [': float', ''].map((type) => ({ locals: `let ^let_float${type} = @fraction;`, report: '^let_float' })),
    rules: {
      float: [
        '$float',
        '@fraction',
        '($int / 4)',
        '(@int / 3)',
        '(@int / (Math.abs(@int) + 1))',
        '(@float + @int)',
        '(@float - @float)',
        '(@float % 50 * @fraction)',
        '(@float % 1.5)',
        '((@float % 9) ** 2)',
        '(@bool ? @float : @int)',
        '($let_float || @float)',
        '($let_float += @fraction)',
        'Math.sqrt(Math.abs(@float))',
        'Math.min(@float, @int)',
        'Math.max(@float, @float)',
        'Math.fround(@float)',
      ],
      int: ['Math.floor(@float)', 'Math.ceil(@float)', 'Math.round(@float)', 'Math.trunc(@float)', '(@float | 0)'],
      bool: ['(@float < @int)', '(@float * 2 === @int)', 'Number.isInteger(@float)'],
      truthy: ['$let_float', '(@float % 1)'],
      text: ['`${@float}`', '(@float).toFixed(@int & 3)', '(@text + @float)'],
      action: [
        '$let_float = @float;',
        '$let_float = @int;',
        '$let_float /= 4;',
        '$let_float -= @float;',
        '$let_float++;',
      ],
      loop: ['for (let %float = 0; %float < 1; %float += 0.3) { @@body }'],
      compound: ['switch (@int % 3 / 2) { case 0.5: @action break; case 1: case 0: @action }'],
    },
  },

  // A plain number may be anything, NaN included.
  plain_numbers: {
    setups: [': number', ''].map((type) => ({ locals: `let ^let_number${type} = @digit;`, report: '^let_number' })),
    rules: {
      wild: ['NaN', 'Infinity', '(-Infinity)', '1e21', '1.5e-7', '0.30000000000000004', '4294967296.5'],
      number: [
        '$number',
        '$number',
        '@fraction',
        '@wild',
        '($number + @int)',
        '($number * @number)',
        '(@number - $number)',
        '(@number / 8)',
        '($number % 2.5)',
        '(2 ** (@int % 4))',
        '($let_number || @number)',
        'Math.floor($number)',
        'Math.round($number)',
        'Math.sign(@number)',
        'Math.max(@number, @number)',
        'Number(@text)',
        'Number(@bool)',
        'parseInt(@text)',
        'parseFloat(@text)',
        '@text.charCodeAt(@int & 3)',
        'Math.min(...@list)',
      ],
      int: ['(@number | 0)', '(~~@number)'],
      maybe: ['$list[$number]'],
      bool: ['(@number <= @number)', '(@number + 0 === $number)', 'Number.isNaN(@number)', 'Number.isFinite(@number)'],
      truthy: ['$let_number'],
      text: ['`${@number}`', 'String(@number)', '(@number).toFixed(2)'],
      action: ['$let_number = @number;', '$let_number += @number;', '$let_number /= 2;', '$let_number *= @int;'],
    },
  },

  bits: {
    setups: [{}],
    rules: {
      int: [
        '($int << 30)',
        '(@int & @int)',
        '(@int | @int & @int ^ @int)',
        '(~@int)',
        '(@int << @int)',
        '(@int >> @digit)',
        '(@int >>> @int)',
        '(@int + 1 << 2)',
        '(@int ^ 0xdeadbeef)',
        '((@int % 9) ** (@int & 3))',
        'Math.imul(@int, 0x9e3779b1)',
        'Math.clz32(@int)',
        'Math.sign(@int)',
      ],
      truthy: ['(@int & 1 << @digit)'],
      text: ['(@int).toString(2)', '(@int >>> 0).toString(16)'],
      action: ['@place ^= @int;', '@place |= @int;', '@place &= @int;', '@place <<= @int;', '@place >>>= @digit;'],
    },
  },

  texts: {
    setups: [': string', ''].map((type) => ({ locals: `let ^let_text${type} = @text;`, report: '^let_text' })),
    rules: {
      text: [
        '$text',
        '@text.slice(@int)',
        '@text.slice(@int, @int)',
        '@text.substring(@int, @digit)',
        '@text.charAt(@int)',
        '($text[@int] ?? @text)',
        '`${@text.at(@int)}`',
        '@text.toUpperCase()',
        '@text.toLowerCase()',
        '@text.trim()',
        '@text.repeat(@int & 1)',
        '@text.padStart(@digit, @word)',
        '@text.padEnd(@int & 7)',
        '@text.replace(@word, @text)',
        '@text.replaceAll(@word, @word)',
        '@text.split(@word).join(@word)',
        "[...@text].reverse().join('')",
        '($let_text || @text)',
        '($let_text += @word)',
        'String.fromCharCode(65 + (@int & 15))',
      ],
      int: ['$text.length', '@text.indexOf(@text)', '@text.lastIndexOf(@word)', '@text.split(@word).length'],
      maybe: ['@text.codePointAt(@int)'],
      bool: [
        '(@text < @text)',
        '(@text.trim() === @text)',
        '@text.includes(@text)',
        '@text.startsWith(@word)',
        '@text.endsWith(@word)',
      ],
      truthy: ['$let_text', '$text[@int]'],
      action: ['$let_text = @text.slice(0, 9);', '$let_text += @int % 10;', '$let_text &&= @text.slice(-5);'],
      loop: ['%label: for (const %text of $text.slice(0, 4)) { @@body }'],
    },
  },

  booleans: {
    setups: [
      { locals: 'let ^let_bool: boolean = @bool;', report: '^let_bool' },
      { locals: 'let ^let_bool = false;', report: '^let_bool' },
    ],
    rules: {
      bool: ['$bool', '($let_bool = @bool)', '(@int > 0 === @int < 5)', '(@bool ? @bool : $bool)'],
      int: ['($bool ? 1 : 0)', '(+@bool)', '(@int > 0 && @int % 3 || @int)'],
      text: ['`${$bool}`', '`${$bool && @int}`', '`${$bool || @text}`'],
      action: [
        '$let_bool = !$let_bool;',
        '$let_bool = @bool;',
        '$let_bool &&= @bool;',
        '$let_bool ||= @bool;',
        '@bool && @place++;',
      ],
    },
  },

  // The symbol `maybe` is an int or undefined, which may come from a missing item.
  undefined_values: {
    setups: [
      { locals: 'let ^let_maybe: int | undefined;', report: '`${^let_maybe}`' },
      { locals: 'let ^let_maybe: number | undefined = @bool ? @int : undefined;', report: 'String(^let_maybe)' },
    ],
    rules: {
      maybe: ['$maybe'],
      int: ['($let_maybe ??= @int)', '($maybe === undefined ? @digit : $maybe + 1)'],
      text: ['`${typeof $maybe}`'],
      action: ['$let_maybe = @maybe;', '$let_maybe = @bool ? undefined : @int;', '$let_maybe ??= @int;'],
    },
  },

  null_values: {
    setups: ['int | null = @bool ? null : @int', 'int | null | undefined'].map((rest) => ({
      locals: `let ^nullable: ${rest};`,
      report: '`${^nullable}`',
    })),
    rules: {
      int: ['($nullable ?? @digit)', '($nullable ?? @int)', '($nullable ??= @int)', '($nullable || @int)'],
      bool: ['($nullable === null)', '($nullable !== undefined)', '($nullable == null)'],
      truthy: ['$nullable'],
      text: ['`${$nullable}`', '`${$nullable && @int}`'],
      action: ['$nullable = @bool ? null : @int;', '$nullable = null;', '$nullable &&= @int;'],
    },
  },

  mixed_unions: {
    setups: [{ locals: 'let ^mixed: int | string = @bool ? @int : @text;', report: '^mixed' }],
    rules: {
      int: ["(typeof $mixed === 'number' ? $mixed + 1 : @digit)"],
      bool: ['($mixed === (@bool ? $int + 0 : `${$int}`.trim()))'],
      truthy: ['$mixed'],
      text: ['`${$mixed}`', '`${typeof $mixed}`', '(@word + $mixed)'],
      action: ['$mixed = @bool ? @int : @text.slice(0, 5);'],
    },
  },
};
