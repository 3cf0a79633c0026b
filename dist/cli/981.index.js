"use strict";
exports.id = 981;
exports.ids = [981];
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

/***/ 3981:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   relationsOf: () => (/* binding */ relationsOf)
/* harmony export */ });
/* harmony import */ var _analysis_evidence_waivers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4996);
/* harmony import */ var _analysis_inferred_projects_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5873);
/* harmony import */ var _analysis_related_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(572);
/* harmony import */ var _checks_items_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6322);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9229);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5637);
/* harmony import */ var _model_context_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(2017);
/* harmony import */ var _merge_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2432);
/* harmony import */ var _result_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2263);
// The pairs of plain rules that deserve a second look, by a reviewer or a model, though no check has a word against them.









const MOST_RELATED = 3;
const LEAST_LIKENESS = 0.4;
/** For each of the `rules`, those like it in its project. A pair comes once, and not if it is `reported` or waived. */
function relationsOf(rules, specs, reported) {
    const projects = new Map(specs.map((spec) => [spec.path, [spec]]));
    for (const project of (0,_analysis_inferred_projects_js__WEBPACK_IMPORTED_MODULE_5__/* .projectsOf */ .U)(specs))
        for (const { path } of project)
            projects.set(path, project);
    const indexes = new Map();
    const told = new Set(reported.filter(_checks_items_js__WEBPACK_IMPORTED_MODULE_2__/* .isDisagreement */ .ff).map((item) => pairOf((0,_checks_items_js__WEBPACK_IMPORTED_MODULE_2__/* .membersOf */ .lS)(item))));
    return rules.flatMap((rule) => {
        const project = projects.get(rule.place.path) ?? [];
        const find = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .remembered */ .HK)(indexes, project, () => (0,_analysis_related_js__WEBPACK_IMPORTED_MODULE_1__/* .indexOfRules */ .L)(project.flatMap(_result_js__WEBPACK_IMPORTED_MODULE_4__/* .ownRulesOf */ .l$)));
        const related = find(rule, MOST_RELATED)
            .filter(({ likeness }) => likeness >= LEAST_LIKENESS)
            .map((match) => match.rule)
            .filter((other) => (0,_common_text_js__WEBPACK_IMPORTED_MODULE_7__/* .fold */ .AU)((0,_model_context_js__WEBPACK_IMPORTED_MODULE_8__/* .inContext */ .V)(other)) !== (0,_common_text_js__WEBPACK_IMPORTED_MODULE_7__/* .fold */ .AU)((0,_model_context_js__WEBPACK_IMPORTED_MODULE_8__/* .inContext */ .V)(rule)))
            .filter((other) => !told.has(pairOf([rule, other])) && !waives(rule, other) && !waives(other, rule));
        for (const other of related)
            told.add(pairOf([rule, other]));
        return related.length > 0 ? { rule, related } : [];
    });
}
function pairOf(members) {
    return members.map(_merge_js__WEBPACK_IMPORTED_MODULE_3__/* .whereaboutsOf */ .LQ).sort().join('\n');
}
function waives(rule, other) {
    return (0,_analysis_evidence_waivers_js__WEBPACK_IMPORTED_MODULE_0__/* .waiversUnder */ .CM)(rule).some((waiver) => (0,_analysis_evidence_waivers_js__WEBPACK_IMPORTED_MODULE_0__/* .isAimedAt */ .Yo)(waiver, other));
}


/***/ })

};
;