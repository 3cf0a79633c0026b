"use strict";
exports.id = 280;
exports.ids = [280];
exports.modules = {

/***/ 9244:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ decisionsOf)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9229);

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
            (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .append */ .BC)(positions, firstCopies.get(where), position);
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
/* harmony import */ var _explain_document_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8452);
/* harmony import */ var _lint_result_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2263);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3192);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2937);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8288);
/* harmony import */ var _specs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2293);






const command = {
    synopsis: '[--json] SPEC',
    description: 'Prints the findings of lint as a Markdown document, and exits as lint does.',
    operands: _command_js__WEBPACK_IMPORTED_MODULE_2__/* .ONE_OPERAND */ .VC,
    flags: _limits_js__WEBPACK_IMPORTED_MODULE_3__/* .TIME_LIMIT_FLAG */ .T,
    run(invocation) {
        const analysis = (0,_specs_js__WEBPACK_IMPORTED_MODULE_5__/* .lintOperand */ .PB)(invocation);
        const { path } = analysis.spec;
        const exitCode = (0,_lint_result_js__WEBPACK_IMPORTED_MODULE_1__/* .exitCodeOf */ .FO)({ kind: 'analysed', path, analysis });
        const report = (0,_explain_document_js__WEBPACK_IMPORTED_MODULE_0__/* .reportDocument */ .c)(analysis);
        if (invocation.json)
            (0,_output_js__WEBPACK_IMPORTED_MODULE_4__/* .printJson */ .Q2)({ ok: exitCode === 0, spec: path, report });
        else
            (0,_output_js__WEBPACK_IMPORTED_MODULE_4__/* .printLines */ .tj)([report]);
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
/* harmony import */ var _binding_read_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(301);
/* harmony import */ var _lint_lint_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(987);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3192);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2566);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2937);






/** Reads the spec that an operand names. Throws `BadInput`. */
function loadSpec(operand = '', checkpoint) {
    const path = (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .pathOf */ .XM)(operand);
    const reading = (0,_binding_read_js__WEBPACK_IMPORTED_MODULE_1__/* .readSpec */ .Ot)(path, (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .readInput */ .R5)(path), { readFile: (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .readerFor */ .d2)([path]), checkpoint });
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
    const [result] = (0,_lint_lint_js__WEBPACK_IMPORTED_MODULE_2__/* .lintFiles */ .ji)([path], (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .readerFor */ .d2)([path]), (0,_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .limitsOf */ .Af)(invocation));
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
/* harmony import */ var _analysis_evidence_decisions_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(9244);
/* harmony import */ var _checks_conflict_options_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8781);
/* harmony import */ var _checks_conflict_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1078);
/* harmony import */ var _checks_guarantee_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5830);
/* harmony import */ var _checks_items_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6322);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(5637);
/* harmony import */ var _model_phrasing_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6678);
/* harmony import */ var _kinds_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6491);
/* harmony import */ var _life_cycle_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2067);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6911);
/* harmony import */ var _sentences_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(2101);











/** Beyond this many, conflicts get one line each. */
const MOST_CONFLICTS_IN_FULL = 100;
/** The findings of a lint as a Markdown document. */
function reportDocument(analysis) {
    const { spec, findings, warnings, guarantees = [], lifeCycles = [] } = analysis;
    const lineText = ({ path, line }) => `${path === spec.path ? '' : `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_7__/* .text */ .Qq)(path)}, `}line ${line}`;
    const entry = (item, advice = '') => `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_7__/* .text */ .Qq)(`${(0,_checks_items_js__WEBPACK_IMPORTED_MODULE_3__/* .describe */ .q0)(item)} ${advice}`)} (${lineText(item.place)})`;
    const conflicts = findings.filter((finding) => finding.kind === 'conflict');
    const others = findings.filter((finding) => finding.kind !== 'conflict');
    const verdict = findings.length > 0 ? (0,_common_text_js__WEBPACK_IMPORTED_MODULE_9__/* .counted */ .hS)(findings.length, 'finding') : analysis.stopped ? 'Not finished' : 'No findings';
    const proven = guarantees
        .filter(({ status }) => status === 'proven')
        .map((it) => `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_7__/* .text */ .Qq)(`${(0,_checks_guarantee_js__WEBPACK_IMPORTED_MODULE_2__/* .describeJudgement */ .D6)(it)} ${it.guarantee.sentence}`)} (${lineText(it.place)})`);
    const rest = conflicts.slice(MOST_CONFLICTS_IN_FULL);
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_7__/* .blocks */ .Bv)(`# Review of ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_7__/* .text */ .Qq)(spec.path)}`, [`**${verdict}.**`, (0,_sentences_js__WEBPACK_IMPORTED_MODULE_8__/* .describeReading */ .YB)(analysis), (0,_sentences_js__WEBPACK_IMPORTED_MODULE_8__/* .describeStop */ .Cw)(analysis)].filter(Boolean).join(' '), conflicts.length > 1 && decisionsSection(conflicts), conflicts.length > 0 && `## ${(0,_kinds_js__WEBPACK_IMPORTED_MODULE_5__/* .rubricOf */ .P)('conflict').heading}`, ...conflicts.slice(0, MOST_CONFLICTS_IN_FULL).map((conflict) => conflictSection(conflict, lineText)), rest.length > 0 && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_7__/* .blocks */ .Bv)('### The other conflicts', (0,_markdown_js__WEBPACK_IMPORTED_MODULE_7__/* .bullets */ .e5)(rest.map((conflict) => entry(conflict)))), ...[...new Set(others.map(({ kind }) => kind))].map((kind) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_7__/* .blocks */ .Bv)(`## ${(0,_kinds_js__WEBPACK_IMPORTED_MODULE_5__/* .rubricOf */ .P)(kind).heading}`, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_7__/* .bullets */ .e5)(others.filter((finding) => finding.kind === kind).map((finding) => entry(finding, (0,_checks_items_js__WEBPACK_IMPORTED_MODULE_3__/* .adviceFor */ .cp)(finding)))))), ...lifeCycles.map((cycle) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_7__/* .blocks */ .Bv)(`## Life cycle of ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_7__/* .text */ .Qq)((0,_model_phrasing_js__WEBPACK_IMPORTED_MODULE_4__/* .nameText */ .fh)(cycle.of))}`, (0,_life_cycle_js__WEBPACK_IMPORTED_MODULE_6__/* .lifeCycleDiagram */ .kh)(cycle))), proven.length > 0 && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_7__/* .blocks */ .Bv)('## Proven guarantees', (0,_markdown_js__WEBPACK_IMPORTED_MODULE_7__/* .bullets */ .e5)(proven)), warnings.length > 0 && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_7__/* .blocks */ .Bv)('## Warnings', (0,_markdown_js__WEBPACK_IMPORTED_MODULE_7__/* .bullets */ .e5)(warnings.map((warning) => entry(warning)))));
}
function decisionsSection(conflicts) {
    const decisions = (0,_analysis_evidence_decisions_js__WEBPACK_IMPORTED_MODULE_10__/* .decisionsOf */ .b)(conflicts).map((decision) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_7__/* .text */ .Qq)((0,_checks_conflict_words_js__WEBPACK_IMPORTED_MODULE_1__/* .describeDecision */ .K5)(decision, conflicts.length)));
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_7__/* .blocks */ .Bv)('## Decide these first', (0,_markdown_js__WEBPACK_IMPORTED_MODULE_7__/* .bullets */ .e5)(decisions) || 'No requirement is in more than one conflict, so each conflict is a decision of its own.');
}
function conflictSection(conflict, lineText) {
    const { headline, summary, demands, example, question } = (0,_checks_conflict_words_js__WEBPACK_IMPORTED_MODULE_1__/* .explainConflict */ .C5)(conflict);
    const rows = conflict.members.map(({ id, place, sentence }, i) => [
        `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_7__/* .text */ .Qq)(id)}, ${lineText(place)}`,
        (0,_markdown_js__WEBPACK_IMPORTED_MODULE_7__/* .text */ .Qq)(sentence),
        (0,_markdown_js__WEBPACK_IMPORTED_MODULE_7__/* .text */ .Qq)(demands[i] ?? ''),
    ]);
    const repairs = (0,_checks_conflict_options_js__WEBPACK_IMPORTED_MODULE_0__/* .optionsOf */ .c)(conflict).map((repair) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_7__/* .text */ .Qq)([(0,_checks_conflict_words_js__WEBPACK_IMPORTED_MODULE_1__/* .describeRepair */ .D$)(conflict, repair), ...(0,_checks_conflict_words_js__WEBPACK_IMPORTED_MODULE_1__/* .describeEffects */ .QG)(repair)].join(' ')));
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_7__/* .blocks */ .Bv)(`### ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_7__/* .text */ .Qq)(headline)}`, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_7__/* .text */ .Qq)(summary), (0,_markdown_js__WEBPACK_IMPORTED_MODULE_7__/* .table */ .tp)(['', 'says', 'so here'], rows), example !== '' && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_7__/* .text */ .Qq)(`For example: ${example}.`), `**${question}**${repairs.length > 0 ? ' Each option was checked and clears this clash. Apply only one.' : ''}`, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_7__/* .bullets */ .e5)(repairs));
}


/***/ }),

/***/ 2067:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gx: () => (/* binding */ comparedArrows),
/* harmony export */   kh: () => (/* binding */ lifeCycleDiagram),
/* harmony export */   wy: () => (/* binding */ arrowsOf)
/* harmony export */ });
/* harmony import */ var _model_clauses_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6672);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6911);
// A mode's moves as a Mermaid state diagram.


/** Mermaid draws no more edges than 500, and nobody reads that many. */
const MOST_ARROWS = 100;
function arrowsOf({ of, moves }) {
    return moves.map(({ from, to, by }) => ({
        from: (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .valueText */ .Ru)({ of, value: from }),
        to: (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .valueText */ .Ru)({ of, value: to }),
        ids: (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .idsText */ .we)(by),
    }));
}
/** The arrows of both versions, with those marked that only one of them has. */
function comparedArrows(before, after) {
    const keyOf = ({ from, to }) => `${from}\n${to}`;
    const [old, current] = [new Set(before.map(keyOf)), new Set(after.map(keyOf))];
    return [
        ...after.map((arrow) => (old.has(keyOf(arrow)) ? arrow : { ...arrow, change: 'added' })),
        ...before.filter((arrow) => !current.has(keyOf(arrow))).map((arrow) => ({ ...arrow, change: 'removed' })),
    ];
}
function lifeCycleDiagram(cycle, arrows = arrowsOf(cycle)) {
    const { of } = cycle;
    const { starts, ends = [] } = of.lifeCycle ?? {};
    const isCut = arrows.length > MOST_ARROWS;
    const shown = isCut ? arrows.toSorted((a, b) => Number(!a.change) - Number(!b.change)).slice(0, MOST_ARROWS) : arrows;
    const variants = of.type.kind === 'enum' ? of.type.enumeration.variants.slice(0, MOST_ARROWS) : [];
    const values = [...new Set([...variants, ...shown.flatMap(({ from, to }) => [from, to])])];
    const stateOf = (value) => `s${values.indexOf(value)}`;
    const drawn = (value) => value !== undefined && value < variants.length;
    const lines = [
        'stateDiagram-v2',
        ...values.map((value) => `state "${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .diagramLabel */ .Oc)(value)}" as ${stateOf(value)}`),
        ...[starts].filter(drawn).map((value) => `[*] --> s${value}`),
        ...shown.map(({ from, to, ids, change }) => `${stateOf(from)} --> ${stateOf(to)}: ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .diagramLabel */ .Oc)(ids)}${change ? ` (${change})` : ''}`),
        ...ends.filter(drawn).map((value) => `s${value} --> [*]`),
    ];
    return ((0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .fence */ .EU)(lines.join('\n  '), 'mermaid') + (isCut ? `\n\nNot drawn: ${arrows.length - MOST_ARROWS} more moves.` : ''));
}


/***/ }),

/***/ 6911:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bv: () => (/* binding */ blocks),
/* harmony export */   EU: () => (/* binding */ fence),
/* harmony export */   Oc: () => (/* binding */ diagramLabel),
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
const LONGEST_LABEL = 48;
/** Mermaid reads directives, HTML and Markdown inside a label, so only words and harmless marks are let through. */
function diagramLabel(words) {
    const label = Array.from(words.replace(/[^\p{L}\p{M}\p{N}.,'-]+/gu, ' ').trim());
    return label.length > LONGEST_LABEL ? `${label.slice(0, LONGEST_LABEL - 1).join('')}…` : label.join('') || '?';
}


/***/ })

};
;