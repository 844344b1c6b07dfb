import { relative } from 'node:path';
import { collect, type Diagnosed, type Diagnostic, error, Refusal, type Sink } from '../diagnostics.ts';
import type { Project, ProjectFile } from '../files/project.ts';
import { enforce, LIMITS } from '../input-limits.ts';
import { Excerpt, Lines } from '../text/excerpt.ts';
import { quote, where } from '../text/phrases.ts';
import type { Declaration } from './agent.ts';
import { type Section, splitSections, withoutComments } from './blocks.ts';
import { declare } from './declaration.ts';
import { type Fields, type Parsed, readFrontmatter } from './frontmatter.ts';
import { type Import, importMacros, listedImports, locateImport, notApplied } from './import-paths.ts';
import { type WorkflowSettings, workflowSettings } from './workflow-settings.ts';

export interface Workflow extends WorkflowSettings {
  declarations: Declaration[];
  /** The real paths of the files that it imports whole. */
  imported: Set<string>;
  /** Why entries of `imports:` could not be read. They may have contained settings. */
  lostImports: Diagnostic[];
}

interface Document extends Parsed {
  /** The length of the body, including its comments. */
  size: number;
  sections: Section[];
}

/** gh-aw keeps the frontmatter of these files when they are imported, so one can be an agent's whole block. */
const keepsFrontmatter = ({ path, boundary }: ProjectFile): boolean =>
  /(^|\/)\.(github|agents)\/(agents|skills)\//.test(relative(boundary, path));

export function readWorkflow(file: ProjectFile, project: Project): Diagnosed<Workflow | undefined> {
  return collect((diagnostics) => new Assembly(file, project, diagnostics).run());
}

/** Follows one workflow's imports. As in gh-aw, a block's end is found before the imports inside it are expanded. */
class Assembly {
  private readonly declarations = new Map<string, Declaration>();
  private readonly importedFields: Fields[] = [];
  private readonly lostImports: Diagnostic[] = [];
  /** The real paths of the entries of `imports:`, each of which counts once. */
  private readonly listed = new Set<string>();
  private readonly sources = new Map<string, { source: Excerpt; lines: Lines }>();
  private readonly documents = new Map<string, Document>();
  /** The chain of imports that is being followed, outermost first. */
  private readonly trail: string[] = [];
  private imports = 0;
  private size = 0;

  constructor(
    private readonly workflow: ProjectFile,
    private readonly project: Project,
    private readonly diagnostics: Sink,
  ) {}

  run(): Workflow {
    const document = this.parse(this.project.read(this.workflow), false);
    this.trail.push(this.workflow.real);
    this.collect(document, this.workflow);
    return {
      ...workflowSettings(document.fields, this.importedFields),
      declarations: [...this.declarations.values()],
      imported: new Set([...this.sources.keys()].filter((real) => this.documents.has(real))),
      lostImports: this.lostImports,
    };
  }

  private parse(source: Excerpt, isWhole: boolean): Document {
    const { fields, body: text } = isWhole ? { fields: new Map(), body: source } : readFrontmatter(source);
    const body = withoutComments(text, this.diagnostics);
    return { fields, body, size: text.text.length, sections: splitSections(body, this.diagnostics) };
  }

  private collect({ fields, sections }: Document, file: ProjectFile): void {
    for (const request of listedImports(fields, file, this.diagnostics)) {
      const failure = this.follow(request, (document, imported) => {
        if (this.listed.has(imported.real)) return;
        this.listed.add(imported.real);
        this.importedFields.push(document.fields);
        this.collect(document, imported);
      });
      if (failure) this.lostImports.push(failure);
    }
    for (const { content, agent } of sections) {
      if (agent) this.tryAndReport(() => this.declare(content, agent));
      else {
        for (const { request } of importMacros(content)) {
          this.follow(request, (document, imported) => this.collect(document, imported));
        }
      }
    }
  }

  private declare(content: Excerpt, { name, place }: NonNullable<Section['agent']>): void {
    // A file that is imported twice declares its agents once.
    const key = where(place);
    if (this.declarations.has(key)) return;
    const parsed = readFrontmatter(this.expand(content, name));
    this.declarations.set(key, declare(name, place, parsed, this.diagnostics));
    enforce(LIMITS.agents, this.declarations.size, place);
  }

  /** An agent's text with its imports inlined. */
  private expand(content: Excerpt, agent: string): Excerpt {
    const parts: Excerpt[] = [];
    let position = 0;
    for (const { request, start, end } of importMacros(content)) {
      parts.push(content.slice(position, start));
      position = end;
      this.follow(request, ({ fields, body, sections }) => {
        const inner = sections.find((section) => section.agent)?.agent;
        if (inner) {
          const problem = `This import is inside the agent ${quote(agent)}, but declares the agent ${quote(inner.name)}.`;
          this.diagnostics.push(
            error('agent_in_agent', problem, `Move it out, or end ${quote(agent)} before it.`, request.place),
          );
        }
        if (fields.has('model')) {
          const problem = `The frontmatter of ${quote(request.target)} is dropped on import, and its model with it.`;
          this.diagnostics.push(
            notApplied(problem, `Declare the model in the block of ${quote(agent)}.`, request.place),
          );
        }
        parts.push(this.expand(body, agent));
      });
    }
    return position === 0 ? content : Excerpt.join([...parts, content.slice(position)]);
  }

  private follow(request: Import, visit: (document: Document, file: ProjectFile) => void): Diagnostic | undefined {
    const { place } = request;
    enforce(LIMITS.imports, ++this.imports, place);
    return this.tryAndReport(() => {
      const file = locateImport(request, this.workflow, this.project, this.diagnostics);
      if (!file) return;
      const key = request.lines ? `${file.real}:${request.lines.first}-${request.lines.last}` : file.real;
      if (this.trail.includes(key)) {
        const cycle = [...this.trail.slice(this.trail.indexOf(key)), key].map((path) =>
          quote(this.project.label(path)),
        );
        throw new Refusal('import_cycle', `This import is a cycle: ${cycle.join(' imports ')}.`, 'Remove it.', place);
      }
      enforce(LIMITS.importDepth, this.trail.length, place);
      const document = this.documents.get(key) ?? this.load(file, request);
      this.documents.set(key, document);
      this.size += document.size;
      enforce(LIMITS.assembled, this.size, place);
      this.trail.push(key);
      try {
        visit(document, file);
      } finally {
        this.trail.pop();
      }
    });
  }

  private load(file: ProjectFile, { lines: range, place }: Import): Document {
    const source = this.sources.get(file.real)?.source ?? this.project.read(file);
    const lines = this.sources.get(file.real)?.lines ?? new Lines(source.text);
    this.sources.set(file.real, { source, lines });
    if (!range) return this.parse(source, keepsFrontmatter(file));

    const total = lines.lineAt(source.text.length);
    if (range.first < 1 || range.first > range.last || range.last > total) {
      const problem = `The lines ${range.first}-${range.last} are not in ${quote(this.project.label(file.path))}, which has ${total}.`;
      throw new Refusal('import_not_found', problem, 'Fix the range.', place);
    }
    const end = range.last === total ? source.text.length : lines.offsetOf(range.last + 1) - 1;
    return this.parse(source.slice(lines.offsetOf(range.first), end), range.first > 1 || keepsFrontmatter(file));
  }

  /** One broken block or import must not hide the others. An exceeded limit stops the whole workflow at once. */
  private tryAndReport(work: () => void): Diagnostic | undefined {
    try {
      work();
      return undefined;
    } catch (thrown) {
      if (!(thrown instanceof Refusal) || thrown.diagnostic.code === 'limit_exceeded') throw thrown;
      this.diagnostics.push(thrown.diagnostic);
      return thrown.diagnostic;
    }
  }
}
