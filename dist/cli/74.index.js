"use strict";
exports.id = 74;
exports.ids = [74];
exports.modules = {

/***/ 3601:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  _: () => (/* binding */ diffSpecs)
});

// EXTERNAL MODULE: ./build/language/expression.js
var language_expression = __webpack_require__(4393);
// EXTERNAL MODULE: ./build/solver/formula.js
var formula = __webpack_require__(2832);
// EXTERNAL MODULE: ./build/solver/solver.js + 10 modules
var solver_solver = __webpack_require__(8719);
// EXTERNAL MODULE: ./build/analysis/deadline.js
var deadline = __webpack_require__(6775);
// EXTERNAL MODULE: ./build/solver/components.js
var components = __webpack_require__(708);
;// CONCATENATED MODULE: ./build/analysis/diff/pairs.js

/** Pairs the statements of two versions by id. An id that comes from position moves, so there the sentence decides first. */
function pairUp(before, after) {
    const partners = new Map();
    const taken = new Set();
    const pairBy = (keyOf) => {
        const waiting = new Map();
        for (const old of before.toReversed())
            if (!taken.has(old))
                (0,components/* append */.BC)(waiting, keyOf(old), old);
        for (const current of after) {
            const old = partners.has(current) ? undefined : waiting.get(keyOf(current))?.pop();
            if (!old)
                continue;
            partners.set(current, old);
            taken.add(old);
        }
    };
    pairBy(({ id, positional, sentence }) => `${positional ? '' : id} ${sentence.toLowerCase()}`);
    pairBy(({ id }) => id);
    return after.flatMap((current) => {
        const old = partners.get(current);
        return old ? [{ before: old, after: current }] : [];
    });
}

;// CONCATENATED MODULE: ./build/analysis/diff/vocabulary.js

/** The names of two versions of a spec as one vocabulary, in which each name takes the values of either version. */
class SharedVocabulary {
    declarations = [];
    shared = new Map();
    constructor(before, after) {
        const names = new Set(after.map(({ name }) => name));
        const byName = new Map(before.map((old) => [old.name, old]));
        // A name that only its author sees can change while every sentence stays the same.
        const renamed = new Map(before.filter(({ name }) => !names.has(name)).map((old) => [wordingOf(old), old]));
        for (const current of after) {
            const old = byName.get(current.name) ?? renamed.get(wordingOf(current));
            const isSame = old?.type.kind === current.type.kind && !this.shared.has(old);
            this.declare(isSame ? [current, old] : [current], isSame ? widest(current.type, old.type) : current.type);
        }
        for (const old of before)
            if (!this.shared.has(old))
                this.declare([old], old.type);
    }
    sharedOf(declaration) {
        return this.shared.get(declaration) ?? declaration;
    }
    /** That the shared name has a value which this version's declaration admits. */
    rangeOf(declaration) {
        const { type } = declaration;
        const of = this.sharedOf(declaration);
        if (type.kind === 'int')
            return (0,language_expression/* allOf */.bn)([(0,language_expression/* compareTo */.pm)(of, '>=', type.min), (0,language_expression/* compareTo */.pm)(of, '<=', type.max)]);
        if (type.kind === 'bool' || variantsOf(of).length === type.enumeration.variants.length)
            return (0,language_expression/* allOf */.bn)([]);
        return (0,language_expression/* anyOf */.EB)(type.enumeration.variants.map((variant) => (0,language_expression/* hasValue */.a4)(of, variantsOf(of).indexOf(variant))));
    }
    translate(statement) {
        return {
            ...statement,
            condition: this.expression(statement.condition),
            response: this.expression(statement.response),
        };
    }
    declare(versions, type) {
        const shared = { ...versions[0], type, index: this.declarations.length };
        this.declarations.push(shared);
        for (const version of versions)
            this.shared.set(version, shared);
    }
    expression(expression) {
        switch (expression.kind) {
            case 'constant':
                return expression;
            case 'flag':
                return { kind: 'flag', of: this.sharedOf(expression.of) };
            case 'variant': {
                const of = this.sharedOf(expression.of);
                return (0,language_expression/* hasValue */.a4)(of, variantsOf(of).indexOf(variantsOf(expression.of)[expression.variant] ?? ''));
            }
            case 'compare':
                return { ...expression, left: this.sum(expression.left), right: this.sum(expression.right) };
            case 'not':
                return { kind: 'not', operand: this.expression(expression.operand) };
            case 'and':
            case 'or':
                return { kind: expression.kind, operands: expression.operands.map((operand) => this.expression(operand)) };
        }
    }
    sum({ terms, constant }) {
        return { terms: terms.map(({ sign, of }) => ({ sign, of: this.sharedOf(of) })), constant };
    }
}
function wordingOf({ phrase, action, as, name }) {
    return (phrase ?? action ?? as ?? name).toLowerCase();
}
function variantsOf({ type }) {
    return type.kind === 'enum' ? type.enumeration.variants : [];
}
function widest(a, b) {
    if (a.kind === 'int' && b.kind === 'int')
        return { kind: 'int', min: Math.min(a.min, b.min), max: Math.max(a.max, b.max) };
    if (a.kind !== 'enum' || b.kind !== 'enum')
        return a;
    const variants = [...new Set([...a.enumeration.variants, ...b.enumeration.variants])];
    return { kind: 'enum', enumeration: { ...a.enumeration, variants } };
}

// EXTERNAL MODULE: ./build/analysis/problem.js + 2 modules
var analysis_problem = __webpack_require__(6920);
;// CONCATENATED MODULE: ./build/analysis/diff.js







/** Scenarios give every name a value until they would hold this many values in all. Then they keep to the names that matter. */
const MOST_VALUES = 200_000;
const NOTHING = {
    path: '',
    files: new Map(),
    inferred: false,
    enumerations: [],
    declarations: [],
    assumptions: [],
    requirements: [],
    guarantees: [],
    remarks: [],
};
/** Compares the scenarios that two versions allow. A version that is not there allows everything. Throws `OutOfTime`. */
function diffSpecs(before = NOTHING, after = NOTHING, limits = {}) {
    const vocabulary = new SharedVocabulary(before.declarations, after.declarations);
    const problem = new analysis_problem/* Problem */.AF({ ...NOTHING, declarations: vocabulary.declarations }, (0,deadline/* startDeadline */.db)(limits));
    const meanings = new Map();
    for (const spec of [before, after]) {
        for (const name of spec.declarations)
            meanings.set(name, problem.formulaOf(vocabulary.rangeOf(name)));
        for (const statement of statementsOf(spec))
            meanings.set(statement, problem.ruleOf(vocabulary.translate(statement)).kept);
    }
    const meaningOf = (by) => meanings.get(by) ?? formula/* TRUE */.rT;
    const pairs = pairUp(statementsOf(before), statementsOf(after));
    const alike = pairs.filter((pair) => (0,solver_solver/* areEquivalent */.T)(meaningOf(pair.before), meaningOf(pair.after), problem.checkpoint));
    const paired = new Set(pairs.flatMap((pair) => [pair.before, pair.after]));
    const unchanged = new Set(alike.flatMap((pair) => [pair.before, pair.after]));
    /** What `strict` forbids and `lenient` allows: one scenario for each range or statement that makes the difference. */
    const forbiddenOnlyBy = (strict, lenient) => {
        const ranges = strict.declarations.filter((declaration) => meaningOf(declaration) !== formula/* TRUE */.rT);
        const statements = statementsOf(strict).filter((statement) => !unchanged.has(statement));
        if (ranges.length + statements.length === 0)
            return [];
        const solver = new solver_solver/* Solver */.O(problem.checkpoint, [...lenient.declarations, ...statementsOf(lenient)].map(meaningOf));
        const isWhole = (ranges.length + statements.length) * vocabulary.declarations.length <= MOST_VALUES;
        const find = (by) => {
            const mentioned = 'sentence' in by ? (0,language_expression/* namesOf */.eZ)([vocabulary.translate(by)]) : [vocabulary.sharedOf(by)];
            const scenario = problem.least(solver, isWhole ? vocabulary.declarations : mentioned, (0,formula/* not */.AU)(meaningOf(by)));
            return scenario ? [{ by, scenario }] : [];
        };
        const outOfRange = ranges.flatMap(find);
        // Whatever lies outside a range has been reported, so a statement is blamed only for values that both versions know.
        solver.add((0,formula/* and */.Uo)(ranges.map(meaningOf)));
        return [...outOfRange, ...statements.flatMap(find)];
    };
    const [nowForbidden, nowAllowed] = [forbiddenOnlyBy(after, before), forbiddenOnlyBy(before, after)];
    return {
        equivalent: nowForbidden.length + nowAllowed.length === 0,
        added: statementsOf(after).filter((statement) => !paired.has(statement)),
        removed: statementsOf(before).filter((statement) => !paired.has(statement)),
        changed: pairs.filter((pair) => !unchanged.has(pair.after)),
        reworded: alike.filter((pair) => pair.before.sentence !== pair.after.sentence),
        nowForbidden,
        nowAllowed,
    };
}
function statementsOf({ assumptions, requirements }) {
    return [...assumptions, ...requirements];
}


/***/ }),

/***/ 6074:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ command)
});

// EXTERNAL MODULE: ./build/analysis/diff.js + 2 modules
var analysis_diff = __webpack_require__(3601);
// EXTERNAL MODULE: ./build/explain/entries.js
var entries = __webpack_require__(6116);
// EXTERNAL MODULE: ./build/explain/sentences.js
var sentences = __webpack_require__(4482);
;// CONCATENATED MODULE: ./build/explain/diff.js


function diffReport(diff, oldPath, newPath) {
    const entry = (change, direction) => ({
        id: 'id' in change.by ? change.by.id : change.by.name,
        ...(0,entries/* located */.t4)(change.by.place, newPath),
        scenario: (0,entries/* namedValues */.qE)(change.scenario),
        text: (0,sentences/* describeChange */.uQ)(change, direction),
    });
    return {
        ok: diff.equivalent,
        spec: newPath,
        old: oldPath,
        equivalent: diff.equivalent,
        added: diff.added.map(({ id }) => id),
        removed: diff.removed.map(({ id }) => id),
        changed: diff.changed.map(({ after }) => after.id),
        reworded: diff.reworded.map(({ after }) => after.id),
        nowForbidden: diff.nowForbidden.map((change) => entry(change, 'forbidden')),
        nowAllowed: diff.nowAllowed.map((change) => entry(change, 'allowed')),
    };
}

// EXTERNAL MODULE: ./build/explain/terminal.js
var terminal = __webpack_require__(9782);
// EXTERNAL MODULE: ./build/cli/limits.js
var cli_limits = __webpack_require__(2937);
// EXTERNAL MODULE: ./build/cli/output.js
var output = __webpack_require__(8288);
// EXTERNAL MODULE: ./build/cli/specs.js
var specs = __webpack_require__(2293);
;// CONCATENATED MODULE: ./build/cli/commands/diff.js







const command = {
    synopsis: '[--json] OLD NEW',
    description: 'Says which requirements were added, removed, changed or only reworded, with a scenario for each thing that is newly forbidden or allowed. Exits 1 if the two differ in meaning.',
    operands: { min: 2, max: 2 },
    flags: cli_limits/* TIME_LIMIT_FLAG */.T,
    run(invocation) {
        const limits = (0,cli_limits/* limitsOf */.Af)(invocation);
        const [before, after] = [(0,specs/* loadSpec */.II)(invocation.operands[0]), (0,specs/* loadSpec */.II)(invocation.operands[1])];
        const diff = (0,analysis_diff/* diffSpecs */._)(before, after, limits);
        if (invocation.json)
            (0,output/* printJson */.Q2)(diffReport(diff, before.path, after.path));
        else
            (0,output/* printLines */.tj)(linesOf(diff).map(terminal/* plain */.pj));
        return diff.equivalent ? 0 : 1;
    },
};
function linesOf({ added, removed, changed, reworded, nowForbidden, nowAllowed, equivalent }) {
    const section = (title, lines) => lines.length > 0 ? [`${title}:`, ...lines.map((line) => `  ${line}`), ''] : [];
    const statement = ({ id, sentence }) => `${id} ${sentence}`;
    const revision = ({ before, after }) => [`- ${statement(before)}`, `+ ${statement(after)}`];
    const scenarios = (changes, direction) => section(`Now ${direction}`, changes.map((change) => (0,sentences/* describeChange */.uQ)(change, direction)));
    return [
        ...section('Added', added.map(statement)),
        ...section('Removed', removed.map(statement)),
        ...section('Changed', changed.flatMap(revision)),
        ...section('Only reworded', reworded.flatMap(revision)),
        ...scenarios(nowForbidden, 'forbidden'),
        ...scenarios(nowAllowed, 'allowed'),
        equivalent ? 'Both versions allow the same scenarios.' : 'The versions differ in meaning.',
    ];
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


/***/ })

};
;