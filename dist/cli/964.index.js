"use strict";
exports.id = 964;
exports.ids = [964];
exports.modules = {

/***/ 4964:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ policy_command)
});

// EXTERNAL MODULE: ./build/analysis/check.js
var check = __webpack_require__(9667);
// EXTERNAL MODULE: ./build/solver/formula.js
var formula = __webpack_require__(2832);
// EXTERNAL MODULE: ./build/solver/solver.js + 10 modules
var solver = __webpack_require__(8719);
// EXTERNAL MODULE: ./build/analysis/assumptions.js
var assumptions = __webpack_require__(1683);
// EXTERNAL MODULE: ./build/analysis/problem.js + 2 modules
var analysis_problem = __webpack_require__(2121);
;// CONCATENATED MODULE: ./build/analysis/space.js




/** Throws `NoSituation` if the assumptions allow nothing. */
function scenarioSpace(spec, checkpoint) {
    const problem = new analysis_problem/* Problem */.AF(spec, checkpoint);
    (0,assumptions/* requireSomeSituation */.c)(problem);
    const world = (0,formula/* and */.Uo)(spec.assumptions.map((assumption) => problem.ruleOf(assumption).kept));
    const rules = spec.requirements.map((requirement) => problem.ruleOf(requirement));
    const any = new solver/* Solver */.O(checkpoint, [world]);
    const accepted = new solver/* Solver */.O(checkpoint, [world, ...rules.map(({ kept }) => kept)]);
    return {
        problem,
        rules,
        least: (formula) => problem.least(any, spec.declarations, formula),
        leastAccepted: (formula) => problem.least(accepted, spec.declarations, formula),
    };
}

;// CONCATENATED MODULE: ./build/analysis/policy.js


/** The least scenario that the requirements allow, and the least that they forbid. */
function boundaryOf(spec, checkpoint) {
    const { rules, least, leastAccepted } = scenarioSpace(spec, checkpoint);
    return { accepted: leastAccepted(formula/* TRUE */.rT), rejected: least((0,formula.or)(rules.map(({ broken }) => broken))) };
}
/** The least allowed scenario that breaks a property, and whether any scenario is allowed at all. */
function testProperties(spec, properties, checkpoint) {
    const { problem, leastAccepted } = scenarioSpace(spec, checkpoint);
    const counterexample = leastAccepted((0,formula.or)(properties.map((property) => problem.ruleOf(property).broken)));
    return { counterexample, allowsAny: (counterexample ?? leastAccepted(formula/* TRUE */.rT)) !== undefined };
}

// EXTERNAL MODULE: ./build/binding/read.js + 6 modules
var read = __webpack_require__(301);
// EXTERNAL MODULE: ./build/checks/entries.js
var entries = __webpack_require__(5340);
// EXTERNAL MODULE: ./build/explain/entries.js
var explain_entries = __webpack_require__(6116);
// EXTERNAL MODULE: ./build/cli/command.js
var command = __webpack_require__(3192);
// EXTERNAL MODULE: ./build/cli/files.js
var files = __webpack_require__(2566);
// EXTERNAL MODULE: ./build/cli/limits.js
var limits = __webpack_require__(2937);
// EXTERNAL MODULE: ./build/cli/output.js
var output = __webpack_require__(8288);
// EXTERNAL MODULE: ./build/cli/scenario-lines.js
var scenario_lines = __webpack_require__(3213);
// EXTERNAL MODULE: ./build/cli/specs.js
var specs = __webpack_require__(2293);
;// CONCATENATED MODULE: ./build/cli/commands/policy.js











const policy_command = {
    synopsis: '[--json] SPEC [--property FILE]',
    description: 'Shows the least scenario that the requirements allow and the least that they forbid. With a property, looks for an allowed scenario that breaks it, and exits 1 if there is one.',
    operands: command/* ONE_OPERAND */.VC,
    flags: {
        property: { value: 'FILE', help: 'Requirements, in the words of SPEC, that should follow from it' },
        ...limits/* TIME_LIMIT_FLAG */.T,
    },
    run(invocation) {
        const { spec, checkpoint } = (0,specs/* openSpec */.Is)(invocation);
        const operand = invocation.valueOf('property');
        const property = operand === undefined ? undefined : (0,files/* pathOf */.XM)(operand);
        const answer = property === undefined ? boundary(spec, checkpoint) : test(spec, property, checkpoint);
        const { accepted, rejected, counterexample, note, breaks } = answer;
        const holds = counterexample === undefined;
        if (invocation.json)
            (0,output/* printJson */.Q2)({
                ok: holds,
                spec: spec.path,
                property: property ?? '',
                holds,
                note,
                acceptedFound: accepted !== undefined,
                accepted: (0,entries/* namedValues */.qE)(accepted ?? []),
                rejectedFound: rejected !== undefined,
                rejected: (0,entries/* namedValues */.qE)(rejected ?? []),
                counterexampleFound: !holds,
                counterexample: (0,entries/* namedValues */.qE)(counterexample ?? []),
                breaks,
            });
        else
            (0,output/* printLines */.tj)([
                ...(note ? [note] : []),
                ...(accepted ? ['Allowed:', (0,scenario_lines/* scenarioLine */.x)(accepted)] : []),
                ...(rejected ? ['Forbidden:', (0,scenario_lines/* scenarioLine */.x)(rejected)] : []),
                ...(counterexample
                    ? ['The requirements allow this scenario, and it breaks the property:', (0,scenario_lines/* scenarioLine */.x)(counterexample)]
                    : []),
                ...(0,scenario_lines/* violationLines */.l)(breaks, property ?? spec.path),
            ]);
        return holds ? 0 : 1;
    },
};
function boundary(spec, checkpoint) {
    const { accepted, rejected } = boundaryOf(spec, checkpoint);
    const note = !accepted
        ? 'No scenario satisfies all the requirements.'
        : rejected
            ? ''
            : 'The requirements forbid nothing.';
    return { accepted, rejected, note, breaks: breaksOf(rejected, spec.requirements, spec.path) };
}
function test(spec, path, checkpoint) {
    const reading = (0,read/* readProperties */.Qh)(spec, path, (0,files/* readInput */.R5)(path));
    if (!reading.ok)
        throw new command/* BadInput */.kp(reading.mistakes);
    const { counterexample, allowsAny } = testProperties(reading.spec, reading.requirements, checkpoint);
    if (counterexample)
        return { counterexample, note: '', breaks: breaksOf(counterexample, reading.requirements, path) };
    const note = allowsAny
        ? 'The property holds in every scenario that the requirements allow.'
        : 'No scenario satisfies all the requirements, so there is none that could break the property.';
    return { note, breaks: [] };
}
function breaksOf(scenario, requirements, home) {
    return scenario ? (0,check/* brokenBy */.RA)(scenario, requirements).map((broken) => (0,explain_entries/* violationEntry */.iQ)(broken, scenario, home)) : [];
}


/***/ }),

/***/ 3213:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ violationLines),
/* harmony export */   x: () => (/* binding */ scenarioLine)
/* harmony export */ });
/* harmony import */ var _explain_terminal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9782);
/* harmony import */ var _model_clauses_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6672);


/** The scenario as `check --input` reads it. */
function scenarioLine(scenario) {
    const pairs = scenario.map((binding) => {
        const value = (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_1__/* .valueText */ .Ru)(binding);
        return `${JSON.stringify(binding.of.name)}: ${binding.of.type.kind === 'enum' ? JSON.stringify(value) : value}`;
    });
    return (0,_explain_terminal_js__WEBPACK_IMPORTED_MODULE_0__/* .plain */ .pj)(`  { ${pairs.join(', ')} }`);
}
function violationLines(violations, home) {
    return violations.flatMap(({ path = home, line, id, sentence, because }) => [`${path}:${line}:1: ${id} is broken: ${sentence}`, `  ${because}`].map(_explain_terminal_js__WEBPACK_IMPORTED_MODULE_0__/* .plain */ .pj));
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