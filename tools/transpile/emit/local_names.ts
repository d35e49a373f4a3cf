// GDScript lets no local be unused, hide another, or take the name of a keyword or a global.
import { Node, SyntaxKind, type ForStatement, type SourceFile } from 'ts-morph';
import { identifier, is_reserved, main_class, member_name, script_name_of, top_name } from '../types/homes.ts';
import * as nodes from '../types/nodes.ts';
import type { Named } from '../types/nodes.ts';

/** The method or function that holds a node. The code outside all of them shares the file. */
function home_of(node: Node): Node {
  return node.getAncestors().findLast(nodes.is_function) ?? node.getSourceFile();
}

function is_unused(local: Named): boolean {
  const owner = local.getParent();
  const is_abstract = Node.isMethodDeclaration(owner) && owner.isAbstract();
  return !is_abstract && !nodes.is_field(local) && nodes.references_to(local).every(nodes.is_written);
}

export class LocalNames {
  private readonly by_home = new Map<Node, Map<Node, string>>();
  private readonly made_up = new Map<Node, Set<string>>();
  /** Every identifier of the source. */
  private readonly written: Set<string>;
  /** What the script writes bare, besides its locals and its fields. */
  private readonly outer: Set<string>;

  constructor(
    file: SourceFile,
    private readonly is_range: (loop: ForStatement) => boolean,
  ) {
    const all = nodes.descendants(file);
    this.written = new Set(all.filter(Node.isIdentifier).map((node) => node.getText()));
    const tops = all.filter(
      (node) => nodes.is_module_member(node) || Node.isEnumDeclaration(node) || Node.isClassDeclaration(node),
    );
    const statics = script_name_of(file).startsWith('_') ? (main_class(file)?.getStaticMembers() ?? []) : [];
    this.outer = new Set([...(tops as Named[]).map(top_name), ...statics.map(member_name)]);
  }

  of(local: Named): string {
    return this.names_in(home_of(local)).get(local) ?? local.getName();
  }

  /** Whether this name, written bare at the node, might mean something other than a member of the class. */
  is_taken(name: string, node: Node): boolean {
    return is_reserved(name) || [...this.names_in(home_of(node)).values()].includes(name);
  }

  /** A name that nothing else has in the method that holds the node. */
  make_up(stem: string, node: Node): string {
    const home = home_of(node);
    const used = this.made_up.get(home) ?? new Set();
    const is_free = (name: string): boolean =>
      !used.has(name) && !this.written.has(name) && !this.outer.has(name) && !this.is_taken(name, node);
    let name = stem;
    for (let count = 2; !is_free(name); count++) name = `${stem}_${count}`;
    this.made_up.set(home, used.add(name));
    return name;
  }

  /** A name that no member of the script has. */
  make_up_member(stem: string, file: SourceFile): string {
    const name = this.make_up(stem, file);
    this.outer.add(name);
    return name;
  }

  /** A bare block is merged into the one round it, and so is the head of a `for` that becomes a `while`. */
  private scope_of(local: Node): Node {
    return local.getFirstAncestorOrThrow((node) => {
      if (Node.isForStatement(node)) return this.is_range(node) || nodes.encloses(node.getStatement(), local);
      if (Node.isBlock(node))
        return !Node.isStatemented(node.getParent()) || nodes.is_function(node.getParent())
          ? !Node.isLabeledStatement(node.getParent())
          : false;
      return (
        nodes.is_function(node) || nodes.is_loop(node) || node.isKind(SyntaxKind.CaseBlock) || Node.isSourceFile(node)
      );
    });
  }

  /** Outer scopes come first, so that those keep the names they have. */
  private names_in(home: Node): Map<Node, string> {
    if (this.by_home.has(home)) return this.by_home.get(home)!;
    const is_named = (node: Named): boolean => /^[^[{]/.test(node.getName());
    const locals = nodes
      .descendants(home)
      .filter(nodes.is_local)
      .filter((local) => is_named(local) && home_of(local) === home);
    const written = new Set(locals.map((local) => local.getName()));
    const scopes = new Map(locals.map((local) => [local as Node, this.scope_of(local)]));
    const depth = (local: Node): number => scopes.get(local)!.getAncestors().length;
    const names = new Map<Node, string>();
    for (const local of locals.toSorted((first, second) => depth(first) - depth(second))) {
      const taken = [...names].filter(([other]) => nodes.encloses(scopes.get(other)!, local)).map(([, name]) => name);
      const own = identifier(local.getName());
      const stem = is_unused(local) && !own.startsWith('_') ? `_${own}` : own;
      let name = is_reserved(stem) || this.outer.has(stem) ? `${stem}_` : stem;
      for (let count = 2; taken.includes(name) || this.outer.has(name) || (name !== own && written.has(name)); count++)
        name = `${stem}_${count}`;
      names.set(local, name);
    }
    this.by_home.set(home, names);
    return names;
  }
}
