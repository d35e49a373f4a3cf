/** The pictures that set one campaign apart. Each has one of these in `scenes/beatem_up/looks/`, under its own name. */
export class BrawlLook extends Resource {
  @exports hero: SpriteFrames = new SpriteFrames();
  /** The clips of Hoppy's moves that `hero` does not have. */
  @exports hero_moves: SpriteFrames = new SpriteFrames();
  @exports portrait: Texture2D | null = null;
  @exports hurt_portrait: Texture2D | null = null;
  @exports items: SpriteFrames = new SpriteFrames();
  @exports props: SpriteFrames = new SpriteFrames();
  @exports projectiles: SpriteFrames = new SpriteFrames();
  /** Added to the shared effects. A clip of the same name takes the shared one's place. */
  @exports effects: SpriteFrames = new SpriteFrames();
  @exports knockout_stamp: Texture2D | null = null;
  /** The JSON file that lists each baked actor's sheet. It lies in the actors' folder, `actors/`, or beside it. */
  @exports actors_manifest: string = '';
  /** The folder of the rooms' pictures, where `npm run assets:add` bakes a backdrop. */
  @exports backdrop_folder: string = '';
  @exports has_wet_road: boolean = false;
}
