// Why a part of the standard library is refused, and what to write in its place.

type Refusal = [cause: string, remedy: string];

const NO_PATTERNS = 'Use includes(), startsWith(), split() or a loop. Engine code has RegEx.';

const REFUSALS: [names: RegExp, cause: string, remedy: string][] = [
  [/^Math\.random$/, 'would make each run differ', 'Draw from a Dice.'],
  [
    /^Math\.(a?(sin|cos|tan)h?|atan2)$/,
    'differs in its last bit between runtimes',
    'Use a table, or keep a direction as x and y.',
  ],
  [/^Math\.hypot$/, 'differs in its last bit between runtimes', 'Write Math.sqrt(x * x + y * y).'],
  [
    /^Math\./,
    'differs in its last bit between runtimes',
    'Use + - * /, Math.sqrt(), `**` with a whole exponent, or a table.',
  ],
  [
    /^(new )?Date\b/,
    'reads the clock, which would make each run differ',
    'Count ticks, or take the time as an argument. Engine code has Time.',
  ],
  [
    /^((new )?RegExp|match|matchAll|search|test|exec)$/,
    "needs JavaScript's regular expressions, which Godot lacks",
    NO_PATTERNS,
  ],
  [
    /^JSON\b/,
    "reads and writes numbers in another way than Godot's",
    'Pure code takes a JsonValue from core/. Engine code has JSON.',
  ],
  [
    /^(new )?Promise\b|^(then|catch|finally)$/,
    'has no twin in Godot',
    'Count ticks in pure code, and `await` in engine code.',
  ],
  [/^new Weak/, 'has no twin in Godot', 'Use a Map or a Set, and delete what is gone.'],
  [/^(new )?(\w+\d+(Clamped)?Array|ArrayBuffer|DataView)\b/, 'has no twin in Godot', 'Use an int[] or a float[].'],
  [
    /^(new )?\w*Error$/,
    'is a value only right after `throw`, since nothing can catch it in Godot',
    'Return a result that says what went wrong.',
  ],
  [
    /^(localeCompare|toLocale\w+|normalize|(new )?Intl\b.*)$/,
    "depends on the player's language and system",
    'Compare with < and >, and format in the view.',
  ],
  [/^(bind|call|apply)$/, 'sets `this`, which a function in Godot does not have', 'Wrap the call in a lambda.'],
  [/^(toPrecision|toExponential)$/, 'has no twin in the build', 'Use toFixed().'],
  [/^(Symbol|BigInt|new Proxy|Reflect)\b/, 'has no twin in Godot', 'Use a string, a number or a plain method.'],
  [/^Object\.is$/, "tells 0 from -0, which Godot's ints do not", 'Use === and Number.isNaN().'],
  [/^Object\./, "needs JavaScript's prototypes, which Godot lacks", 'Use a class, or a record with spread.'],
];

export function refusal_of(name: string, has_other_forms: boolean): Refusal {
  const found = REFUSALS.find(([names]) => names.test(name));
  if (has_other_forms && !name.startsWith('Math.')) {
    return [
      `The build has no rewrite for ${name}() with these arguments.`,
      'Pass only its usual ones, each by itself and never undefined, or write a loop.',
    ];
  }
  return found
    ? [`${name} ${found[1]}.`, found[2]]
    : [`${name} has no twin in the build.`, 'Write it as a loop or a function of your own.'];
}

export const PATTERN_REFUSAL: Refusal = ["Godot's regular expressions differ from JavaScript's.", NO_PATTERNS];
