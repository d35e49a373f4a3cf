import { primitive, type Starter } from './starter.ts';

export const CARDS: Starter = {
  name: 'cards',
  folder: 'cards',
  summary: 'card battles on a branching map',
  genres: /\b(cards?|deck ?(build(er|ing))?|ccg|tcg|turn based (battle|battler|combat|rpg|rogueli[kt]e))\b/,
  hints: /\b(turn ?based|tactic(s|al)|strategy|j?rpg|rogue ?li[kt]e|battler)\b/,
  mechanics: [
    /^((play|playing|draw|drawing|drag|dragging) (a )?)?cards?( (play|draw|battles?|combat|rewards?))?$/,
    /^(hand|deck|deck ?building|(draw|discard|draw and discard) piles?|energy|mana)$/,
    /^(turns|turn based( (battles?|combat))?|end turn|block|health|burn|status(es| effects?)?|(enemy )?intents?)$/,
    /^((branching|run|node) )?(map|paths?)$/,
    /^(elites?|boss( fight)?|rewards?|(rest|camp)( ?sites?|s|fires?)?|saves?)$/,
  ],
  assets: [
    primitive('sprite', 'player'),
    primitive('sprite', 'enemies'),
    primitive('ui', 'cards'),
    primitive('ui', 'icons'),
    primitive('ui', 'map'),
  ],
};
