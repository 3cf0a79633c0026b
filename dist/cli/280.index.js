"use strict";
exports.id = 280;
exports.ids = [280];
exports.modules = {

/***/ 2101:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ decisionsOf)
/* harmony export */ });
/* harmony import */ var _solver_components_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(708);

const MOST_DECISIONS = 5;
/** The requirements that are in the most conflicts, where that is more than one. Ties keep the order of the conflicts. */
function decisionsOf(conflicts) {
    // Each file that reports a conflict has its own copy of the members.
    const firstCopies = new Map();
    const positions = new Map();
    conflicts.forEach(({ members }, position) => {
        for (const member of members) {
            const where = `${member.place.path}:${member.place.line}:${member.origin.start}`;
            if (!firstCopies.has(where))
                firstCopies.set(where, member);
            (0,_solver_components_js__WEBPACK_IMPORTED_MODULE_0__/* .append */ .BC)(positions, firstCopies.get(where), position);
        }
    });
    const decisions = new Map();
    for (const [requirement, its] of positions) {
        if (its.length < 2)
            continue;
        const known = decisions.get(its.join());
        if (known)
            known.requirements.push(requirement);
        else
            decisions.set(its.join(), { requirements: [requirement], conflicts: its.flatMap((i) => conflicts[i] ?? []) });
    }
    return [...decisions.values()].sort((a, b) => b.conflicts.length - a.conflicts.length).slice(0, MOST_DECISIONS);
}


/***/ }),

/***/ 6280:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   command: () => (/* binding */ command)
/* harmony export */ });
/* harmony import */ var _analysis_findings_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7161);
/* harmony import */ var _explain_document_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8452);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3192);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2937);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8288);
/* harmony import */ var _specs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2293);






const command = {
    synopsis: '[--json] SPEC',
    description: 'Prints the findings of lint as a Markdown document, and exits as lint does.',
    operands: _command_js__WEBPACK_IMPORTED_MODULE_1__/* .ONE_OPERAND */ .VC,
    flags: _limits_js__WEBPACK_IMPORTED_MODULE_2__/* .TIME_LIMIT_FLAG */ .T,
    run(invocation) {
        const analysis = (0,_specs_js__WEBPACK_IMPORTED_MODULE_4__/* .lintOperand */ .PB)(invocation);
        const { path } = analysis.spec;
        const exitCode = (0,_analysis_findings_js__WEBPACK_IMPORTED_MODULE_5__/* .exitCodeOf */ .F)({ kind: 'analysed', path, analysis });
        const report = (0,_explain_document_js__WEBPACK_IMPORTED_MODULE_0__/* .reportDocument */ .c)(analysis);
        if (invocation.json)
            (0,_output_js__WEBPACK_IMPORTED_MODULE_3__/* .printJson */ .Q2)({ ok: exitCode === 0, spec: path, report });
        else
            (0,_output_js__WEBPACK_IMPORTED_MODULE_3__/* .printLines */ .tj)([report]);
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
/* harmony import */ var _analysis_lint_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8605);
/* harmony import */ var _language_read_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5695);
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
    const checkpoint = (0,_analysis_deadline_js__WEBPACK_IMPORTED_MODULE_0__/* .startDeadline */ .db)((0,_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .limitsOf */ .Af)(invocation));
    return { spec: loadSpec(invocation.operands[0], checkpoint), checkpoint };
}
/** Lints the spec that the first operand names. Throws `BadInput`. */
function lintOperand(invocation) {
    const path = (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .pathOf */ .XM)(invocation.operands[0] ?? '');
    const [result] = (0,_analysis_lint_js__WEBPACK_IMPORTED_MODULE_1__/* .lintFiles */ .ji)([path], (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .readerFor */ .d2)([path]), (0,_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .limitsOf */ .Af)(invocation));
    if (result?.kind !== 'analysed')
        throw new _command_js__WEBPACK_IMPORTED_MODULE_3__/* .BadInput */ .kp(result?.mistakes ?? []);
    return result.analysis;
}


/***/ }),

/***/ 8452:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ reportDocument)
/* harmony export */ });
/* harmony import */ var _analysis_evidence_decisions_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2101);
/* harmony import */ var _conflict_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6632);
/* harmony import */ var _evidence_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6855);
/* harmony import */ var _kinds_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6491);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6911);
/* harmony import */ var _sentences_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4482);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5033);







/** Beyond this many, conflicts get one line each. */
const MOST_CONFLICTS_IN_FULL = 100;
/** The findings of a lint as a Markdown document. */
function reportDocument(analysis) {
    const { spec, findings, warnings, guarantees = [] } = analysis;
    const lineText = ({ path, line }) => `${path === spec.path ? '' : `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)(path)}, `}line ${line}`;
    const entry = (item, advice = '') => `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)(`${(0,_sentences_js__WEBPACK_IMPORTED_MODULE_4__/* .describe */ .q0)(item)} ${advice}`)} (${lineText(item.place)})`;
    const conflicts = findings.filter((finding) => finding.kind === 'conflict');
    const others = findings.filter((finding) => finding.kind !== 'conflict');
    const verdict = findings.length > 0 ? (0,_words_js__WEBPACK_IMPORTED_MODULE_5__/* .counted */ .hS)(findings.length, 'finding') : analysis.stopped ? 'Not finished' : 'No findings';
    const proven = guarantees
        .filter(({ status }) => status === 'proven')
        .map((it) => `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)(`${(0,_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .describeJudgement */ .D6)(it)} ${it.guarantee.sentence}`)} (${lineText(it.place)})`);
    const rest = conflicts.slice(MOST_CONFLICTS_IN_FULL);
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .blocks */ .Bv)(`# Review of ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)(spec.path)}`, [`**${verdict}.**`, (0,_sentences_js__WEBPACK_IMPORTED_MODULE_4__/* .describeReading */ .YB)(analysis), (0,_sentences_js__WEBPACK_IMPORTED_MODULE_4__/* .describeStop */ .Cw)(analysis)].filter(Boolean).join(' '), conflicts.length > 1 && decisionsSection(conflicts), conflicts.length > 0 && `## ${_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .KINDS */ .G.conflict.heading}`, ...conflicts.slice(0, MOST_CONFLICTS_IN_FULL).map((conflict) => conflictSection(conflict, lineText)), rest.length > 0 && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .blocks */ .Bv)('### The other conflicts', (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .bullets */ .e5)(rest.map((conflict) => entry(conflict)))), ...[...new Set(others.map(({ kind }) => kind))].map((kind) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .blocks */ .Bv)(`## ${_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .KINDS */ .G[kind].heading}`, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .bullets */ .e5)(others.filter((finding) => finding.kind === kind).map((finding) => entry(finding, (0,_sentences_js__WEBPACK_IMPORTED_MODULE_4__/* .adviceFor */ .cp)(finding)))))), proven.length > 0 && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .blocks */ .Bv)('## Proven guarantees', (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .bullets */ .e5)(proven)), warnings.length > 0 && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .blocks */ .Bv)('## Warnings', (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .bullets */ .e5)(warnings.map((warning) => entry(warning)))));
}
function decisionsSection(conflicts) {
    const decisions = (0,_analysis_evidence_decisions_js__WEBPACK_IMPORTED_MODULE_6__/* .decisionsOf */ .b)(conflicts).map((decision) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)((0,_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .describeDecision */ .K5)(decision, conflicts.length)));
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .blocks */ .Bv)('## Decide these first', (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .bullets */ .e5)(decisions) || 'No requirement is in more than one conflict, so each conflict is a decision of its own.');
}
function conflictSection(conflict, lineText) {
    const { headline, summary, demands, example, question } = (0,_conflict_js__WEBPACK_IMPORTED_MODULE_0__/* .explainConflict */ .C5)(conflict);
    const rows = conflict.members.map(({ id, place, sentence }, i) => [
        `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)(id)}, ${lineText(place)}`,
        (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)(sentence),
        (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)(demands[i] ?? ''),
    ]);
    const repairs = conflict.repairs.map((repair) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)([(0,_conflict_js__WEBPACK_IMPORTED_MODULE_0__/* .describeRepair */ .D$)(conflict, repair), ...(0,_conflict_js__WEBPACK_IMPORTED_MODULE_0__/* .describeEffects */ .QG)(repair)].join(' ')));
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .blocks */ .Bv)(`### ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)(headline)}`, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)(summary), (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .table */ .tp)(['', 'says', 'so here'], rows), example !== '' && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)(`For example: ${example}.`), `**${question}**${repairs.length > 0 ? ' Each option was checked and clears this clash. Apply only one.' : ''}`, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .bullets */ .e5)(repairs));
}


/***/ }),

/***/ 6911:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bv: () => (/* binding */ blocks),
/* harmony export */   EU: () => (/* binding */ fence),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   e5: () => (/* binding */ bullets),
/* harmony export */   tp: () => (/* binding */ table)
/* harmony export */ });
/* unused harmony exports link, details */
/* harmony import */ var mdast_util_to_markdown__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3104);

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
    return (0,mdast_util_to_markdown__WEBPACK_IMPORTED_MODULE_0__/* .toMarkdown */ .l)(node, OPTIONS).trimEnd();
}
function oneLine(value) {
    return value.replace(UNPRINTABLE, ' ').trim();
}
/** One line that reads as `value`. It is safe anywhere that inline text is, a table cell and a link's label included. */
function text(value) {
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
function link(label, url) {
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


/***/ })

};
;