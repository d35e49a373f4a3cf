import type { Feature } from './grammar.ts';

/** Features of arrays, tuples, records, maps and sets. */
export const COLLECTIONS: Record<string, Feature> = {
  // A list may be empty, so each read of an item is a `maybe`. A loop over one ends because its length is capped.
  changing_lists: {
    setups: ['const ^list: int[] = [];', 'const ^list: int[] = [@int, @digit, @int];'].map((locals) => ({
      locals,
      report: '^list.join()',
    })),
    rules: {
      list: [
        '$list',
        '$list',
        '[@digit, @digit]',
        '[@int, ...$list]',
        '$list.splice(@int, @int & 3)',
        '$list.reverse()',
      ],
      maybe: [
        '$list[$int]',
        '$list[@int]',
        '$list[$list.length - 1]',
        '$list.at(@int)',
        '$list.pop()',
        '$list.shift()',
      ],
      int: ['$list.length', '($list.length < 6 ? $list.push(@int) : 0)', '@list.indexOf(@int)'],
      bool: ['@list.includes(@int)'],
      truthy: ['$list.length'],
      text: ['@list.join(@word)', '`${@list}`'],
      action: [
        'if ($list.length < 6) $list.push(@int);',
        'if ($list.length < 6) $list.unshift(@int, @int);',
        'if ($list.length < 6) $list[$list.length] = $int;',
        'if ($list.length < 6) $list.splice(@int, @digit, @int);',
        'if ($list.length > 1) [$list[0], $list[1]] = [$list[1], $list[0]];',
        '$list.length = Math.min($list.length, @digit);',
        '$list.fill(@int, @int);',
        '$list.sort((%left, %right) => %right - %left);',
        '{ const [%int = @digit, ...%list] = $list; @place = @@int + %list.length - %int; }',
      ],
      loop: [
        '%label: for (const %int of $list) { @@body }',
        'for (const [%int1, %int2] of $list.entries()) { @@body }',
        'for (let %int = 0; %int < $list.length; %int++) { $list[%int] += %int; @@body }',
      ],
      compound: ['$list.forEach((%int1, %int2) => { @@action });'],
    },
  },

  // Callbacks run over a copy where they could otherwise be given an item that was removed.
  list_methods: {
    setups: [
      { locals: 'let ^let_list: int[] = [@digit, @int, 12];', report: '^let_list.join()' },
      { locals: 'let ^let_list: int[] = Array.from({ length: 4 }, (_, %int) => @@int);', report: '^let_list.join()' },
    ],
    rules: {
      list: [
        '$list',
        '$list.slice(@digit % 3)',
        '[@digit, 10, @digit]',
        '@list.slice(@int, @int)',
        '@list.concat(@list)',
        '[...@list, @int]',
        '[...@list].map((%int1, %int2) => @@int)',
        '@list.filter((%int) => @@truthy)',
        '@list.flatMap((%int) => [%int, @@int])',
        '@list.toSorted((%left, %right) => %left % 3 - %right % 3)',
        '@list.slice().sort()',
        '@list.toReversed()',
        '@list.toSpliced(@int, 1)',
        'new Array<int>(@int & 3).fill(@int)',
        '[...new Set(@list)]',
      ],
      maybe: [
        '$list[@digit]',
        '@list[@int]',
        '[...@list].find((%int) => @@bool)',
        '[...$list].findLast((%int) => @@bool)',
      ],
      int: [
        '$list.length',
        '@list.reduce((%int1: int, %int2) => %int1 % 100 + @@int, 0)',
        '[@int, ...@list].reduceRight((%left, %right) => %left - %right)',
        '[...@list].findIndex((%int) => @@bool)',
        '@list.lastIndexOf(@int)',
        'Math.max(@int, ...@list)',
      ],
      bool: ['@list.some((%int) => @@truthy)', '@list.every((%int1, %int2) => @@bool)'],
      text: ['@list.join()', "[...@list].map((%int) => @@text).sort().join('')"],
      action: ['$let_list = @list.slice(0, 5);', '$log.push(@list.join());'],
      loop: ['for (const %int of $list) { @@body }'],
    },
  },

  // A grid is always 2 by 2.
  grids: {
    setups: [
      'const ^grid: int[][] = [[@int, @digit], [@digit, @int]];',
      'const ^grid = [[1, 2], [3, 4]];',
      'const ^grid: int[][] = Array.from({ length: 2 }, () => new Array<int>(2).fill(@digit));',
    ].map((locals) => ({ locals, report: "^grid.join(';')" })),
    rules: {
      place: ['$grid[$int & 1][0]', '$grid[@int & 1][@int & 1]'],
      int: ['$grid[1][$int & 1]', '$grid[@int & 1][@int & 1]', '$grid.flat().indexOf(@int)'],
      maybe: ['$grid[$int % 3]?.[$int2 % 3]', '$grid[@int % 3]?.[@int % 3]', '$grid.at(@int)?.length'],
      bool: ['($grid[@int & 1] === $grid[0])'],
      text: ['$grid.map((%row) => %row.join(@word)).join()'],
      action: [
        '$grid[@int & 1] = [@int, @int];',
        '$grid[0] = $grid[1];',
        '$grid.reverse();',
        '$grid[@int & 1] = $grid[0].map((%int) => @@int % 100);',
      ],
      loop: ['%label: for (const [%int1, %int2] of $grid) { @@body }'],
    },
  },

  tuples: {
    setups: [{ locals: 'let ^pair: [int, string] = [@int, @text];', report: '^pair.join()' }],
    rules: {
      place: ['$pair[0]'],
      int: ['$pair[0]', '$pair[1].length'],
      text: ['$pair[1]', '`${$pair}`'],
      action: [
        '$pair = [@int, @text.slice(0, 5)];',
        '$pair[1] += @word;',
        '[@place] = $pair;',
        '{ const [%int, %text] = $pair; $pair = [@@int, %text + %int % 10]; }',
      ],
    },
  },

  records: {
    setups: ['{ x: @int }', '{ x: @digit, bonus: @int }', '{ bonus: undefined, x: @int }'].map((value) => ({
      top: 'interface Item { x: int; bonus?: int }',
      locals: `let ^item: Item = ${value}; let ^spare: Item | null = @bool ? ^item : null;`,
      report: '`${^item.x} ${^item.bonus} ${^spare?.x} ${^spare?.bonus}`',
    })),
    rules: {
      place: ['$item.x', '($spare ?? $item).x'],
      int: ['$item.x', '($item.bonus ??= @int)', '($spare ? $spare.x : @digit)'],
      maybe: ['$item.bonus', '$spare?.x', '$spare?.bonus'],
      bool: ['Boolean($spare === $item)', "Boolean('bonus' in $item)"],
      text: ['Object.keys($item).join()'],
      action: [
        '$item = { ...$item, x: @int };',
        '$item = { bonus: @int, ...$spare, x: @int };',
        '$item.bonus = @int;',
        'delete $item.bonus;',
        '$spare = @bool ? { x: @int } : null;',
        '$spare ??= $item;',
        '({ x: @place } = $item);',
        '{ const { x: %int1, bonus: %int2 = @digit } = $item; @place = @@int + %int1 - %int2; }',
      ],
    },
  },

  tagged_unions: {
    setups: [
      {
        top:
          "type Move = { kind: 'step'; by: int } | { kind: 'say'; line: string };\n" +
          "function cost(move: Move): int { switch (move.kind) { case 'step': return move.by + @int; " +
          "case 'say': return move.line.length; } }",
        locals: 'const ^moves: Move[] = [];',
        report: '^moves.map(cost).join()',
      },
    ],
    rules: {
      move: ["{ kind: 'step', by: @int }", "{ kind: 'say', line: @text }"],
      int: ['cost(@move)', "$moves.filter((%move) => %move.kind === 'say').length"],
      maybe: ['$moves[@int & 1]?.kind.length'],
      action: [
        'if ($moves.length < 4) $moves.push(@move);',
        '$moves.sort((%left, %right) => cost(%left) - cost(%right));',
      ],
    },
  },

  tables: {
    setups: ['Record<string, int> = {}', '{ [key: string]: int } = { b: @int, 10: @digit, [@key + 1]: 1 }'].map(
      (rest) => ({ locals: `const ^table: ${rest};`, report: "Object.entries(^table).join(';')" }),
    ),
    rules: {
      maybe: ['$table[@key]', '$table.a', '$table[@text]'],
      int: ['Object.keys($table).length', '($table[@key] ??= @int)', '($table[@key] = @int)'],
      bool: ['Boolean(@key in $table)'],
      text: ['Object.values($table).join()', 'Object.keys({ z: 0, ...$table }).join()'],
      action: [
        '$table[@key] = @int;',
        '$table[`${@int % 3}`] = @int;',
        '$table.a = ($table.a ?? 0) + 1;',
        'delete $table[@key];',
        'Object.assign($table, { b: @int });',
      ],
      loop: [
        'for (const %text in $table) { @@body }',
        '%label: for (const [%text, %int] of Object.entries($table)) { @@body }',
      ],
    },
  },

  // A loop over a map or a set counts its turns, since deleting and adding a key would keep it going.
  maps: {
    setups: ['', '[[1, @int], [@int % 4, @digit]]'].map((pairs) => ({
      locals: `const ^map = new Map<int, int>(${pairs});`,
      report: "[...^map].join(';')",
    })),
    rules: {
      maybe: ['$map.get($int % 4)', '$map.get(@int % 4)', '$map.get(@int % 8 / 2)'],
      int: ['$map.size', '$map.set(@int % 4, @int).size'],
      bool: ['$map.has(@int % 4)', '$map.delete(@int % 4)'],
      text: ['[...$map.keys()].join()', 'Array.from($map.values()).join()'],
      action: [
        '$map.set(@int % 4, @int);',
        '$map.set(1, ($map.get(1) ?? 0) + @int % 10);',
        '$map.delete(@int % 4);',
        '$map.forEach((%value, %id) => $log.push(`${%id}=${%value}`));',
      ],
      loop: ['{ let %turns = 0; for (const [%int1, %int2] of $map) { if (++%turns > 5) break; @@body } }'],
    },
  },

  sets: {
    setups: ['<string>()', '<string>([@word, @key, @text])'].map((rest) => ({
      locals: `const ^set = new Set${rest};`,
      report: '[...^set].join()',
    })),
    rules: {
      int: ['$set.size', '$set.add(@key).size', 'new Set<string>([...$set, @text]).size'],
      bool: ['$set.has(@key)', '$set.has(@text)', '$set.delete(@key)'],
      text: ['[...$set].sort().join()'],
      action: ['$set.add(@text.slice(0, 1));', '$set.add(@key).add(@key);', '$set.delete(@key);', '$set.clear();'],
      loop: ['{ let %turns = 0; %label: for (const %text of $set) { if (%turns++ > 4) break; @@body } }'],
    },
  },
};
