/** A line after which the more deeply indented ones are a block scalar. It has no trailing spaces. */
export const OPENS_BLOCK_SCALAR = /[:-] [|>][-+\d]{0,2}( {1,40}#.{0,200})?$/;

const OPENS_FLOW = /^ *(- )?["']?[\w-]+["']?: +["'[{]/;
const KEY_OR_ITEM = /^ *(-|[^\s"'[\]{}][^"']*:|"[^"]*":|'[^']*':|---|\.\.\.)( |$)/;

/**
 * People put the `]` of a list, or the rest of a quoted text, in the column of its key. Most parsers accept that,
 * though YAML does not, so those lines are indented. No line moves.
 */
export function indentContinuations(yaml: string): string {
  let blockIndent = Number.POSITIVE_INFINITY;
  let flowIndent = -1;
  const lines = yaml.split('\n').map((line) => {
    const indent = line.search(/\S/);
    if (indent < 0 || indent > blockIndent) return line;
    if (indent <= flowIndent && !KEY_OR_ITEM.test(line)) return ' '.repeat(flowIndent + 1) + line;
    blockIndent = OPENS_BLOCK_SCALAR.test(line.trimEnd()) ? indent : Number.POSITIVE_INFINITY;
    if (indent <= flowIndent) flowIndent = -1;
    // The cap keeps a deeply indented key from multiplying the size of the text.
    if (flowIndent < 0 && indent < 40 && OPENS_FLOW.test(line)) flowIndent = line.search(/[^ -]/);
    return line;
  });
  return lines.join('\n');
}
