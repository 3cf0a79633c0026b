"use strict";
exports.id = 567;
exports.ids = [567];
exports.modules = {

/***/ 572:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ indexOfRules)
/* harmony export */ });
/* harmony import */ var minisearch__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2150);
/* harmony import */ var _binding_english_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8552);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5637);
/* harmony import */ var _model_context_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2017);
/** Finds the rules that are about the same thing as a sentence. It claims nothing about whether they agree. */




/** A heading says what a rule is about, but says the same of all its neighbours. */
const HEADINGS_BOOST = 0.5;
const PLAIN_BM25 = { k: 1.2, b: 0.75, d: 0 };
/** Code, paths and quotations are searched by the words inside them. */
const JOINT = /(?<=\p{Ll})(?=\p{Lu})|["“”`(){}[\]/._:=<>-]/gu;
/** Among a handful of rules every shared word would look common, so rarity is judged as if there were this many more. */
const UNSEEN_RULES = 30;
/** Two rules that share one word are not yet about one thing. */
const LEAST_SHARED_WORDS = 2;
function indexOfRules(rules) {
    const index = new minisearch__WEBPACK_IMPORTED_MODULE_1__/* ["default"] */ .A({
        fields: ['says', 'headings'],
        tokenize: termsOf,
        processTerm: (term) => term,
        searchOptions: {
            bm25: PLAIN_BM25,
            boost: { headings: HEADINGS_BOOST },
            tokenize: (text) => [...new Set(termsOf(text))],
        },
    });
    index.addAll(rules.map((rule, id) => ({ id, says: (0,_model_context_js__WEBPACK_IMPORTED_MODULE_2__/* .inContext */ .V)(rule), headings: headingsOf(rule).slice(-2).join('. ') })));
    const likenessOf = likenessAmong(rules.map(_model_context_js__WEBPACK_IMPORTED_MODULE_2__/* .inContext */ .V));
    return (query, limit) => {
        const text = typeof query === 'string' ? query : (0,_model_context_js__WEBPACK_IMPORTED_MODULE_2__/* .inContext */ .V)(query);
        const seen = new Set(typeof query === 'string' ? [] : [unitOf(query)]);
        // MiniSearch multiplies BM25 by the number of matching terms, which lets many common words outweigh a rare one.
        const ranked = index
            .search(text)
            .map(({ id, score, queryTerms }) => ({ id: id, score: score / queryTerms.length }))
            .sort((a, b) => b.score - a.score || a.id - b.id);
        const matches = [];
        for (const { id } of ranked) {
            const rule = rules[id];
            if (matches.length === limit)
                break;
            if (!rule || seen.has(unitOf(rule)))
                continue;
            seen.add(unitOf(rule));
            matches.push({ rule, likeness: likenessOf(text, (0,_model_context_js__WEBPACK_IMPORTED_MODULE_2__/* .inContext */ .V)(rule)) });
        }
        return matches;
    };
}
function headingsOf({ inference }) {
    return inference?.headings ?? [];
}
/** In OpenSpec a requirement is one with its scenarios, and with its next version in an open change. */
function unitOf(rule) {
    const { path, line } = rule.place;
    const heading = headingsOf(rule).find((it) => /^requirement:/i.test(it));
    return heading === undefined ? `${path}:${line}` : `${path.split('/').at(-2) ?? ''}\n${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_3__/* .fold */ .AU)(heading)}`;
}
/** A word counts once as itself and once as its kin, so the same word beats a near one. */
function termsOf(text) {
    return (0,_binding_english_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordsOfText */ .oz)(text.replace(JOINT, ' ')).flatMap(({ key, kin, weight }) => (weight > 0 ? [key, `~${kin}`] : []));
}
function likenessAmong(texts) {
    const weightsOf = (text) => new Map((0,_binding_english_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordsOfText */ .oz)(text).flatMap(({ kin, weight }) => (weight > 0 ? [[kin, weight]] : [])));
    const uses = new Map();
    for (const text of texts)
        for (const kin of weightsOf(text).keys())
            uses.set(kin, (uses.get(kin) ?? 0) + 1);
    const massOf = (weights) => [...weights].reduce((sum, [kin, weight]) => sum + weight * Math.log((texts.length + UNSEEN_RULES) / (uses.get(kin) ?? 1)), 0);
    return (one, other) => {
        const [ours, theirs] = [weightsOf(one), weightsOf(other)];
        const shared = [...ours].filter(([kin]) => theirs.has(kin));
        return shared.length < LEAST_SHARED_WORDS ? 0 : massOf(shared) / Math.sqrt(massOf(ours) * massOf(theirs));
    };
}


/***/ }),

/***/ 567:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   command: () => (/* binding */ command)
/* harmony export */ });
/* harmony import */ var _analysis_deadline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6775);
/* harmony import */ var _analysis_related_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(572);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(5637);
/* harmony import */ var _explain_terminal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9782);
/* harmony import */ var _lint_merge_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2432);
/* harmony import */ var _model_clauses_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6672);
/* harmony import */ var _model_context_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(2017);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3192);
/* harmony import */ var _expand_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5337);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2937);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8288);
/* harmony import */ var _specs_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(2293);












const DEFAULT_LIMIT = 3;
const command = {
    synopsis: '[--json] [--limit N] --text "SENTENCE" SPEC...',
    description: 'Lists the rules that are most about the same thing as the sentence, best first. It does not say whether they agree with it.',
    operands: { min: 1, max: Infinity },
    flags: {
        text: { value: 'SENTENCE', help: 'The rule that you mean to add, or a few words' },
        limit: { value: 'N', help: `List at most this many (default ${DEFAULT_LIMIT})` },
        ..._limits_js__WEBPACK_IMPORTED_MODULE_7__/* .TIME_LIMIT_FLAG */ .T,
    },
    async run(invocation) {
        const text = invocation.valueOf('text') ?? '';
        if (!/[\p{L}\p{N}]/u.test(text))
            throw new _command_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb('--text needs a sentence');
        const [limit, limits] = [limitOf(invocation), (0,_limits_js__WEBPACK_IMPORTED_MODULE_7__/* .limitsOf */ .Af)(invocation)];
        const paths = await (0,_expand_js__WEBPACK_IMPORTED_MODULE_6__/* .expandOperands */ .p)(invocation.operands);
        const all = paths.flatMap((path) => (0,_specs_js__WEBPACK_IMPORTED_MODULE_9__/* .loadSpec */ .II)(path, (0,_analysis_deadline_js__WEBPACK_IMPORTED_MODULE_0__/* .startDeadline */ .db)(limits)).requirements);
        // Several of the specs may include one file.
        const rules = [...new Map(all.map((rule) => [(0,_lint_merge_js__WEBPACK_IMPORTED_MODULE_3__/* .whereaboutsOf */ .LQ)(rule), rule])).values()];
        const found = (0,_analysis_related_js__WEBPACK_IMPORTED_MODULE_1__/* .indexOfRules */ .L)(rules)(text, limit).map(({ rule }) => rule);
        if (invocation.json) {
            const related = found.map((it) => ({
                id: (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_4__/* .ownId */ .ou)(it),
                path: it.place.path,
                line: it.place.line,
                sentence: it.sentence,
            }));
            (0,_output_js__WEBPACK_IMPORTED_MODULE_8__/* .printJson */ .Q2)({ ok: true, related });
        }
        else {
            const { bold } = (0,_output_js__WEBPACK_IMPORTED_MODULE_8__/* .paletteFor */ .DO)(process.stdout);
            const lines = found.map((it) => `${bold((0,_explain_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)(`${it.place.path}:${it.place.line}`))}: ${(0,_explain_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)(`${(0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_4__/* .ownId */ .ou)(it)} ${(0,_model_context_js__WEBPACK_IMPORTED_MODULE_10__/* .inContext */ .V)(it)}`)}`);
            (0,_output_js__WEBPACK_IMPORTED_MODULE_8__/* .printLines */ .tj)(found.length > 0 ? lines : [`Nothing is related, among ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_11__/* .counted */ .hS)(rules.length, 'requirement')}.`]);
        }
        return 0;
    },
};
function limitOf({ valueOf }) {
    const given = valueOf('limit') ?? String(DEFAULT_LIMIT);
    if (/^0*[1-9]\d*$/.test(given))
        return Number(given);
    throw new _command_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`--limit must be a whole number above 0, not "${given}"`);
}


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

/***/ 2017:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ inContext)
/* harmony export */ });
/** The sentence, with the topic and the borrowed conditions that a reader needs besides it. */
function inContext({ sentence, inference }) {
    return [...(inference?.context ?? []).map((part) => part.replace(/[\s,:]*$/, ':')), sentence].join(' ');
}


/***/ })

};
;