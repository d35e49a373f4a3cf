// Finds a game's name in code that every game shares: in an identifier, a string, a comment or the file's path.
import { line_at } from './circles.ts';

export interface Mention {
  line: number;
  /** As the code spells it. */
  name: string;
}

/**
 * The built-in games' folders, ids, titles and class prefixes, which shared code may not use in any form. The list is
 * fixed: a name that a maker chooses, such as `menu` or `game_over`, can be an ordinary term of the shell.
 */
const BUILT_IN_NAMES = [
  'beatem up',
  'beat em up',
  'brawl',
  'brawler',
  'code city',
  'heroes vs villains',
  'platformer',
  'runner',
  'candy',
];

/** Each word in lower case, capitalised or in capitals. A camel-case hump ends a word, and a plural counts. */
function spellings(name: string): string {
  const words = name.split(' ').map((word) => {
    const capitals = word.toUpperCase();
    return `(?:[${word[0]}${capitals[0]}]${word.slice(1)}|${capitals})`;
  });
  return words.join(String.raw`[-_ '’.]{0,2}`);
}

const WORD_START = '(?:(?<![A-Za-z])|(?<=[a-z])(?=[A-Z])|(?=[A-Z][a-z]))';
const WORD_END = '(?:(?![A-Za-z])|(?<=[a-z])(?=[A-Z]))';
const BUILT_IN_NAME = new RegExp(`${WORD_START}(?:${BUILT_IN_NAMES.map(spellings).join('|')})[sS]?${WORD_END}`, 'g');

/** An expression that holds a game's id or title. */
const ROUTE = String.raw`(?:\b(?:\w+_)?(?:mode|route)|(?:manifest|route|game)\.(?:id|title))\b`;
const QUOTED = String.raw`['"\`]([^'"\`\n]+)['"\`]`;

/** Forms in which any word can only mean a game. Each captures that word. */
const ONLY_A_GAME = [
  String.raw`\bmodes/(\w+)`,
  String.raw`res://scenes/(?!shell/|stagecraft/)(\w+)/`,
  String.raw`\bmanifests/(\w+)\.json`,
  String.raw`--mode=([a-z]\w*)`,
  String.raw`${ROUTE}(?:: string)? (?:[=!]==?|=) ${QUOTED}`,
  String.raw`${QUOTED} [=!]==? [\w.]*?${ROUTE}`,
  String.raw`case ${QUOTED}:(?<=switch \([\w.]*${ROUTE}\) \{[^{}]*)`,
  String.raw`routes\.named\(${QUOTED}`,
].map((source) => new RegExp(source, 'g'));

/** Every word that the text uses in a form that can only mean a game, whether or not a game has that name. */
export function route_mentions(text: string): Mention[] {
  return ONLY_A_GAME.flatMap((form) =>
    [...text.matchAll(form)].map((match) => ({ line: line_at(text, match.index), name: match[1] })),
  );
}

/** `names` are the folders, ids and titles of all games. A line gives at most one mention. */
export function game_mentions(text: string, names: Set<string>): Mention[] {
  const mentions = [
    ...route_mentions(text).filter(({ name }) => names.has(name)),
    ...[...text.matchAll(BUILT_IN_NAME)].map((match) => ({ line: line_at(text, match.index), name: match[0] })),
  ];
  return mentions.filter(({ line }, index) => mentions.findIndex((other) => other.line === line) === index);
}
