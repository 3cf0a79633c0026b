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

// EXTERNAL MODULE: ./build/common/collections.js
var collections = __webpack_require__(9229);
// EXTERNAL MODULE: ./build/common/text.js
var common_text = __webpack_require__(5637);
// EXTERNAL MODULE: ./build/model/expression.js
var model_expression = __webpack_require__(9834);
// EXTERNAL MODULE: ./build/solver/formula.js
var formula = __webpack_require__(2832);
// EXTERNAL MODULE: ./build/solver/solver.js + 9 modules
var solver_solver = __webpack_require__(6769);
// EXTERNAL MODULE: ./build/analysis/deadline.js
var deadline = __webpack_require__(6775);
// EXTERNAL MODULE: ./build/analysis/defaults.js
var defaults = __webpack_require__(9417);
;// CONCATENATED MODULE: ./build/analysis/diff/pairs.js

/** Pairs the statements of two versions by id. An id that comes from position moves, so there the sentence decides first. */
function pairUp(before, after) {
    const partners = new Map();
    const taken = new Set();
    const pairBy = (keyOf) => {
        const waiting = new Map();
        for (const old of before.toReversed())
            if (!taken.has(old))
                (0,collections/* append */.BC)(waiting, keyOf(old), old);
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

// EXTERNAL MODULE: ./build/model/sums.js
var sums = __webpack_require__(3120);
// EXTERNAL MODULE: ./build/model/times.js
var times = __webpack_require__(4948);
// EXTERNAL MODULE: ./build/values/quantity.js
var quantity = __webpack_require__(778);
;// CONCATENATED MODULE: ./build/analysis/diff/vocabulary.js




/** The names of two versions of a spec as one vocabulary, in which each name takes the values of either version. */
class SharedVocabulary {
    declarations = [];
    inBoth = new Set();
    shared = new Map();
    constructor(before, after) {
        const names = new Set(after.map(identityOf));
        const byName = new Map(before.map((old) => [identityOf(old), old]));
        // A name that only its author sees can change while every sentence stays the same.
        const renamed = new Map(before.filter((old) => !names.has(identityOf(old))).map((old) => [wordingOf(old), old]));
        for (const current of after) {
            const old = byName.get(identityOf(current)) ?? renamed.get(wordingOf(current));
            const type = old && !this.shared.has(old) ? widest(current.type, old.type) : undefined;
            this.declare(old && type ? [current, old] : [current], type ?? current.type);
        }
        for (const old of before)
            if (!this.shared.has(old))
                this.declare([old], old.type);
    }
    sharedOf(declaration) {
        return this.shared.get(declaration) ?? declaration;
    }
    isInBoth(declaration) {
        return this.inBoth.has(this.sharedOf(declaration));
    }
    /** The defaults of one version, as values of the shared names. */
    defaultsOf(declarations) {
        return new Map(declarations.flatMap((own) => {
            if (own.default === undefined)
                return [];
            const of = this.sharedOf(own);
            const variant = variantsOf(own)[own.default];
            const value = variant === undefined
                ? own.default * (0,quantity/* stepsPerStep */.lW)((0,sums/* scaleOf */._K)(own), (0,sums/* scaleOf */._K)(of))
                : variantsOf(of).indexOf(variant);
            return [[of, value]];
        }));
    }
    /** That the shared name has a value which this version's declaration admits. */
    rangeOf(declaration) {
        const { type } = declaration;
        const of = this.sharedOf(declaration);
        // Nobody chose the range of an inferred name, or of a time.
        if ((0,model_expression/* isInferred */.UE)(declaration) || (0,times/* isClock */.$B)(declaration))
            return (0,model_expression/* allOf */.bn)([]);
        if (type.kind === 'int')
            return this.expression((0,model_expression/* allOf */.bn)([(0,model_expression/* compareTo */.pm)(declaration, '>=', type.min), (0,model_expression/* compareTo */.pm)(declaration, '<=', type.max)]));
        if (type.kind === 'bool' || variantsOf(of).length === type.enumeration.variants.length)
            return (0,model_expression/* allOf */.bn)([]);
        return (0,model_expression/* anyOf */.EB)(type.enumeration.variants.map((variant) => (0,model_expression/* hasValue */.a4)(of, variantsOf(of).indexOf(variant))));
    }
    translate(statement) {
        return {
            ...statement,
            condition: this.expression(statement.condition),
            response: this.expression(statement.response),
        };
    }
    declare(versions, type) {
        const shared = { ...versions[0], type, default: undefined, index: this.declarations.length };
        this.declarations.push(shared);
        if (versions.length > 1)
            this.inBoth.add(shared);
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
                return (0,model_expression/* hasValue */.a4)(of, variantsOf(of).indexOf(variantsOf(expression.of)[expression.variant] ?? ''));
            }
            case 'compare':
                return (0,model_expression/* withNames */.B1)(expression, (of) => this.sharedOf(of));
            case 'not':
                return { kind: 'not', operand: this.expression(expression.operand) };
            case 'and':
            case 'or':
                return { kind: expression.kind, operands: expression.operands.map((operand) => this.expression(operand)) };
        }
    }
}
function identityOf({ name, inferredFrom }) {
    return inferredFrom?.key ?? name;
}
function wordingOf({ phrase, action, as, name }) {
    return (phrase ?? action ?? as ?? name).toLowerCase();
}
function variantsOf({ type }) {
    return type.kind === 'enum' ? type.enumeration.variants : [];
}
function widest(a, b) {
    if (a.kind !== b.kind)
        return undefined;
    if (a.kind === 'int' && b.kind === 'int')
        return (0,quantity/* commonType */.cJ)(a, b);
    if (a.kind !== 'enum' || b.kind !== 'enum')
        return a;
    const variants = [...new Set([...a.enumeration.variants, ...b.enumeration.variants])];
    return { kind: 'enum', enumeration: { ...a.enumeration, variants } };
}

// EXTERNAL MODULE: ./build/analysis/inferred/analyse.js + 2 modules
var analyse = __webpack_require__(2994);
// EXTERNAL MODULE: ./build/analysis/problem.js + 2 modules
var analysis_problem = __webpack_require__(2121);
// EXTERNAL MODULE: ./build/analysis/whole-scenarios.js
var whole_scenarios = __webpack_require__(7854);
;// CONCATENATED MODULE: ./build/analysis/diff.js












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
    const alike = pairs.filter((pair) => isSameSentence(pair) || (0,solver_solver/* areEquivalent */.T)(meaningOf(pair.before), meaningOf(pair.after), problem.checkpoint));
    const paired = new Set(pairs.flatMap((pair) => [pair.before, pair.after]));
    const unchanged = new Set(alike.flatMap((pair) => [pair.before, pair.after]));
    /** What `strict` forbids and `lenient` allows: one scenario for each range or statement that makes the difference. */
    const forbiddenOnlyBy = (strict, lenient) => {
        const ranges = strict.declarations.filter((declaration) => meaningOf(declaration) !== formula/* TRUE */.rT);
        const statements = statementsOf(strict).filter((statement) => !unchanged.has(statement));
        const [ours, theirs] = [vocabulary.defaultsOf(strict.declarations), vocabulary.defaultsOf(lenient.declarations)];
        const defaulted = strict.declarations.filter((of) => {
            const shared = vocabulary.sharedOf(of);
            return ours.has(shared) && ours.get(shared) !== theirs.get(shared) && vocabulary.isInBoth(of);
        });
        if (ranges.length + statements.length + defaulted.length === 0)
            return [];
        const [exact, plain] = [
            statementsOf(lenient).filter(analyse/* isAllDeclared */.CB),
            statementsOf(lenient).filter((it) => !(0,analyse/* isAllDeclared */.CB)(it)),
        ];
        const solver = new solver_solver/* Solver */.O(problem.checkpoint, [...lenient.declarations, ...exact].map(meaningOf));
        const supportFor = supportAmong(plain.map((it) => problem.ruleOf(vocabulary.translate(it))), problem);
        const isWhole = (0,whole_scenarios/* canBeWhole */.X)(ranges.length + statements.length, vocabulary.declarations.length);
        const find = (by) => {
            const mentioned = 'sentence' in by ? (0,model_expression/* namesOf */.eZ)([vocabulary.translate(by)]) : [vocabulary.sharedOf(by)];
            const support = 'sentence' in by ? supportFor(problem.ruleOf(vocabulary.translate(by))) : [];
            const scenario = problem.least(solver, isWhole ? vocabulary.declarations : mentioned, (0,formula/* and */.Uo)([(0,formula/* not */.AU)(meaningOf(by)), ...support]));
            return scenario ? [{ by, scenario }] : [];
        };
        const outOfRange = ranges.flatMap(find);
        // Whatever lies outside a range has been reported, so a statement is blamed only for values that both versions know.
        solver.add((0,formula/* and */.Uo)(ranges.map(meaningOf)));
        const byStatements = statements.flatMap(find);
        const findDefault = (by) => {
            const output = vocabulary.sharedOf(by);
            const rules = strict.requirements
                .map((it) => problem.ruleOf(vocabulary.translate(it)))
                .filter(({ names }) => names.includes(output));
            const fallback = new defaults/* Fallback */.H(output, ours.get(output) ?? 0, problem.variableOf);
            const isOverridden = (0,formula/* not */.AU)(fallback.givesWayTo(rules.map(({ kept }) => kept)));
            const names = isWhole ? vocabulary.declarations : (0,analysis_problem/* namesOfRules */.R2)([...rules, { names: [output] }]);
            const scenario = problem.least(solver, names, isOverridden);
            return scenario ? [{ by, scenario, isByDefault: true }] : [];
        };
        return [...outOfRange, ...byStatements, ...defaulted.flatMap(findDefault)];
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
/** What is inferred from a plain sentence depends on its neighbours, and what it says does not. */
function isSameSentence({ before, after }) {
    const saidBy = (it) => 'inference' in it && it.inference && !(0,analyse/* isAllDeclared */.CB)(it)
        ? (0,common_text/* fold */.AU)([...it.inference.borrowed, it.sentence].join('\n'))
        : undefined;
    return saidBy(before) !== undefined && saidBy(before) === saidBy(after);
}
/**
 * Plain rules have exceptions, so together they may rule out a whole situation, from which anything would follow. A rule
 * is therefore implied only by those that speak of its outputs and do not contradict it.
 */
function supportAmong(rules, problem) {
    const byOutput = new Map();
    for (const rule of rules)
        for (const name of rule.names.filter(model_expression/* isOutput */.Mz))
            (0,collections/* append */.BC)(byOutput, name, rule);
    const isPossible = problem.possibilityFor([]);
    return ({ names, response }) => [...new Set(names.flatMap((name) => byOutput.get(name) ?? []))]
        .filter((other) => isPossible((0,formula/* and */.Uo)([response, other.response])))
        .map(({ kept }) => kept);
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
// EXTERNAL MODULE: ./build/checks/entries.js
var entries = __webpack_require__(5340);
// EXTERNAL MODULE: ./build/explain/sentences.js
var sentences = __webpack_require__(2101);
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


/***/ })

};
;