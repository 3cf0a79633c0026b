"use strict";
exports.id = 208;
exports.ids = [208];
exports.modules = {

/***/ 6208:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ scenarios_command)
});

// EXTERNAL MODULE: ./build/solver/formula.js
var formula = __webpack_require__(2832);
// EXTERNAL MODULE: ./build/solver/solver.js + 10 modules
var solver = __webpack_require__(8719);
// EXTERNAL MODULE: ./build/analysis/assumptions.js
var assumptions = __webpack_require__(1683);
// EXTERNAL MODULE: ./build/analysis/problem.js + 2 modules
var analysis_problem = __webpack_require__(2121);
// EXTERNAL MODULE: ./build/analysis/whole-scenarios.js
var whole_scenarios = __webpack_require__(7854);
;// CONCATENATED MODULE: ./build/analysis/scenarios.js





const EXAMPLES_OF_A_RULE = 3;
/** For each requirement: the least accepted scenario with its condition true, then with it false, then the least that breaks it. */
function examplesOf(spec, checkpoint) {
    const problem = new analysis_problem/* Problem */.AF(spec, checkpoint);
    (0,assumptions/* requireSomeSituation */.c)(problem);
    const world = spec.assumptions.map((assumption) => problem.ruleOf(assumption).kept);
    const rules = spec.requirements.map((requirement) => problem.ruleOf(requirement));
    const lawful = new solver/* Solver */.O(checkpoint, [...world, ...rules.map(({ kept }) => kept)]);
    const isWhole = (0,whole_scenarios/* canBeWhole */.X)(EXAMPLES_OF_A_RULE * rules.length, spec.declarations.length);
    return rules.flatMap((rule) => {
        const { statement: requirement, condition, broken } = rule;
        const names = isWhole ? spec.declarations : rule.names;
        const lawless = isWhole ? new solver/* Solver */.O(checkpoint, world) : problem.solverFor([rule]);
        return [
            { requirement, kind: 'accepted', trigger: true, scenario: problem.least(lawful, names, condition) },
            { requirement, kind: 'accepted', trigger: false, scenario: problem.least(lawful, names, (0,formula/* not */.AU)(condition)) },
            { requirement, kind: 'rejected', trigger: true, scenario: problem.least(lawless, names, broken) },
        ];
    });
}

// EXTERNAL MODULE: ./build/checks/entries.js
var entries = __webpack_require__(5340);
// EXTERNAL MODULE: ./build/explain/scenario.js
var explain_scenario = __webpack_require__(5816);
// EXTERNAL MODULE: ./build/explain/terminal.js
var terminal = __webpack_require__(9782);
// EXTERNAL MODULE: ./build/cli/command.js
var command = __webpack_require__(3192);
// EXTERNAL MODULE: ./build/cli/limits.js
var limits = __webpack_require__(2937);
// EXTERNAL MODULE: ./build/cli/output.js
var output = __webpack_require__(8288);
// EXTERNAL MODULE: ./build/cli/scenario-lines.js
var scenario_lines = __webpack_require__(3213);
// EXTERNAL MODULE: ./build/cli/specs.js
var specs = __webpack_require__(2293);
;// CONCATENATED MODULE: ./build/cli/commands/scenarios.js









const scenarios_command = {
    synopsis: '[--json] SPEC',
    description: 'For each requirement: the least accepted scenario with its condition true, the least with it false, and the least that breaks it.',
    operands: command/* ONE_OPERAND */.VC,
    flags: limits/* TIME_LIMIT_FLAG */.T,
    run(invocation) {
        const { spec, checkpoint } = (0,specs/* openSpec */.Is)(invocation);
        const rows = withRepeats(examplesOf(spec, checkpoint));
        if (invocation.json)
            (0,output/* printJson */.Q2)({ ok: true, spec: spec.path, scenarios: rows.map((row) => entryOf(row, spec.path)) });
        else
            (0,output/* printLines */.tj)(rows.flatMap(linesOf));
        return 0;
    },
};
function nameOf({ requirement, kind, trigger }) {
    return `${requirement.id} ${kind}, trigger ${String(trigger)}`;
}
function withRepeats(examples) {
    const firsts = new Map();
    return examples.map((example) => {
        const key = example.scenario?.map(({ of, value }) => `${of.index}=${value}`).join();
        const sameAs = firsts.get(key) ?? '';
        if (key !== undefined && sameAs === '')
            firsts.set(key, nameOf(example));
        return { ...example, sameAs };
    });
}
function entryOf(row, home) {
    const { requirement, kind, trigger, scenario, sameAs } = row;
    return {
        id: requirement.id,
        ...(0,entries/* located */.t4)(requirement.place, home),
        kind,
        trigger: String(trigger),
        found: scenario !== undefined,
        sameAs,
        scenario: (0,entries/* namedValues */.qE)(scenario ?? []),
        text: (0,explain_scenario/* describeExample */.m)(row),
    };
}
function linesOf(row) {
    const head = (0,terminal/* plain */.pj)(`${nameOf(row)}: ${(0,explain_scenario/* describeExample */.m)(row)}`);
    if (!row.scenario)
        return [head];
    return [head, row.sameAs ? (0,terminal/* plain */.pj)(`  the same as ${row.sameAs}`) : (0,scenario_lines/* scenarioLine */.x)(row.scenario)];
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