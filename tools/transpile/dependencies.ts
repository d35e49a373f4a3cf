// What each script depends on. The type checker can see the shapes that imports lead to, so all of those count. The
// build's own rules can look further, so what they read is recorded while they run.
import { digest } from '../project/digest.ts';
import { imports_of, type Inputs, type Outline } from './records.ts';
import type { SceneAnswer, SceneAnswers } from './scene_answers.ts';

/** The start, and everything that `next` reaches from it. */
export function reach(start: string[], next: (name: string) => string[]): string[] {
  const reached = new Set(start);
  for (const name of reached) for (const other of next(name)) reached.add(other);
  return [...reached];
}

/** One state of the project. */
export class Dependencies {
  /** For each source, a hash of its shape and the sources that its shape leads to. */
  private readonly shapes = new Map<string, SceneAnswer>();
  private readonly globals: string[];

  constructor(
    private readonly outlines: Map<string, Outline>,
    private readonly inputs: Map<string, Inputs>,
    private readonly scenes: SceneAnswers,
  ) {
    for (const [source, { shape, shape_imports }] of outlines) {
      const answers = inputs.get(source)?.shape_questions.map((question) => scenes.answer(question)) ?? [];
      this.shapes.set(source, {
        hash: digest(source, shape, ...answers.map(({ hash }) => hash)),
        sources: [...shape_imports, ...answers.flatMap(({ sources }) => sources)],
      });
    }
    this.globals = [...outlines].filter(([, { is_global }]) => is_global).map(([source]) => source);
  }

  /** A hash of all that a conversion with these inputs reads, but for the effects of calls. */
  key_of(source: string, inputs: Inputs): string {
    const opened = Object.keys(inputs.parts);
    const questions = [inputs, ...opened.map((name) => this.inputs.get(name))].flatMap(
      (found) => found?.scene_questions ?? [],
    );
    const answers = questions.map((question) => this.scenes.answer(question));
    const parts = Object.entries(inputs.parts).flatMap(([owner, names]) => {
      const outline = this.outlines.get(owner);
      return names.map((name) =>
        outline && Object.hasOwn(outline.parts, name) ? outline.parts[name] : outline?.text_hash,
      );
    });
    const start = [source, ...opened].flatMap((name) => this.with_imports(name));
    const shapes = reach(
      [...start, ...inputs.uses, ...answers.flatMap(({ sources }) => sources), ...this.globals],
      (name) => this.shapes.get(name)?.sources ?? [],
    );
    return digest(
      this.outlines.get(source)!.text_hash,
      parts.join(),
      ...answers.map(({ hash }) => hash),
      ...shapes.map((name) => this.shapes.get(name)?.hash ?? ''),
    );
  }

  /** The sources in `used` that a source does not reach through imports. */
  beyond_imports(source: string, used: string[]): string[] {
    const imported = reach(this.with_imports(source), (name) => this.outlines.get(name)?.shape_imports ?? []);
    return used.filter((name) => !imported.includes(name));
  }

  /** The sources whose scripts Godot compiles along with this one's. */
  loaded_with(source: string): string[] {
    return reach([source], (name) => [...this.with_imports(name), ...(this.inputs.get(name)?.uses ?? [])]);
  }

  private with_imports(source: string): string[] {
    const outline = this.outlines.get(source);
    return [source, ...(outline ? imports_of(outline) : [])];
  }
}
