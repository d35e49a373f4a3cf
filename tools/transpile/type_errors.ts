// The checker's own errors, each with what to write.
import { ts } from 'ts-morph';
import { is_pure } from '../project/layers.ts';
import { imported_source } from '../project/sources.ts';
import { is_engine_global, REGISTRY } from './engine.ts';
import { is_fixable_in_pure_code } from './godot_spellings.ts';
import type { Unit } from './unit.ts';

const FIX = 'Run `npm run build -- --fix`, which writes the standard spelling.';

/** By the name that the checker cannot find. */
const MISSING_NAMES: [RegExp, string][] = [
  [/^console$/, 'Rules emit an event for the view to show. Engine code has print().'],
  [
    /^(setTimeout|setInterval|requestAnimationFrame|performance|Time|Engine|OS)$/,
    'Count ticks, and take anything else as an argument.',
  ],
  [/^structuredClone$/, 'Copy with spread: { ...record } or [...list].'],
  [
    /^(window|document|process|require|fetch|localStorage|Buffer)$/,
    "The game runs in Godot: use the engine's own API, in a view or the shell.",
  ],
];

/** What pure code writes for a global of the engine's. */
const ENGINE_NAMES: [RegExp, string][] = [
  [
    /^(a?(sin|cos|tan)h?|atan2|log|exp|pow)$/,
    'Its last bit differs between runtimes: use + - * /, Math.sqrt() or a table.',
  ],
  [/^(rand\w*|RandomNumberGenerator|seed)$/, 'Draw from a Dice.'],
  [/^(Vector|Rect|Transform)\d/, 'Keep separate float fields: engine vectors are 32-bit, and copied on assignment.'],
  [/^(abs|min|max|floor|ceil|round|sign)$/, 'Use the function of that name in Math.'],
];

/** By the checker's code. */
const REMEDIES: [number[], string][] = [
  [[2322, 2345, 2739, 2740, 2741, 2769, 2353], 'Give it a value of the declared type, or change the declaration.'],
  [[2531, 2532, 2533, 18047, 18048, 18049], 'Test it first, or use `?.`, `??` or `!`.'],
  [[2305, 2307, 2459, 2724], 'Check the path, and that the other file exports that name.'],
  [[2554, 2555, 2556], 'Pass the arguments that it declares.'],
  [[2564, 2454], 'Give it a value where it is declared.'],
  [[7005, 7006, 7008, 7019, 7022, 7023, 7031, 7034, 7053], 'Declare its type.'],
  [[2355, 2366, 7030], 'Return a value on every path.'],
  [[2540, 2588], 'Declare it with `let` or without `readonly`, or change a copy.'],
  [[2367, 2678], 'Compare values of one type, or widen the declaration.'],
  [[2341, 2445], 'Use a public member, or make this one public.'],
];

function remedy_for({ code }: ts.Diagnostic, cause: string, unit: Unit): string {
  const name = /^(?:Cannot find name|Property|'(?=\w+' only refers to a type)) ?'?(\w+)'/.exec(cause)?.[1] ?? '';
  const pick = (table: [RegExp, string][]): string | undefined => table.find(([names]) => names.test(name))?.[1];
  if (/^Cannot find name|only refers to a type/.test(cause)) {
    if (unit.is_pure && is_engine_global(name) && is_fixable_in_pure_code(name)) return FIX;
    const in_pure_code =
      unit.is_pure &&
      is_engine_global(name) &&
      (pick(ENGINE_NAMES) ?? 'Pure code also runs on Node: move this to the view or the shell.');
    return pick(MISSING_NAMES) ?? (in_pure_code || 'Import it or declare it, and check its spelling.');
  }
  if (/^Property '\w+' does not exist/.test(cause)) {
    const is_godots = ['Array', 'String'].some((owner) => REGISTRY.getAllMembers(owner).has(name));
    return is_godots && /\[\]'|'string'|type '"/.test(cause)
      ? `${FIX} If it has none, write a loop.`
      : 'Check its spelling, or narrow the value to a type that has it.';
  }
  if (code === 2349 && !unit.is_pure) return `If it is a spelling of Godot's, such as length(): ${FIX}`;
  return (
    REMEDIES.find(([codes]) => codes.includes(code))?.[1] ??
    `Change the code or its declared types until they agree (TS${code}).`
  );
}

/** Pure code's project has no engine sources. The layering rule reports such an import with a better message. */
function imports_engine_code({ code, start = 0, length = 0 }: ts.Diagnostic, unit: Unit): boolean {
  if (code !== 2307 || !unit.is_pure) return false;
  const specifier = unit.file.getFullText().slice(start + 1, start + length - 1);
  return !specifier.startsWith('.') || !is_pure(imported_source(unit.source, specifier));
}

/** Says whether the file parsed, so that the guard can add its findings to any type errors. */
export function check_types(unit: Unit): boolean {
  const { file } = unit;
  const program = file.getProject().getProgram().compilerObject;
  const syntax = program.getSyntacticDiagnostics(file.compilerNode);
  const found = syntax.length > 0 ? syntax : program.getSemanticDiagnostics(file.compilerNode);
  for (const error of found.filter((item) => !imports_engine_code(item, unit))) {
    // The checker's advice is about a tsconfig.json, which the build does not read.
    const cause = ts.flattenDiagnosticMessageText(error.messageText, '\n  ').replace(/ Do you need to .*/, '');
    const { line } = file.compilerNode.getLineAndCharacterOfPosition(error.start ?? 0);
    unit.report(
      line + 1,
      cause,
      syntax.length > 0
        ? 'Mend the syntax: look for a missing bracket, comma or quote.'
        : remedy_for(error, cause, unit),
    );
  }
  return syntax.length === 0;
}
