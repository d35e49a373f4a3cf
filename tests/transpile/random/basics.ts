import type { Feature } from './grammar.ts';

/**
 * What every program has: ints, conditions, texts and control flow. The rules of all features keep to these habits.
 *
 * - An expression is bracketed unless it binds as tightly as a call.
 * - One side of `===` is computed, or no hole follows it, since TypeScript narrows a variable to the literal it equals.
 * - The operand of a truthiness test or of `??` is never a literal, which TypeScript refuses.
 * - A declaration in a loop states its type or reads a plain variable, so that its type cannot depend on itself.
 * - Factors are cut down by `%`, and stored texts and lists by `slice` or a test, so nothing grows without bound.
 * - No divisor can be 0.
 * - A symbol whose templates hold that symbol also has one with no hole and no variable, so that filling it ends.
 */
export const BASICS: Feature = {
  setups: ['', ': int', ': number'].map((type) => ({
    locals: `const ^log: string[] = []; let ^let_int1${type} = 3; let ^let_int2: int = -7;`,
    report: '^log.join(), ^let_int1, ^let_int2',
  })),
  rules: {
    digit: ['0', '1', '2', '3', '4', '5', '7', '9'],
    fraction: ['0.5', '0.1', '2.5', '1.75', '3.0', '(-0.5)', '(-2.3)'],
    word: ["''", "'a'", "'ab'", "'B,a'", "'12'", "' 7 '", "'é%'", "'1.5x'"],
    key: ["'a'", "'b'", "'size'", "'2'", "'10'"],
    // An int that can be assigned.
    place: ['$let_int'],
    int: [
      '$int',
      '$int',
      '$int',
      '@digit',
      '(-@digit)',
      '$let_int++',
      '(@int + @int)',
      '(@int - @int)',
      '(@int - @int % 10 * @digit)',
      '(@int % 100 * (@int % 100))',
      '(@int % (@digit + 1))',
      '(-@int)',
      '(@bool ? @int : @int)',
      '($let_int === @digit ? @digit : @digit)',
      '(@int % 3 || @int)',
      '($let_int && @int)',
      '(--@place)',
      '@place++',
      '(@place = @int)',
      '(@place += @int % 10)',
      '($let_int--, @int)',
      '(@maybe ?? @int)',
      '(@maybe ?? @maybe ?? @int)',
      '(@maybe || @int)',
      'Math.abs(@int)',
      'Math.min(@int, @int)',
      'Math.max(@int, @digit, @int)',
      'Math.floor(@int / 2)',
      '@text.length',
    ],
    bool: [
      '(@digit < @digit)',
      '($int < @digit)',
      '($int > $int2)',
      '($int % 2 === 0)',
      '(@int < @int)',
      '(@int >= @int)',
      '(@int % 3 === @int % 3)',
      '(@int + 1 !== @int)',
      '(@bool && @bool)',
      '(@bool || @bool && @bool)',
      '(!@bool)',
      '(!@truthy)',
      'Boolean(@truthy)',
      '(@maybe === undefined)',
      '(@maybe !== @int % 3)',
    ],
    // Any value that can stand as a condition.
    truthy: ['@bool', '@bool', '(@int % 3)', '$let_int', '@maybe', '@text.slice(1)'],
    // A condition that stays short, wherever it stands.
    test: ['@truthy'],
    text: [
      '$text',
      '@word',
      '`${$int}`',
      '`${@int}:${@bool}`',
      '(@text + @int)',
      '(@int + @int + @text)',
      'String(@int)',
      '`${@maybe}`',
      '(@truthy ? @text : @text)',
    ],
    action: [
      '$log.push(@text);',
      '$log.push(`${@int}`);',
      '@place = @int % 1000;',
      '@place += @int % 100;',
      '@place -= @int;',
      '@place++;',
      '@place = @place = @int;',
      '@place ||= @int;',
      '[@place, @place] = [@int, @int];',
      '{ const %int: int = @int; @place = @@int - %int; }',
    ],
    statement: ['@action', '@action', '$log.push(@text);', '$log.push(`${@int}`);', '@loop', '@loop', '@compound'],
    compound: [
      'if (@truthy) { @action } else if (@test) { @action } else { @action }',
      'switch (@int & 3) { case 0: @action case 1: @action break; default: @action }',
      'switch (@int % 3) { default: @action case 1: case -1: if (@test) break; @action }',
      'switch (@text.charAt(0)) { case @word: @action break; case `${$int}`: @action }',
      '%block: { @action if (@test) break %block; @action }',
    ],
    loop: [
      '%label: for (let %int = 0; %int < 3; %int++) { @@body }',
      'for (let %int = 0; %int < (@int & 3); ++%int) { @@body }',
      'for (let %int = 4; %int >= 0; %int -= 2) { @@body }',
      'for (let %int = 0; %int <= 3; %int++) { if (@@test) %int++; @@body }',
      '%label: for (let %int1 = 0, %int2 = 5; %int1 < %int2; %int1++, %int2--) { @@body }',
      '{ let %int = 0; %label: while (%int++ < 3) { @@body } }',
      '{ let %int = 0; %label: do { @@body } while (++%int < 3 && @@test); }',
      '{ let %int = 0; for (;;) { if (++%int > 3) break; @@body } }',
    ],
    body: [
      '@action @jump $log.push(`${$int}`);',
      '$log.push(`${$int}`); @jump @action',
      '@loop @jump @action',
      '@jump @loop @action',
      'switch ($int & 3) { case 0: continue; case 1: @jump default: @action } @action',
    ],
    jump: [
      'if (@truthy) break;',
      'if (@truthy) continue;',
      'if (@truthy) break $label;',
      'if (@truthy) continue $label;',
    ],
  },
};
