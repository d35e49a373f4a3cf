// A source's script: its main class, with all else at the top of the file as static members and inner classes.
import { Node, type ClassDeclaration, type EnumDeclaration, type SourceFile } from 'ts-morph';
import { is_ambient } from '../engine.ts';
import type { Script } from '../records.ts';
import { is_erased } from '../script_class.ts';
import { is_int_enum } from '../types/checker.ts';
import { becomes_const } from '../types/constants.ts';
import { declared_type } from '../types/declared.ts';
import { FLOAT, INT, VOID } from '../types/gd_type.ts';
import { main_class, member_name, preloaded_by, script_name_of, script_path_of, top_name } from '../types/homes.ts';
import * as nodes from '../types/nodes.ts';
import { parameters_of } from '../types/parameters.ts';
import type { Unit } from '../unit.ts';
import { list, quote } from './code.ts';
import { emit_constructor, is_redeclared, late_fields } from './constructors.ts';
import { store } from './conversions.ts';
import { count_of } from './counting.ts';
import { Emitter } from './emitter.ts';
import { discard, emit_value } from './expressions.ts';
import { emit_accessor, emit_annotations, emit_field, emit_method, emit_signal, is_signal } from './fields.ts';
import { lay_out } from './layout.ts';
import { render, type Line } from './lines.ts';
import { number_code } from './literals.ts';
import { is_pattern } from './patterns.ts';
import { is_moved_out, moved_name, static_name, type_name } from './references.ts';
import { emit_statements } from './statements.ts';

/** Null for a source that has only types. */
export function emit_script(unit: Unit): Script | null {
  if (script_name_of(unit.file) === '') return null;
  const is_range = (loop: Parameters<typeof count_of>[0]): boolean => count_of(loop, unit) !== null;
  const out = new Emitter(unit, { value: emit_value, discard, statements: emit_statements, is_range });
  const { lines } = out.capture(() => new ScriptWriter(unit.file, out).write());
  return lay_out(render(lines), unit.file);
}

/**
 * Whether a script is no node or resource. The editor calls nothing of such a script by itself, so each is a `@tool`,
 * without which the editor's own code could not use it.
 */
function is_plain(owner: ClassDeclaration | undefined): boolean {
  const engine_base = owner && nodes.ancestors_of(owner).find(is_ambient);
  return engine_base === undefined || engine_base.getName() === 'RefCounted';
}

class ScriptWriter {
  /** The body of `_static_init`. Once a statement has run, the variables after it are set there too, to keep their order. */
  private readonly start_up: Line[] = [];

  constructor(
    private readonly file: SourceFile,
    private readonly out: Emitter,
  ) {}

  write(): void {
    const { file, out } = this;
    const [owner, name] = [main_class(file), script_name_of(file)];
    // A comment at the top of a file that has no main class belongs to what follows it.
    const header = { source: owner?.getStartLineNumber() ?? 0 };
    if (is_plain(owner) && !owner?.getDecorator('tool')) out.line('@tool', header);
    if (owner) out.at(owner, () => this.annotate(owner));
    out.line(`extends ${this.base_of(owner)}`, header);
    if (!name.startsWith('_')) out.line(`class_name ${name}`, header);
    for (const [alias, other] of preloaded_by(file))
      out.line(`const ${alias} := preload(${quote(script_path_of(other))})`, header);
    this.write_statements([...file.getStatements(), ...nodes.local_types(file)]);
    if (this.start_up.length > 0)
      out.line('static func _static_init() -> void:', { body: this.start_up, source: this.start_up[0].source });
  }

  private annotate(owner: ClassDeclaration): void {
    emit_annotations(owner, this.out);
    if (owner.isAbstract()) this.out.line('@abstract');
  }

  private base_of(owner: ClassDeclaration | undefined): string {
    const [base] = owner ? nodes.ancestors_of(owner) : [];
    if (base === undefined) return 'RefCounted';
    if (is_ambient(base)) return base.getName()!.replace(/^GodotObject$/, 'Object');
    const is_nameless = base.getSourceFile() !== this.file && base.getName()!.startsWith('_');
    return is_nameless || (base === main_class(this.file) && base.getName()!.startsWith('_'))
      ? quote(script_path_of(base.getSourceFile()))
      : type_name(base, this.out);
  }

  private write_statements(statements: Node[]): void {
    for (const statement of statements.filter((item) => !is_erased(item.compilerNode))) {
      this.write_member(statement, () => this.write_statement(statement));
    }
  }

  private write_member(node: Node, work: () => void): void {
    this.out.at(node, work);
    this.out.append(this.out.added_members.splice(0));
  }

  private write_statement(node: Node): void {
    const { out } = this;
    if (Node.isModuleDeclaration(node)) this.write_statements(node.getStatements());
    else if (Node.isEnumDeclaration(node)) this.write_enum(node);
    else if (Node.isClassDeclaration(node)) this.write_class(node);
    else if (Node.isFunctionDeclaration(node)) {
      if (node.hasBody()) emit_method(node, top_name(node as nodes.Named), true, out);
    } else if (Node.isVariableStatement(node)) {
      if (node.getDeclarations().some((variable) => is_pattern(variable.getNameNode())))
        return this.write_pattern(node);
      for (const variable of node.getDeclarations()) {
        const lambda = nodes.function_of(variable);
        if (lambda) emit_method(lambda, top_name(variable), true, out);
        else this.write_static(variable, top_name(variable));
      }
    } else this.run(() => out.statements([node]));
  }

  private write_pattern(statement: Node): void {
    const variables = nodes.descendants(statement).filter(nodes.is_module_member) as nodes.Named[];
    for (const variable of variables.filter((item) => /^[^[{]/.test(item.getName())))
      emit_field(variable, top_name(variable), undefined, true, this.out);
    this.run(() => this.out.statements([statement]));
  }

  private write_static(variable: nodes.Named, name: string): void {
    const { out } = this;
    const value = nodes.initializer_of(variable);
    const is_late = this.start_up.length > 0 && !becomes_const(variable);
    emit_field(variable, name, is_late ? undefined : value, true, out);
    if (is_late && value)
      this.run(() =>
        out.line(`${static_name(variable, out)} = ${store(value, declared_type(variable), out, true).text}`),
      );
  }

  private run(work: () => void): void {
    this.start_up.push(...this.out.in_function(VOID, work));
  }

  private write_enum(node: EnumDeclaration): void {
    const { out } = this;
    let next = 0;
    const items = node.getMembers().map((member) => {
      const [name, value] = [member.getSymbolOrThrow().getName(), member.getValue()];
      if (value === undefined)
        out.unit.refuse(member, 'An enum in Godot has only constants.', 'Give it a literal, or make it a `const`.');
      const text =
        typeof value === 'string'
          ? quote(value)
          : number_code(value ?? 0, Number.isSafeInteger(value) ? INT : FLOAT).text;
      const is_implied = value === next && !member.hasInitializer();
      next = Number(value) + 1;
      return {
        node: member,
        text: is_int_enum(node) ? name + (is_implied ? '' : ` = ${text}`) : `${quote(name)}: ${text}`,
      };
    });
    const name = top_name(node);
    out.line(list(is_int_enum(node) ? `enum ${name} {` : `const ${name}: Dictionary = {`, items, '}'));
  }

  private write_class(owner: ClassDeclaration): void {
    const { out } = this;
    const is_main = owner === main_class(this.file);
    const late = late_fields(owner, out);
    const members = owner.getMembers().filter((member) => is_main || !is_moved_out(member));
    const write_members = (): void => {
      for (const member of members) this.write_member(member, () => this.write_class_member(member, late));
      if (owner.getConstructors().length === 0 && late.length > 0)
        this.write_member(late[0], () => emit_constructor(owner, late, out));
    };
    if (is_main) return write_members();
    this.annotate(owner);
    out.nest(`class ${top_name(owner as nodes.Named)} extends ${this.base_of(owner)}:`, write_members);
    for (const member of owner.getMembers().filter(is_moved_out))
      this.write_member(member, () => this.write_class_member(member, late));
  }

  private write_class_member(member: Node, late: Node[]): void {
    const { out } = this;
    if (Node.isClassStaticBlockDeclaration(member)) this.run(() => out.statements(member.getStatements()));
    else if (nodes.is_accessor(member)) emit_accessor(member, out);
    else if (Node.isMethodDeclaration(member)) {
      if (member.hasBody() || member.isAbstract()) emit_method(member, member_name(member), member.isStatic(), out);
    } else if (Node.isConstructorDeclaration(member) && member.hasBody()) {
      for (const field of parameters_of(member).filter((item) => nodes.is_field(item) && !is_redeclared(item))) {
        emit_field(field, member_name(field), undefined, false, out);
      }
      emit_constructor(member.getParent() as ClassDeclaration, late as Parameters<typeof emit_constructor>[1], out);
    } else if (Node.isPropertyDeclaration(member) && !is_redeclared(member)) {
      if (is_signal(member)) emit_signal(member, out);
      else if (member.isStatic())
        this.write_static(member, is_moved_out(member) ? moved_name(member) : member_name(member));
      else
        emit_field(
          member,
          member_name(member),
          late.includes(member) ? undefined : member.getInitializer(),
          false,
          out,
        );
    }
  }
}
