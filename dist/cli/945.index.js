export const id = 945;
export const ids = [945];
export const modules = {

/***/ 5945:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ report_command)
});

// EXTERNAL MODULE: ./build/analysis/findings.js
var findings = __webpack_require__(7161);
// EXTERNAL MODULE: ./build/explain/conflict.js
var explain_conflict = __webpack_require__(6632);
// EXTERNAL MODULE: ./build/explain/kinds.js
var kinds = __webpack_require__(6491);
// EXTERNAL MODULE: ./node_modules/mdast-util-to-markdown/lib/index.js + 55 modules
var lib = __webpack_require__(3104);
;// CONCATENATED MODULE: ./build/explain/markdown.js

const ZERO_WIDTH_SPACE = '\u200b';
/** Line breaks, other control characters, and the marks that reorder what a reader sees. */
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]+/gu;
/**
 * GitHub finds mentions, issue numbers, bare addresses and emoji in the rendered text, where a backslash is already
 * gone. Each match is a position at which an invisible character breaks one of them.
 */
const INSIDE_REFERENCE = /(?<=@)(?=\w)|(?<=#|\bgh-)(?=\d)|(?<=:)(?=\/\/|[\w+-]{1,40}:)|(?<=www)(?=\.)|(?<=#)(?=#\[)/gi;
const OPTIONS = {
    unsafe: [...['|', '~', '$', ']', '<'].map((character) => ({ character })), { character: '!', after: '\\n' }],
    // With `<` as a character reference, not even a plain search of the source finds a tag or a comment.
    handlers: { text: (node, _, state, info) => state.safe(node.value, { ...info, encode: ['<'] }) },
};
function serialise(node) {
    return (0,lib/* toMarkdown */.l)(node, OPTIONS).trimEnd();
}
function oneLine(value) {
    return value.replace(UNPRINTABLE, ' ').trim();
}
/** One line that reads as `value`. It is safe anywhere that inline text is, a table cell and a link's label included. */
function markdown_text(value) {
    const inert = oneLine(value).replace(INSIDE_REFERENCE, ZERO_WIDTH_SPACE);
    return serialise({ type: 'paragraph', children: [{ type: 'text', value: inert }] });
}
/** A code span. In a table cell use `text`, since a pipe ends the cell even inside a span. */
function code(value) {
    return serialise({ type: 'paragraph', children: [{ type: 'inlineCode', value: oneLine(value) }] });
}
/** A fenced block whose fence is longer than any run of backticks in `value`. */
function fence(value, language = '') {
    return serialise({ type: 'code', lang: language, value });
}
/** `label` is Markdown, and `url` is already percent-encoded. */
function markdown_link(label, url) {
    return `[${label}](${url.replaceAll('(', '%28').replaceAll(')', '%29')})`;
}
/** The cells are Markdown, so users' text in them has been through `text`. */
function table(header, rows) {
    return [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
/** The items are Markdown, and may span lines. */
function bullets(items) {
    return items.map((item) => `- ${item.replace(/\n(?=.)/g, '\n  ')}`).join('\n');
}
/** A folded section. `label` is our own words, since it is read as HTML. */
function details(label, body) {
    return `<details><summary>${label}</summary>\n\n${body}\n\n</details>`;
}
/** Joins the blocks that are there. */
function blocks(...parts) {
    return parts.filter(Boolean).join('\n\n');
}

// EXTERNAL MODULE: ./build/explain/sentences.js
var sentences = __webpack_require__(4482);
// EXTERNAL MODULE: ./build/explain/words.js
var words = __webpack_require__(5033);
;// CONCATENATED MODULE: ./build/explain/document.js





/** Beyond this many, conflicts get one line each. */
const MOST_CONFLICTS_IN_FULL = 100;
/** The findings of a lint as a Markdown document. */
function reportDocument(analysis) {
    const { spec, findings, warnings } = analysis;
    const lineText = ({ path, line }) => `${path === spec.path ? '' : `${markdown_text(path)}, `}line ${line}`;
    const entry = (item, advice = '') => `${markdown_text(`${(0,sentences/* describe */.q0)(item)} ${advice}`)} (${lineText(item.place)})`;
    const conflicts = findings.filter((finding) => finding.kind === 'conflict');
    const others = findings.filter((finding) => finding.kind !== 'conflict');
    const verdict = findings.length > 0 ? (0,words/* counted */.hS)(findings.length, 'finding') : analysis.stopped ? 'Not finished' : 'No findings';
    const rest = conflicts.slice(MOST_CONFLICTS_IN_FULL);
    return blocks(`# Review of ${markdown_text(spec.path)}`, [`**${verdict}.**`, (0,sentences/* describeReading */.YB)(analysis), (0,sentences/* describeStop */.Cw)(analysis)].filter(Boolean).join(' '), conflicts.length > 0 && `## ${kinds/* KINDS */.G.conflict.heading}`, ...conflicts.slice(0, MOST_CONFLICTS_IN_FULL).map((conflict) => conflictSection(conflict, lineText)), rest.length > 0 && blocks('### The other conflicts', bullets(rest.map((conflict) => entry(conflict)))), ...[...new Set(others.map(({ kind }) => kind))].map((kind) => blocks(`## ${kinds/* KINDS */.G[kind].heading}`, bullets(others.filter((finding) => finding.kind === kind).map((finding) => entry(finding, (0,sentences/* adviceFor */.cp)(finding)))))), warnings.length > 0 && blocks('## Warnings', bullets(warnings.map((warning) => entry(warning)))));
}
function conflictSection(conflict, lineText) {
    const { headline, summary, demands, example, question } = (0,explain_conflict/* explainConflict */.C5)(conflict);
    const rows = conflict.members.map(({ id, place, sentence }, i) => [
        `${markdown_text(id)}, ${lineText(place)}`,
        markdown_text(sentence),
        markdown_text(demands[i] ?? ''),
    ]);
    const repairs = conflict.repairs.map((repair) => markdown_text([(0,explain_conflict/* describeRepair */.D$)(conflict, repair), ...(0,explain_conflict/* describeEffects */.QG)(repair)].join(' ')));
    return blocks(`### ${markdown_text(headline)}`, markdown_text(summary), table(['', 'says', 'so here'], rows), example !== '' && markdown_text(`For example: ${example}.`), `**${question}**${repairs.length > 0 ? ' Each option was checked and clears this clash. Apply only one.' : ''}`, bullets(repairs));
}

// EXTERNAL MODULE: ./build/cli/command.js
var command = __webpack_require__(3192);
// EXTERNAL MODULE: ./build/cli/limits.js
var limits = __webpack_require__(2937);
// EXTERNAL MODULE: ./build/cli/output.js
var output = __webpack_require__(8288);
// EXTERNAL MODULE: ./build/cli/specs.js
var specs = __webpack_require__(2293);
;// CONCATENATED MODULE: ./build/cli/commands/report.js






const report_command = {
    synopsis: '[--json] SPEC',
    description: 'Prints the findings of lint as a Markdown document, and exits as lint does.',
    operands: command/* ONE_OPERAND */.VC,
    flags: limits/* TIME_LIMIT_FLAG */.T,
    run(invocation) {
        const analysis = (0,specs/* lintOperand */.PB)(invocation);
        const { path } = analysis.spec;
        const exitCode = (0,findings/* exitCodeOf */.F)({ kind: 'analysed', path, analysis });
        const report = reportDocument(analysis);
        if (invocation.json)
            (0,output/* printJson */.Q2)({ ok: exitCode === 0, spec: path, report });
        else
            (0,output/* printLines */.tj)([report]);
        return exitCode;
    },
};


/***/ }),

/***/ 2293:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   II: () => (/* binding */ loadSpec),
/* harmony export */   Is: () => (/* binding */ openSpec),
/* harmony export */   PB: () => (/* binding */ lintOperand)
/* harmony export */ });
/* harmony import */ var _analysis_deadline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6775);
/* harmony import */ var _analysis_lint_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6302);
/* harmony import */ var _language_read_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8395);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3192);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2566);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2937);






/** Reads the spec that an operand names. Throws `BadInput`. */
function loadSpec(operand = '', checkpoint) {
    const path = (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .pathOf */ .XM)(operand);
    const reading = (0,_language_read_js__WEBPACK_IMPORTED_MODULE_2__/* .readSpec */ .Ot)(path, (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .readInput */ .R5)(path), { readFile: (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .readerFor */ .d2)([path]), checkpoint });
    if (!reading.ok)
        throw new _command_js__WEBPACK_IMPORTED_MODULE_3__/* .BadInput */ .kp(reading.mistakes);
    return reading.spec;
}
/** Starts the clock, and reads the spec that the first operand names. */
function openSpec(invocation) {
    const checkpoint = (0,_analysis_deadline_js__WEBPACK_IMPORTED_MODULE_0__/* .startDeadline */ .db)((0,_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .limitsOf */ .A)(invocation));
    return { spec: loadSpec(invocation.operands[0], checkpoint), checkpoint };
}
/** Lints the spec that the first operand names. Throws `BadInput`. */
function lintOperand(invocation) {
    const path = (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .pathOf */ .XM)(invocation.operands[0] ?? '');
    const [result] = (0,_analysis_lint_js__WEBPACK_IMPORTED_MODULE_1__/* .lintFiles */ .j)([path], (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .readerFor */ .d2)([path]), (0,_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .limitsOf */ .A)(invocation));
    if (result?.kind !== 'analysed')
        throw new _command_js__WEBPACK_IMPORTED_MODULE_3__/* .BadInput */ .kp(result?.mistakes ?? []);
    return result.analysis;
}


/***/ })

};
