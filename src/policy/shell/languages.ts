// Decides whether a sed or awk program only prints, or could write a file or run a command.

// Inside brackets the delimiter is a plain character, and so is a `]` that comes first.
const BRACKETS = String.raw`\[(?:\^\]|\^(?!\])|\]|(?![\^\]]))(?:\[:[a-z]+:\]|\[(?![:.=])|[^[\]\n])*\]`;
const ADDRESS = String.raw`(?:\d+(?:~\d+)?|[+~]\d+|\$|/(?:\\.|${BRACKETS}|[^\\[/\n])*/I?)`;
const SUBSTITUTE = String.raw`s([/#|,:@!%])(?:\\.|${BRACKETS}|(?!\1)[^\\[\n])*\1(?:\\.|(?!\1)[^\\\n])*\1[gpiI\d]*`;
const ACTION = String.raw`(?:[pPdDnNgGhHxl=}]|[qQ]\d*|${SUBSTITUTE})(?= *(?:[;}\n]|$))`;
const SED_COMMAND = String.raw`[\s;]*(?:${ADDRESS}(?: *, *${ADDRESS})? *)?(?:! *)?(?:\{|${ACTION})`;

function sedOnlyPrints(program: string): boolean {
  // Nearly every program is a range of lines, and compiling the grammar is a tenth of the time of a check.
  if (/^[\d,$p;]*$/.test(program)) return true;
  const command = new RegExp(SED_COMMAND, 'y');
  let end = 0;
  while (command.test(program)) end = command.lastIndex;
  return /^[\s;]*$/.test(program.slice(end));
}

/**
 * A string, or a regular expression where the `/` cannot be a division.
 * After any other `/`, or a comment, nothing is certain.
 */
const AWK_TEXT =
  /"(?:\\.|[^"\\\n])*"|(?<=(?:^|[~(,;{}!&|\n]) ?)\/(?:\\.|\[(?!\^\])(?:\[:[a-z]+:\]|[^[\]/\\\n])+\]|[^/\\[\n])+\/|(?<unsure>["/#].*)/gs;

/** Output is redirected only inside a `print`, so any other `>` is a comparison. */
function awkOnlyPrints(program: string): boolean {
  if (/\\\r?\n/.test(program)) return false;
  const code = program.replace(AWK_TEXT, '0$<unsure>').replace(/>=|\|\|/g, '');
  if (/system|getline|@/.test(code)) return false;
  const statements = /["/#]/.test(code) ? [code] : code.split(/[;}]/);
  return !statements.some((each) => each.includes('print') && /[>|]/.test(each.slice(each.indexOf('print'))));
}

export const LANGUAGES = {
  sed: {
    onlyPrints: sedOnlyPrints,
    advice: "Write the program out, with addresses and p, d, q, = or s/a/b/g, as in sed -n '1,80p' file.",
  },
  awk: {
    onlyPrints: awkOnlyPrints,
    advice: 'Write the program out, with no system, getline or @, and with no > or | in a print.',
  },
};
