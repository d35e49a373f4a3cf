import { primitive, type Starter } from './starter.ts';

export const BOARD: Starter = {
  name: 'board',
  folder: 'board',
  summary: 'matching three',
  genres: /\b(match ?(3|three)|matching|puzzle[rs]?|board ?(games?)?|nonogram|sudoku)\b/,
  hints: /\b(match|merge|tiles?|grid|logic|tabletop)\b/,
  mechanics: [
    /^((tap|drag|swipe)( to)? )?(swap|swapping)( (adjacent |neighbou?ring )?[a-z]+s)?$/,
    /^(match|matching)( ?(3|three))?( [a-z]+s)?$/,
    /^(tap|drag|swipe|gravity|refill|(re)?shuffle|cascades?|chains?|combos?|levels|goals|orders)$/,
    /^(moves|limited moves|move limit)$/,
  ],
  assets: [primitive('sprite', 'gems'), primitive('background', 'tray'), primitive('ui', 'orders')],
};
